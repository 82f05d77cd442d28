use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use fastrand::Rng;
use skulker_geometry::{Arcs, Cone, ConeEnd, Point, Region, View, Visibility, direction, signed_area};

use crate::plain::{assert_near, is_in_sight, polygon_contains};
use crate::scenes::{Placement, at, block, for_seeds, random_walls};

const FINE: Arcs = Arcs::Inside { step: 0.01 };
const QUARTER: Cone = Cone { half_angle: FRAC_PI_4, range: 2.0, near: 0.0, end: ConeEnd::Sector };

/// Checks the area seen from a point, however the walls are placed.
fn assert_sees(walls: &[Vec<Point>], eye: Point, area: f64) {
    for_seeds(40, |rng| {
        let place = Placement::random(rng);
        let visibility = Visibility::new(place.space(walls).open(), place.tolerance());
        assert_near(signed_area(&visibility.polygon(place.point(eye))) / place.scale.powi(2), area, 1e-5);
    });
}

#[test]
fn an_eye_on_an_edge_or_a_vertex_sees_all_that_is_before_it() {
    assert_sees(&[], at(0, 0), 100.0);
    assert_sees(&[], at(5, 5), 100.0);
    assert_sees(&[block(4, 4, 6, 6)], at(4, 5), 40.0);
    assert_sees(&[block(4, 4, 6, 6)], at(4, 4), 64.0);
}

#[test]
fn an_eye_on_the_tip_of_a_needle_sees_along_both_its_faces() {
    assert_sees(&[vec![at(9, 6), at(0, 5), at(0, 5.01)]], at(9, 6), 100.0 - 0.045);
}

#[test]
fn an_eye_in_line_with_a_wall_sees_past_it() {
    assert_sees(&[block(4, 0, 6, 5)], at(2, 5), 70.0);
}

#[test]
fn an_eye_within_the_tolerance_of_a_wall_is_on_it() {
    let depth = Placement::NONE.tolerance();
    assert_sees(&[block(4, 4, 6, 6)], at(4.0 + 0.9 * depth, 5), 40.0);
    assert_sees(&[block(4, 4, 6, 6)], at(4.0 + 0.5 * depth, 4.0 - 0.1 * depth), 64.0);
    assert_sees(&[block(4, 4, 6, 6)], at(4.0 + 1.1 * depth, 5), 0.0);
}

#[test]
fn sight_does_not_pass_a_pinch() {
    assert_sees(&[block(0, 0, 5, 5), block(5, 5, 10, 10)], at(2, 8), 25.0);
}

#[test]
fn an_eye_that_is_nowhere_sees_nothing() {
    let room = Visibility::new(&Region::from_polygons([block(0, 0, 9, 9)]), 1e-5);
    for eye in [at(20, 5), Point::NAN, Point::INFINITY] {
        assert!(room.polygon(eye).is_empty() && room.cone(eye, 0.0, QUARTER, FINE).is_empty());
    }
    assert!(Visibility::new(&Region::default(), 1e-5).polygon(Point::ZERO).is_empty());
}

#[test]
fn cones_in_the_open_have_their_whole_area() {
    let room = Visibility::new(&Region::from_polygons([block(0, 0, 10, 10)]), 1e-5);
    let triangle = Cone { end: ConeEnd::Triangle, ..QUARTER };
    for (cone, area) in [
        (QUARTER, PI),
        (triangle, 2.0),
        (Cone { near: 1.0, ..QUARTER }, 1.75 * PI),
        (Cone { near: 3.0, ..triangle }, 9.0 * PI),
        (Cone { half_angle: 0.75 * PI, ..QUARTER }, 3.0 * PI),
        (Cone { half_angle: PI, ..QUARTER }, 4.0 * PI),
        (Cone { half_angle: 0.0, ..QUARTER }, 0.0),
        (Cone { range: 0.0, ..QUARTER }, 0.0),
        (Cone { range: f64::INFINITY, ..QUARTER }, 25.0),
        (Cone { range: f64::INFINITY, ..triangle }, 25.0),
    ] {
        assert_near(signed_area(&room.cone(at(5, 5), FRAC_PI_2, cone, FINE)), area, 1e-3);
    }
}

