use std::f64::consts::{FRAC_PI_2, PI, TAU};

use skulker_geometry::{Arcs, Point, Rect, Segment, bearing, direction, encloses};

use crate::plain::{assert_near, polygon_contains};
use crate::scenes::{Placement, at, for_seeds, random_walls};

fn segment(from: (i32, i32), to: (i32, i32)) -> Segment {
    Segment::new(at(from.0, from.1), at(to.0, to.1))
}

#[test]
fn segments_cross_when_they_share_a_point() {
    let base = segment((0, 0), (4, 4));
    for touching in
        [((0, 4), (4, 0)), ((2, 2), (5, 0)), ((4, 4), (6, 6)), ((1, 1), (1, 1)), ((-1, -1), (9, 9))]
    {
        assert!(base.crosses(segment(touching.0, touching.1)), "{touching:?}");
    }
    for apart in [((5, 5), (6, 6)), ((1, 0), (5, 4)), ((1, 2), (1, 2)), ((3, 2), (9, 0))] {
        assert!(!base.crosses(segment(apart.0, apart.1)), "{apart:?}");
    }
}

#[test]
fn distances_reach_the_nearest_part() {
    let (base, spot) = (segment((0, 0), (4, 0)), segment((7, 4), (7, 4)));
    assert_eq!(base.distance_to(at(1, 2)), 2.0);
    assert_eq!(base.distance_to_segment(spot), 5.0);
    assert_eq!(base.distance_to_segment(segment((2, -1), (2, 1))), 0.0);
    assert_eq!(spot.closest(Point::ZERO), at(7, 4));
    assert_eq!(base.rect().distance_to(at(7, 4)), 5.0);
}

#[test]
fn an_empty_rectangle_meets_nothing() {
    let (empty, unit) = (Rect::around([]), Rect::around([Point::ZERO, Point::ONE]));
    assert!(!empty.overlaps(unit) && !empty.contains(Point::ZERO) && !empty.grown(5.0).overlaps(unit));
    assert_eq!(empty.longer_side(), 0.0);
}

#[test]
fn clipping_keeps_the_part_inside() {
    let rect = Rect::around([at(0, 0), at(4, 4)]);
    assert_eq!(segment((-2, 1), (6, 1)).clipped_to(rect), Some(segment((0, 1), (4, 1))));
    assert_eq!(segment((-2, 5), (6, 5)).clipped_to(rect), None);
    assert_eq!(segment((3, 6), (6, 3)).clipped_to(rect), None);
}

#[test]
fn angles_run_from_x_toward_y() {
    assert!(direction(FRAC_PI_2).abs_diff_eq(Point::Y, 1e-15));
    assert_eq!(bearing(at(-1, 0)), PI);
}

#[test]
fn chords_stay_inside_the_circle_and_tangents_outside() {
    for_seeds(200, |rng| {
        let (step, start, sweep) = (0.05 + rng.f64(), rng.f64() * 20.0, (rng.f64() * 2.0 - 1.0) * TAU);
        let sag = (step / 2.0).cos();
        for (arcs, least, most) in
            [(Arcs::Inside { step }, sag, 1.0), (Arcs::Outside { step }, 1.0, 1.0 / sag)]
        {
            let points: Vec<Point> = arcs.points(Point::ZERO, 1.0, start, sweep).collect();
            assert!(points[0].abs_diff_eq(direction(start), 1e-12));
            assert!(points[points.len() - 1].abs_diff_eq(direction(start + sweep), 1e-12));
            for pair in points.windows(2) {
                assert!(pair[0].length() <= most + 1e-9);
                assert!(Segment::new(pair[0], pair[1]).distance_to(Point::ZERO) >= least - 1e-9);
            }
            assert_near(points.windows(2).map(|pair| pair[0].angle_to(pair[1])).sum(), sweep, 1e-9);
        }
    });
}

#[test]
fn absurd_steps_give_a_bounded_arc() {
    for step in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let points: Vec<Point> =
            Arcs::Outside { step }.points(Point::ZERO, 1.0, 0.0, f64::INFINITY).collect();
        assert!(points.len() < 7000 && points.iter().all(|point| point.length() < 2.0));
    }
}

#[test]
fn a_ring_encloses_what_a_plain_count_says() {
    for_seeds(50, |rng| {
        let place = Placement::random(rng);
        for wall in random_walls(rng) {
            let (ring, middle) = (place.polygon(&wall), place.point(wall[0].midpoint(wall[2])));
            let point = middle + direction(7.0 * rng.f64()) * rng.f64() * place.scale;
            assert_eq!(encloses(&ring, point), polygon_contains(&ring, point));
        }
    });
}
