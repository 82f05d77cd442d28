use std::f64::consts::TAU;

use skulker_geometry::{Point, Region, Segment, direction};

use crate::plain::{assert_near, distance_to_boundary, polygon_contains, signed_distance};
use crate::scenes::{Placement, at, block, for_seeds, random_walls};

#[test]
fn overlapping_polygons_are_united_in_either_winding() {
    let backward: Vec<Point> = block(1, 1, 3, 3).into_iter().rev().collect();
    let region = Region::from_polygons([block(0, 0, 2, 2), backward, block(0, 0, 2, 2)]);
    assert_eq!((region.area(), region.rings().count(), region.edges().len()), (7.0, 1, 8));
}

#[test]
fn repeated_and_collinear_vertices_are_dropped() {
    let square = [at(0, 0), at(0, 0), at(1, 0), at(2, 0), at(2, 2), at(3, 3), at(2, 2), at(0, 2), at(0, 0)];
    let region = Region::from_polygons([square]);
    assert_eq!((region.area(), region.edges().len()), (4.0, 4));
}

#[test]
fn a_polygon_that_crosses_itself_is_filled_even_odd() {
    let star: Vec<Point> = (0..5).map(|tip| direction(f64::from(tip) * 0.4 * TAU)).collect();
    let region = Region::from_polygons([star]);
    assert!(!region.contains(Point::ZERO) && region.contains(at(0.8, 0.0)));
}

#[test]
fn unusable_polygons_add_nothing() {
    let spoiled = [f64::NAN, f64::INFINITY, 1e308].map(|x| vec![at(0, 0), at(x, 0), at(0, 1)]);
    let flat = [vec![], vec![at(0, 0), at(1, 1)], vec![at(0, 0), at(1, 1), at(2, 2)], vec![at(1, 1); 4]];
    let region = Region::from_polygons(spoiled.into_iter().chain(flat));
    assert!(region.is_empty() && region.area() == 0.0 && !region.contains(Point::ZERO));
    assert!(!region.touches_boundary(Segment::new(at(0, 0), at(1, 1)), 5.0));
}

#[test]
fn queries_of_any_size_are_answered() {
    let region = Region::from_polygons([block(0, 0, 2, 2)]);
    assert!(!region.contains(Point::NAN) && !region.contains(Point::INFINITY));
    assert!(region.touches_boundary(Segment::new(at(-1e60, 1), at(1e60, 1)), 0.0));
    assert!(region.touches_boundary(Segment::new(at(50, 50), at(50, 50)), f64::INFINITY));
    for [width, height] in [[1e-30, 1e-30], [1e90, 1e90], [1e6, 1e-6], [1e-6, 1e6]] {
        let region = Region::from_polygons([block(0.0, 0.0, width, height)]);
        assert!(region.contains(at(width, height) / 2.0) && !region.contains(at(width, height) * 1.1));
    }
}

#[test]
fn rings_follow_one_wedge_of_the_inside_at_a_pinch() {
    let holes = Region::from_polygons([block(1, 1, 2, 2), block(2, 2, 3, 3)]);
    let region = Region::from_polygons([block(0, 0, 4, 4)]).difference(&holes);
    let edges = region.edges();
    let arriving: Vec<usize> = (0..edges.len()).filter(|&edge| edges[edge].to == at(2, 2)).collect();
    assert_eq!(arriving.len(), 2);
    for edge in arriving {
        assert!(edges[edge].vector().perp_dot(edges[region.next_edge(edge)].vector()) > 0.0);
    }
}

#[test]
fn boolean_operations_agree_with_point_tests() {
    for_seeds(150, |rng| {
        let place = Placement::random(rng);
        let polygons =
            [(); 2].map(|()| random_walls(rng).iter().map(|wall| place.polygon(wall)).collect::<Vec<_>>());
        let [first, second] = polygons.each_ref().map(Region::from_polygons);
        let results = [first.union(&second), first.difference(&second), first.intersection(&second)];
        assert_near(results[0].area(), results[1].area() + second.area(), 1e-6 * place.scale.powi(2));
        for _ in 0..100 {
            let point = place.anywhere(rng);
            let [a, b] = polygons.each_ref().map(|all| all.iter().any(|one| polygon_contains(one, point)));
            assert_eq!(results.each_ref().map(|result| result.contains(point)), [a || b, a && !b, a && b]);
        }
    });
}

#[test]
fn rings_close_and_meet_only_at_vertices() {
    for_seeds(150, |rng| {
        let place = Placement::random(rng);
        let region = Region::from_polygons(random_walls(rng).iter().map(|wall| place.polygon(wall)));
        for (number, edge) in region.edges().iter().enumerate() {
            assert_eq!(edge.to, region.edges()[region.next_edge(number)].from);
            assert_eq!(region.previous_edge(region.next_edge(number)), number);
            for other in region.edges().iter().filter(|other| other.crosses(*edge)) {
                assert!([other.from, other.to].iter().any(|end| [edge.from, edge.to].contains(end)));
            }
        }
    });
}

#[test]
fn indexed_queries_agree_with_trying_every_edge() {
    for_seeds(150, |rng| {
        let place = Placement::random(rng);
        let region = place.space(&random_walls(rng)).open().clone();
        let blur = 1e-3 * place.tolerance();
        for _ in 0..100 {
            let from = if rng.bool() { place.anywhere(rng) } else { place.on_grid(rng) };
            let segment =
                Segment::new(from, from + (place.on_grid(rng) - from) * [0.0, 0.03, 1.0][rng.usize(..3)]);
            let distance = place.scale * [0.0, 0.1 * rng.f64(), 3.0 * rng.f64()][rng.usize(..3)];

            let mut offers = vec![0; region.edges().len()];
            region.any_edge_near(segment, distance, |edge| {
                offers[edge] += 1;
                false
            });
            for (edge, offers) in region.edges().iter().zip(offers) {
                assert!(offers == 1 || offers == 0 && edge.distance_to_segment(segment) >= distance);
            }
            let is_crossed = region.edges().iter().any(|edge| edge.crosses(segment));
            let touches = is_crossed || distance_to_boundary(&region, segment) < distance;
            assert_eq!(region.touches_boundary(segment, distance), touches);
            let depth = signed_distance(&region, from);
            assert!(depth.abs() < blur || region.contains(from) == (depth < 0.0));
        }
    });
}