/// The region and eyes to try: anywhere, on the grid, on vertices and on edges.
fn random_scene(rng: &mut Rng) -> (Placement, Region, Vec<Point>) {
    let place = Placement::random(rng);
    let region = place.space(&random_walls(rng)).open().clone();
    let mut eyes = vec![place.anywhere(rng), place.on_grid(rng), place.on_grid(rng)];
    let edges = region.edges();
    for share in [0.0, 0.5] {
        eyes.extend(rng.choice(edges).map(|edge| edge.at(share)));
    }
    // An eye at a pinch looks into only one of the wedges.
    eyes.retain(|&eye| edges.iter().filter(|edge| edge.from.distance(eye) <= place.tolerance()).count() < 2);
    (place, region, eyes)
}

#[test]
fn polygons_agree_with_a_plain_ray_test() {
    for_seeds(200, |rng| {
        let (place, region, eyes) = random_scene(rng);
        let (visibility, mut view) = (Visibility::new(&region, place.tolerance()), View::default());
        for eye in eyes {
            visibility.polygon_into(eye, &mut view);
            for _ in 0..50 {
                let target = place.anywhere(rng);
                let is_seen = polygon_contains(view.ring(), target);
                assert_ne!(
                    is_in_sight(&region, eye, target, place.tolerance()),
                    Some(!is_seen),
                    "{eye} to {target}"
                );
            }
        }
    });
}

fn random_cone(rng: &mut Rng, scale: f64) -> Cone {
    let half_angle = [FRAC_PI_4, FRAC_PI_2, PI, rng.f64() * PI, rng.f64() * FRAC_PI_2][rng.usize(..5)];
    let end = if half_angle < FRAC_PI_2 && rng.bool() { ConeEnd::Triangle } else { ConeEnd::Sector };
    let range = scale * [3.0, 8.0 * rng.f64(), 30.0 * rng.f64(), f64::INFINITY][rng.usize(..4)];
    Cone { half_angle, range, near: scale * [0.0, 4.0 * rng.f64()][rng.usize(..2)], end }
}

/// Whether a displacement from the eye, with the cone facing along x, is in it once its arcs are scaled.
fn cone_contains(cone: Cone, offset: Point, arc_scale: f64) -> bool {
    let is_in_range = match cone.end {
        ConeEnd::Sector => offset.length() <= cone.range * arc_scale,
        ConeEnd::Triangle => offset.x <= cone.range * cone.half_angle.cos(),
    };
    offset.length() <= cone.near * arc_scale || is_in_range && offset.to_angle().abs() <= cone.half_angle
}

#[test]
fn cones_agree_with_a_plain_ray_test_and_err_on_the_side_asked_for() {
    for_seeds(300, |rng| {
        let (place, region, eyes) = random_scene(rng);
        let visibility = Visibility::new(&region, place.tolerance());
        for eye in eyes {
            let (cone, step) = (random_cone(rng, place.scale), 0.05 + 0.5 * rng.f64());
            let facing =
                place.angle + [f64::from(rng.i8(-8..8)) * FRAC_PI_4, rng.f64() * TAU][rng.usize(..2)];
            let sag = (step / 2.0).cos();
            let (arcs, least, most) =
                [(Arcs::Inside { step }, sag, 1.0), (Arcs::Outside { step }, 1.0, 1.0 / sag)][rng.usize(..2)];
            let ring = visibility.cone(eye, facing, cone, arcs);
            for _ in 0..50 {
                let offset = direction(rng.f64() * TAU) * (0.01 + 9.0 * rng.f64() * rng.f64()) * place.scale;
                let target = eye + direction(facing).rotate(offset);
                let Some(in_sight) = is_in_sight(&region, eye, target, place.tolerance()) else { continue };
                let is_seen = polygon_contains(&ring, target);
                let in_cone = cone_contains(cone, offset, if is_seen { most } else { least });
                assert_eq!(is_seen, in_sight && in_cone, "{eye} to {target} in {cone:?}");
            }
        }
    });
}
