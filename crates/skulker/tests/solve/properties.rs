//! What must hold on every level, tried on seeded ones. `solve_with` verifies each plan on the way.

use rayon::prelude::*;
use skulker::level::Level;
use skulker::rules::Margins;
use skulker::solve::Solution;

use crate::{generate, is_winnable, solve_with};

const LEVELS: u64 = 100;
/// Keeps the few levels that stay undecided from taking long.
const EFFORT: f64 = 0.05;

fn solve(level: &Level) -> Solution {
    solve_with(level, Margins::default(), EFFORT)
}

fn without_guard(level: &Level, guard: usize) -> Level {
    let mut file = level.file.clone();
    file.guard.remove(guard);
    Level::new(file).unwrap()
}

fn proven_takedowns(solution: &Solution) -> Option<usize> {
    match solution {
        Solution::Solved { plan, takedowns_proven_least: true, .. } => Some(plan.takedowns().count()),
        _ => None,
    }
}

#[test]
fn turning_scaling_and_moving_change_no_verdict() {
    let verdict = |seed| {
        let level = generate::level(seed);
        let [here, there] = [solve(&level), solve(&generate::transformed(&level, seed))];
        if let (Some(here), Some(there)) = (proven_takedowns(&here), proven_takedowns(&there)) {
            assert_eq!(here, there, "seed {seed}");
        }
        let (here, there) = (is_winnable(&here)?, is_winnable(&there)?);
        assert_eq!(here, there, "seed {seed}");
        Some(here)
    };
    let verdicts: Vec<bool> = (0..LEVELS).into_par_iter().filter_map(verdict).collect();
    assert!(
        verdicts.len() >= 95 && verdicts.contains(&true) && verdicts.contains(&false),
        "{}",
        verdicts.len()
    );
}

#[test]
fn removing_a_guard_never_makes_a_level_impossible() {
    let was_winnable = |&seed: &u64| {
        let level = generate::level(seed);
        let was_winnable = is_winnable(&solve(&level)) == Some(true);
        for guard in (0..level.guards.len()).filter(|_| was_winnable) {
            assert_ne!(is_winnable(&solve(&without_guard(&level, guard))), Some(false), "seed {seed}");
        }
        was_winnable
    };
    assert!((1000..1000 + LEVELS / 2).into_par_iter().filter(was_winnable).count() > 15);
}

#[test]
fn a_plan_with_margins_is_never_found_where_there_is_none_without() {
    let is_solved = |&seed: &u64| {
        let level = generate::level(seed);
        let margins = Margins { slack: (seed % 3) as f64 * 0.2, clearance: (seed % 2) as f64 * 0.2 };
        let is_solved = is_winnable(&solve_with(&level, margins, EFFORT)) == Some(true);
        assert!(!is_solved || is_winnable(&solve(&level)) != Some(false), "seed {seed}");
        is_solved
    };
    assert!((2000..2000 + LEVELS / 2).into_par_iter().filter(is_solved).count() > 15);
}
