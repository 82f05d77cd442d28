//! Unions, differences, intersections and offsets.

#![no_main]

use skulker_fuzz::plain::{assert_near, polygon_contains, signed_distance};
use skulker_fuzz::scene::Scene;
use skulker_geometry::{Arcs, Region};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut scene = Scene::new(bytes);
    let (radius, step) = (scene.scale * scene.pick([0.5, 1.0, 1e-5, 0.3, 2.5]), 0.2 + 1.8 * scene.share());
    let (sign, sag) = (scene.pick([1.0, -1.0]), (step / 2.0).cos());
    let (arcs, least, most) =
        scene.pick([(Arcs::Inside { step }, sag, 1.0), (Arcs::Outside { step }, 1.0, 1.0 / sag)]);
    let blur = 0.01 * scene.tolerance();

    let halves = <[_; 2]>::from(scene.walls.split_at(scene.walls.len() / 2));
    let [first, second] = halves.map(Region::from_polygons);
    let (either, both, only) = (first.union(&second), first.intersection(&second), first.difference(&second));
    let moved = either.offset(sign * radius, arcs);
    [&first, &second, &either, &both, &only, &moved].into_iter().for_each(check_rings);
    assert_near(either.area() + both.area(), first.area() + second.area(), 100.0 * blur * scene.scale);

    let (least, most) = (least * radius - blur, most * radius + blur);
    for point in scene.probes().into_iter().filter(|&point| scene.depth(point).abs() > blur) {
        let [a, b] = halves.map(|half| half.iter().any(|wall| polygon_contains(wall, point)));
        assert_eq!(
            [&either, &both, &only].map(|it| it.contains(point)),
            [a || b, a && b, a && !b],
            "{point}"
        );
        let (is_swept, reach) =
            (moved.contains(point) == (sign > 0.0), sign * signed_distance(&either, point));
        assert!(if is_swept { reach <= most } else { reach >= least }, "{point} is {reach} away");
    }
    for edge in moved.edges().iter().filter(|edge| edge.length() > blur) {
        assert!(sign * signed_distance(&either, edge.at(0.5)) <= most, "{edge:?} is too far out");
    }
});

/// Edges have a length, and meet only at their ends.
fn check_rings(region: &Region) {
    for (number, edge) in region.edges().iter().enumerate() {
        assert_ne!(edge.from, edge.to);
        for other in &region.edges()[..number] {
            let share_an_end = [edge.from, edge.to].iter().any(|end| [other.from, other.to].contains(end));
            assert!(share_an_end || !edge.crosses(*other), "{edge:?} crosses {other:?}");
        }
    }
}
