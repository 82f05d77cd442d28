//! What sets each method apart.

use skulker::explore::Method::{Bias, Correction, Naive, Prediction};
use skulker::geometry::bearing;

use super::*;

/// A guard who watches the goal, and can be reached only from very close.
const SENTRY: &str = "reach = 0.1\n[[guard]]\nname = 'A'\nat = [20, 10]\nfov = 60\nrange = 12";

/// A blind guard who must fall, and who follows this track.
fn quarry(track: &str) -> Level {
    let rules = "[rules]\ntakedowns = 'required'\ntime_limit = 60";
    hall(&format!("reach = 0.1\n{rules}\n[[guard]]\nname = 'A'\nrange = 0\ntrack = {track}"))
}

#[test]
fn every_other_method_finds_a_takedown_that_luck_does_not() {
    let level = hall(SENTRY);
    assert!(wins(&level, options(Naive, 50, 300)) <= 3);
    for method in [Bias, Prediction, Correction] {
        assert!(wins(&level, options(method, 50, 300)) >= 40, "{method}");
    }
}

#[test]
fn without_the_bias_no_method_is_better_than_luck() {
    for method in [Bias, Prediction, Correction] {
        assert!(wins(&hall(SENTRY), ExploreOptions { guard_bias: 0.0, ..options(method, 50, 300) }) <= 3);
    }
}

#[test]
fn nobody_falls_at_a_takedown_probability_of_zero() {
    assert_eq!(
        wins(&hall(SENTRY), ExploreOptions { takedown_probability: 0.0, ..options(Bias, 20, 300) }),
        0
    );
}

#[test]
fn prediction_is_bias_when_guards_stand_still() {
    let [bias, prediction] =
        [Bias, Prediction].map(|method| explore(&hall(SENTRY), options(method, 30, 300)));
    assert_eq!(outcomes(&bias), outcomes(&prediction));
}

#[test]
fn prediction_catches_a_steady_walker_but_only_bias_one_who_zigzags() {
    let steady = quarry("[[0, 3, 4, 0], [60, 27, 16, 0]]");
    let zigzag =
        quarry("[[0, 12, 8, 0], [0.2, 18, 8, 0], [0.4, 18, 14, 0], [0.6, 12, 14, 0], [0.8, 12, 8, 0]]");
    let [bias, prediction, naive] = [Bias, Prediction, Naive].map(|method| options(method, 50, 200));
    assert!(wins(&steady, prediction) >= 45);
    assert!(wins(&zigzag, bias) >= 45);
    assert!(wins(&zigzag, prediction) <= 8);
    assert!(wins(&steady, naive) <= 3);
}

#[test]
fn correction_strikes_from_beside_an_arm_and_bias_from_anywhere_behind() {
    let angles = |method| -> Vec<f64> {
        let strikes = places(&explore(&hall(SENTRY), options(method, 60, 300)), ActionKind::Takedown);
        strikes.iter().map(|&at| bearing(at - Point::new(20.0, 10.0)).to_degrees()).collect()
    };
    let beside = |angles: &[f64], arm: f64| angles.iter().filter(|angle| (*angle - arm).abs() < 1e-6).count();
    let corrected = angles(Correction);
    assert!(beside(&corrected, 45.0) >= 10 && beside(&corrected, -45.0) >= 10);
    assert!(beside(&corrected, 45.0) + beside(&corrected, -45.0) + 2 >= corrected.len());
    assert!(angles(Bias).iter().filter(|angle| angle.abs() > 90.0).count() >= 20);
}

#[test]
fn correction_needs_a_cone_to_run_into() {
    let blind = quarry("[[0, 15, 10, 0]]");
    let [naive, correction] = [Naive, Correction].map(|method| explore(&blind, options(method, 20, 200)));
    assert_eq!(outcomes(&naive), outcomes(&correction));
    assert_eq!(wins(&blind, options(Bias, 20, 200)), 20);
}
