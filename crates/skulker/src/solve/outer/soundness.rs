//! The solver tries for a proof only when it has no plan, so here the prover is set against plans directly.

use rayon::prelude::*;

use super::{Cells, Detail, Prover};
use crate::generate;
use crate::guard_set;
use crate::level::Level;
use crate::rules::Margins;
use crate::solve::budget::Budget;
use crate::solve::puzzle::Puzzle;
use crate::solve::victims::{Relaxation, Zones};
use crate::solve::{Solution, SolveOptions, solve};

const RESOLUTIONS: usize = 4;

/// Says whether the level had a plan to test with.
fn check(seed: u64) -> bool {
    let level = generate::level(seed);
    let level = if seed.is_multiple_of(2) { generate::transformed(&level, seed) } else { level };
    let margins = Margins {
        slack: [0.0, 0.0, 0.3][seed as usize % 3],
        clearance: [0.0, 0.0, 0.0, 0.0, 0.2][seed as usize % 5],
    };
    let options = SolveOptions { margins, effort: 0.02, ..SolveOptions::default() };
    let Solution::Solved { plan, .. } = solve(&level, &options).unwrap() else { return false };

    // With no time and no victims to spare, the bound has to hold this very plan.
    let mut file = level.file.clone();
    // A long limit instead lets it wind the clock back.
    file.rules.time_limit = if seed % 4 == 3 { 2000.0 } else { plan.arrival().max(1e-3) };
    let level = Level::new(file).unwrap();
    let is_victim = |&guard: &usize| plan.takedowns().any(|action| action.guard == level.guards[guard].name);
    let victims = guard_set::of(level.guards.len(), (0..level.guards.len()).filter(is_victim));

    let options = SolveOptions { margins, ..SolveOptions::default() };
    let (puzzle, budget) = (Puzzle::new(&level, margins).unwrap(), Budget::new(&options));
    let cells = Cells::new(&puzzle, Detail::coarsest(&puzzle));
    assert_eq!(Zones::new(&puzzle, &cells).game(&budget).spread(&victims), Ok(true), "seed {seed}");
    let mut prover = Prover::new(cells, &budget);
    for resolution in 0..RESOLUTIONS {
        assert_eq!(prover.refute(&victims).unwrap_or(None), None, "seed {seed}, resolution {resolution}");
    }
    true
}

#[test]
fn no_level_with_a_verified_plan_is_refuted_at_any_resolution() {
    assert!((0..60).into_par_iter().filter(|&seed| check(seed)).count() >= 25);
}
