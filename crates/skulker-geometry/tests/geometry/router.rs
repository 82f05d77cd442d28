use std::f64::consts::PI;

use skulker_geometry::{Point, Router, Segment};

use crate::plain::{assert_near, shortest_length, signed_distance};
use crate::scenes::{Placement, at, block, for_seeds, random_walls};

fn legs(route: &[Point]) -> impl Iterator<Item = Segment> {
    route.windows(2).map(|pair| Segment::new(pair[0], pair[1]))
}

fn length(route: &[Point]) -> f64 {
    legs(route).map(Segment::length).sum()
}

fn route(walls: &[Vec<Point>], radius: f64, from: Point, to: Point) -> Option<Vec<Point>> {
    Router::new(&Placement::NONE.space(walls), radius).route(from, to)
}

#[test]
fn a_point_hugs_the_corners() {
    let found = route(&[block(4, 0, 5, 6), block(5, 0, 6, 6)], 0.0, at(1, 1), at(9, 1));
    assert_eq!(found, Some(vec![at(1, 1), at(4, 6), at(6, 6), at(9, 1)]));
}

#[test]
fn a_disc_rounds_the_corners() {
    let found = route(&[block(4, 0, 6, 6)], 1.0, at(3, 2), at(7, 2)).unwrap();
    assert_near(length(&found), 10.0 + PI + 0.03, 0.03);
}

#[test]
fn a_disc_passes_a_door_of_its_own_width_and_no_narrower() {
    let walls = [block(4, 0, 6, 4), block(4, 5, 6, 10)];
    assert!(route(&walls, 0.5, at(1, 1), at(9, 9)).is_some());
    assert_eq!(route(&walls, 0.501, at(1, 1), at(9, 9)), None);
}

#[test]
fn there_is_no_route_through_a_pinch_or_from_outside() {
    let walls = [block(0, 0, 5, 5), block(5, 5, 10, 10)];
    for to in [at(8, 2), at(2, 2), at(-1, 8), Point::NAN] {
        assert_eq!(route(&walls, 0.0, at(2, 8), to), None);
    }
}

#[test]
fn an_end_on_a_wall_or_deep_in_a_slot_is_reached() {
    let walls = [block(4.0, 0.0, 5.0, 6.0), block(5.2, 0.0, 6.0, 6.0)];
    let space = Placement::NONE.space(&walls);
    for to in [at(6, 3), at(10, 0), at(6.2, 1), at(5.1, 1)] {
        let found = route(&walls, 0.5, at(0, 1), to).unwrap();
        assert_eq!((found[0], found[found.len() - 1]), (at(0, 1), to));
        assert!(legs(&found).all(|leg| space.is_clear(leg)));
    }
}

#[test]
fn the_choice_between_mirror_images_does_not_depend_on_placement() {
    let walls = [block(4, 4, 5, 6), block(5, 4, 6, 6)];
    for radius in [0.0, 0.5] {
        let wanted = route(&walls, radius, at(1, 5), at(9, 5)).unwrap();
        for_seeds(40, |rng| {
            let place = Placement::random(rng);
            let router = Router::new(&place.space(&walls), radius * place.scale);
            let found = router.route(place.point(at(1, 5)), place.point(at(9, 5))).unwrap();
            assert_eq!(found.len(), wanted.len());
            assert!(found.iter().zip(place.polygon(&wanted)).all(|(a, b)| a.distance(b) < place.tolerance()));
        });
    }
}

#[test]
fn routes_of_a_point_are_as_short_as_a_plain_search_finds() {
    for_seeds(200, |rng| {
        let place = Placement::random(rng);
        let space = place.space(&random_walls(rng));
        let router = Router::new(&space, 0.0);
        for _ in 0..5 {
            let (from, to) =
                (place.on_grid(rng), if rng.bool() { place.on_grid(rng) } else { place.anywhere(rng) });
            let found = router.route(from, to);
            let wanted = shortest_length(&space, from, to).filter(|_| space.contains(from));
            assert_eq!(found.is_some(), wanted.is_some(), "{from} to {to}");
            if let (Some(found), Some(wanted)) = (found, wanted) {
                assert!(legs(&found).all(|leg| space.is_clear(leg)), "{found:?}");
                assert_near(length(&found), wanted, 10.0 * place.tolerance());
            }
        }
    });
}

#[test]
fn routes_of_a_disc_fit_and_do_not_depend_on_placement() {
    for_seeds(200, |rng| {
        let (place, walls) = (Placement::random(rng), random_walls(rng));
        let radius = [0.5, 0.01 + 0.5 * rng.f64()][rng.usize(..2)];
        let (exact, placed) = (Placement::NONE.space(&walls), place.space(&walls));
        let routers = [Router::new(&exact, radius), Router::new(&placed, radius * place.scale)];
        for _ in 0..10 {
            let ends = [Placement::NONE.on_grid(rng), Placement::NONE.anywhere(rng)];
            if ends.iter().any(|&end| signed_distance(exact.open(), end) > -radius) {
                continue;
            }
            let wanted = routers[0].route(ends[0], ends[1]);
            let found = routers[1].route(place.point(ends[0]), place.point(ends[1]));
            assert_eq!(found.is_some(), wanted.is_some());
            if let (Some(found), Some(wanted)) = (found, wanted) {
                assert!(legs(&found).all(|leg| placed.fits(leg, radius * place.scale)), "{found:?}");
                assert_near(length(&found) / place.scale, length(&wanted), 1e-4);
            }
        }
    });
}
