//! Spaces: what they hold, what is clear and what fits.

#![no_main]

use skulker_fuzz::plain::{distance_to_boundary, parts_of, region_contains, signed_distance};
use skulker_fuzz::scene::Scene;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut scene = Scene::new(bytes);
    let (space, tolerance) = (scene.space(), scene.tolerance());
    let mut roomy = scene.probes();
    roomy.retain(|&point| scene.depth(point).abs() > 20.0 * tolerance);
    assert!(roomy.iter().all(|&point| space.contains(point) == (scene.depth(point) > 0.0)));
    roomy.retain(|&point| space.contains(point));
    assert_eq!(parts_of(space.open(), &roomy), parts_of(space.lenient(), &roomy));

    for _ in 0..4 {
        let (way, radius) = (scene.segment(), scene.scale * scene.pick([0.5, 1.0, 0.3, 1e-4]));
        if space.contains(way.from) {
            assert!(signed_distance(space.open(), way.from) < 2.0 * tolerance, "{way:?} starts in a wall");
        }
        let clearance = distance_to_boundary(space.open(), way);
        let clearance = if region_contains(space.open(), way.from) { clearance } else { 0.0 };
        if space.is_clear(way) {
            let deepest =
                (0..=16).map(|step| scene.depth(way.at(f64::from(step) / 16.0))).fold(0.0, f64::min);
            assert!(deepest > -3.0 * tolerance, "{way:?} goes through a wall");
        } else {
            assert!(clearance < 20.0 * tolerance, "{way:?} is blocked by nothing");
        }
        let spare = clearance - (radius - tolerance);
        assert!(space.fits(way, radius) == (spare > 0.0) || spare.abs() < 0.01 * tolerance, "{way:?}");
    }
});
