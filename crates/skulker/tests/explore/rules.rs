//! The searches keep every rule of play, and never win what cannot be won.

use serde_json::Value;
use skulker::solve::{Solution, SolveOptions, solve};

use super::*;

#[test]
fn each_rule_is_met_where_a_puzzle_turns_on_it() {
    let puzzles = [
        "errand",
        "clear-the-room",
        "slow-takedown",
        "stash",
        "body-in-the-open",
        "witness-off",
        "balcony",
        "screen",
        "gap-wide-enough",
        "window-wide",
        "convoy",
    ];
    for name in puzzles {
        let level = stored(&format!("levels/puzzles/{name}"));
        for level in [generate::transformed(&level, 1), level] {
            assert!(wins(&level, options(Method::Bias, 4, 10_000)) > 0, "{name}");
        }
    }
}

#[test]
fn no_method_wins_a_puzzle_that_is_known_to_be_impossible() {
    let answers: Value = serde_json::from_str(include_str!("../../../../levels/answers.json")).unwrap();
    for (name, _) in answers.as_object().unwrap().iter().filter(|(_, answer)| answer["winnable"] == false) {
        for method in Method::ALL {
            assert_eq!(wins(&stored(&format!("levels/{name}")), options(method, 2, 500)), 0, "{name}");
        }
    }
}

#[test]
fn a_goal_behind_a_fence_is_reached_within_its_radius() {
    let level = hall("goal_radius = 1.5\n[[fence]]\npolygon = [[27, 9], [29, 9], [29, 11], [27, 11]]");
    assert_eq!(wins(&level, options(Method::Naive, 3, 100)), 3);
}

#[test]
fn on_random_levels_no_plan_contradicts_the_solver() {
    let mut won = 0;
    for seed in 0..80 {
        let level = generate::transformed(&generate::level(seed), seed);
        let crowd = explore(&level, options(Method::ALL[seed as usize % 4], 4, 1000));
        let Some(fewest) = crowd.plans().map(|plan| plan.takedowns().count()).min() else { continue };
        won += 1;
        match solve(&level, &SolveOptions { effort: 0.02, ..SolveOptions::default() }).unwrap() {
            Solution::Impossible { proof } => panic!("seed {seed}: {proof}"),
            Solution::Solved { plan, takedowns_proven_least: true, .. } => {
                assert!(plan.takedowns().count() <= fewest, "seed {seed}");
            }
            _ => {}
        }
    }
    assert!(won >= 20, "{won}");
}
