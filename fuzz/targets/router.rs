//! Routes for a point and for a disc.

#![no_main]

use skulker_fuzz::plain::{parts_of, shortest_length, signed_distance};
use skulker_fuzz::scene::Scene;
use skulker_geometry::{Router, Segment};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut scene = Scene::new(bytes);
    let (space, tolerance) = (scene.space(), scene.tolerance());
    let (Segment { from, to }, radius) = (scene.segment(), scene.scale * scene.pick([0.0, 0.0, 0.3, 0.5]));
    let room =
        [from, to].map(|end| -signed_distance(space.open(), end)).into_iter().fold(f64::INFINITY, f64::min);
    let route = Router::new(&space, radius).route(from, to);
    if radius == 0.0 && room > 20.0 * tolerance {
        assert_eq!(route.is_some(), parts_of(space.open(), &[from, to]) == [Some(0), Some(0)]);
    }
    let Some(route) = route else { return };
    assert_eq!([route[0], route[route.len() - 1]], [from, to]);
    let legs = || route.windows(2).map(|pair| Segment::new(pair[0], pair[1]));
    for leg in legs() {
        assert!(
            (0..=16).all(|step| scene.depth(leg.at(f64::from(step) / 16.0)) > -3.0 * tolerance),
            "{route:?}"
        );
        assert!(radius == 0.0 || room < 1.05 * radius || space.fits(leg, radius), "{route:?}");
    }
    // A clear line may cut the tip off a needle, where a route goes round it.
    let edges = space.open().edges();
    let is_needle = |edge: usize| {
        edges[space.open().previous_edge(edge)].vector().angle_to(edges[edge].vector()).abs() > 3.0
    };
    if radius == 0.0
        && !(0..edges.len()).any(is_needle)
        && let Some(shortest) = shortest_length(&space, from, to)
    {
        assert!(legs().map(Segment::length).sum::<f64>() < shortest + 100.0 * tolerance, "{route:?}");
    }
});
