use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use skulker_geometry::{Arcs, Point, Region, direction};

use crate::plain::{assert_near, signed_distance};
use crate::scenes::{Placement, at, block, for_seeds, random_walls};

const FINE: Arcs = Arcs::Inside { step: 0.01 };

#[test]
fn a_square_grows_round_corners_and_shrinks_sharp_ones() {
    let square = Region::from_polygons([block(0, 0, 4, 4)]);
    assert_near(square.offset(1.0, FINE).area(), 32.0 + PI, 1e-3);
    assert_eq!(square.offset(-1.0, FINE).area(), 4.0);
    assert_eq!(square.offset(0.0, FINE).area(), 16.0);
}

#[test]
fn what_is_thinner_than_the_disc_disappears() {
    let square = Region::from_polygons([block(0, 0, 4, 4)]);
    for distance in [-2.0, -2.5, -4.5, -1e30, f64::NAN] {
        assert!(square.offset(distance, FINE).is_empty(), "{distance}");
    }
    let pierced = square.difference(&Region::from_polygons([block(1.9, 1.9, 2.1, 2.1)]));
    assert!(pierced.offset(1.0, FINE).contains(at(2, 2)));
}

#[test]
fn a_sliver_whose_area_is_all_rounding_grows_like_any_other_shape() {
    for_seeds(200, |rng| {
        let place = Placement::random(rng);
        let sliver = Region::from_polygons([place.polygon(&[at(5, 5), at(5.000001, 5.000001), at(-1, -1)])]);
        let grown = sliver.offset(4.0 * place.scale, Arcs::Inside { step: 0.5 });
        assert_eq!(grown.contains(place.point(at(1, 3))), !sliver.is_empty());
    });
}

fn oval(centre: Point, radii: Point, vertices: u32) -> Vec<Point> {
    (0..vertices)
        .map(|vertex| centre + direction(TAU * f64::from(vertex) / f64::from(vertices)) * radii)
        .collect()
}

#[test]
fn a_finely_curved_alcove_smaller_than_the_disc_disappears() {
    let room = Region::from_polygons([block(0, 0, 10, 10), oval(at(10.5, 5), Point::ONE, 5000)]);
    for arcs in [Arcs::Inside { step: 0.4 }, Arcs::Outside { step: 0.4 }] {
        let shrunk = room.offset(-1.2, arcs);
        assert!(shrunk.rings().count() == 1 && shrunk.rect().max.x < 9.3);
    }
}

/// Fine curves that run into one another.
fn random_ovals(rng: &mut Rng, place: Placement) -> Vec<Vec<Point>> {
    let mut pair = || at(rng.f64(), rng.f64());
    (0..3).map(|_| place.polygon(&oval(3.0 + 4.0 * pair(), 0.1 + 3.0 * pair(), 100))).collect()
}

#[test]
fn chords_never_move_the_boundary_too_far_and_tangents_never_too_little() {
    for_seeds(300, |rng| {
        let (place, walls) = (Placement::random(rng), random_walls(rng));
        let region = match rng.u8(..6) {
            0 => place.space(&walls).open().clone(),
            1 => place.space(&walls).lenient().clone(),
            2 => place.space(&walls).open().offset(-0.2 * place.scale, Arcs::Inside { step: 0.5 }),
            3 => Region::from_polygons(random_ovals(rng, place)),
            4 => place.space(&walls).open().difference(&Region::from_polygons(random_ovals(rng, place))),
            _ => Region::from_polygons(walls.iter().map(|wall| place.polygon(wall))),
        };
        let radius = place.scale * [0.001, 0.5, 1.0, rng.f64(), 4.0 * rng.f64()][rng.usize(..5)];
        let (sign, step) = (if rng.bool() { 1.0 } else { -1.0 }, 0.1 + 1.9 * rng.f64());
        let (sag, blur) = ((step / 2.0).cos(), 0.01 * place.tolerance());
        for (arcs, least, most) in
            [(Arcs::Inside { step }, sag, 1.0), (Arcs::Outside { step }, 1.0, 1.0 / sag)]
        {
            let moved = region.offset(sign * radius, arcs);
            let (least, most) = (least * radius - blur, most * radius + blur);
            // How far the boundary must move to reach the point.
            let reach = |point| sign * signed_distance(&region, point);
            for edge in moved.edges() {
                assert!((least..=most).contains(&reach(edge.at(rng.f64()))), "{edge:?} is misplaced");
            }
            for edge in region.edges() {
                let just_off = [least - blur, most + blur, rng.f64() * radius][rng.usize(..3)];
                let point = edge.from + direction(rng.f64() * TAU) * just_off;
                for point in [point, place.anywhere(rng)] {
                    let (is_swept, reach) = (moved.contains(point) == (sign > 0.0), reach(point));
                    assert!(
                        if is_swept { reach <= most } else { reach >= least },
                        "{point} is on the wrong side"
                    );
                }
            }
        }
    });
}
