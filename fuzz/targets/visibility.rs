//! Visibility polygons and cones, against a plain ray test.

#![no_main]

use std::f64::consts::{PI, TAU};

use skulker_fuzz::plain::{is_in_sight, polygon_contains};
use skulker_fuzz::scene::Scene;
use skulker_geometry::{Arcs, Cone, ConeEnd, Segment, Visibility, direction, signed_area};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut scene = Scene::new(bytes);
    let (space, tolerance, eye) = (scene.space(), scene.tolerance(), scene.point());
    let (facing, half_angle) = (TAU * scene.share(), PI * scene.share());
    let (range, near) = (scene.pick([3.0, 5.0, f64::INFINITY]), scene.pick([0.0, 1.0, 4.0]));
    let cone =
        Cone { half_angle, range: range * scene.scale, near: near * scene.scale, end: ConeEnd::Sector };
    let (region, step) = (space.open(), 0.3);
    let visibility = Visibility::new(region, tolerance);
    let all_round = visibility.polygon(eye);
    let in_cone = visibility.cone(eye, facing, cone, Arcs::Inside { step });
    let triangle =
        visibility.cone(eye, facing, Cone { end: ConeEnd::Triangle, ..cone }, Arcs::Inside { step });
    let blur = tolerance * scene.scale;
    assert!((-blur..=region.area() + blur).contains(&signed_area(&all_round)));
    assert!([&in_cone, &triangle].iter().all(|ring| signed_area(ring) <= signed_area(&all_round) + blur));

    // Among several surfaces at once, an eye looks out from only one of them.
    let beside = region.edges().iter().filter(|edge| edge.distance_to(eye) < 20.0 * tolerance).count();
    let is_on_it = |edge: &Segment| edge.from.distance(eye) < 0.01 * tolerance;
    if beside > 1 + usize::from(region.edges().iter().any(is_on_it)) {
        return;
    }
    for target in scene.probes() {
        let Some(in_sight) = is_in_sight(region, eye, target, tolerance) else { continue };
        assert_eq!(polygon_contains(&all_round, target), in_sight, "{eye} to {target}");
        let off_axis = direction(facing).angle_to(target - eye).abs();
        let reach = if off_axis < half_angle { cone.range.max(cone.near) } else { cone.near };
        if polygon_contains(&in_cone, target) {
            assert!(in_sight && eye.distance(target) <= reach, "{eye} to {target} is wrongly lit");
        } else {
            assert!(
                !in_sight || eye.distance(target) >= reach * (step / 2.0).cos(),
                "{eye} to {target} is dark"
            );
        }
    }
});
