//! Finds a time after which the guards that matter all repeat.

use crate::guard_set::{self, GuardSet};
use crate::solve::puzzle::Puzzle;

/// A cycle is worth using if the time limit holds this many.
const LEAST_CYCLES: f64 = 6.0;
/// A guard repeats with a cycle if over the whole time limit it drifts from it by less than this many seconds.
const DRIFT: f64 = 1e-7;

/// A short cycle that suits every one of `guards`, or if there are none then all, and the guards of the level that do not repeat with it.
pub(super) fn common_cycle(puzzle: &Puzzle, guards: &GuardSet) -> Option<(f64, GuardSet)> {
    let (all, limit) = (&puzzle.level.guards, puzzle.level.rules.time_limit);
    let repeats = |guard: usize, cycle: f64| {
        let drift = |period: f64| (cycle - (cycle / period).round() * period).abs() * limit / cycle;
        all[guard].motion.is_still() || all[guard].motion.period().is_some_and(|period| drift(period) < DRIFT)
    };
    let everyone = guard_set::of(all.len(), 0..all.len());
    let guards = if guards.is_clear() { &everyone } else { guards };
    let longest = guards.ones().filter_map(|guard| all[guard].motion.period()).reduce(f64::max)?;
    let mut cycles =
        (1..=12).map(|laps| f64::from(laps) * longest).filter(|cycle| cycle * LEAST_CYCLES <= limit);
    let cycle = cycles.find(|&cycle| guards.ones().all(|guard| repeats(guard, cycle)))?;
    Some((cycle, guard_set::of(all.len(), (0..all.len()).filter(|&guard| !repeats(guard, cycle)))))
}
