//! The verifier and the solver, through the library's public interface.

mod explain;
#[path = "../support/generate.rs"]
mod generate;
mod judge;
mod known;
mod options;
mod properties;
mod verify;

use std::path::PathBuf;

use skulker::level::Level;
use skulker::plan::Plan;
use skulker::rules::Margins;
use skulker::solve::{Solution, SolveOptions};

fn levels_folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../levels")
}

fn stored(name: &str) -> Level {
    Level::from_toml(&std::fs::read_to_string(levels_folder().join(format!("{name}.toml"))).unwrap()).unwrap()
}

/// A 30 by 10 room that the player crosses along y = 5, with `player` and `rest` added.
fn room(player: &str, rest: &str) -> Level {
    let head = "format = 1\nbounds = [[0, 0], [30, 0], [30, 10], [0, 10]]";
    Level::from_toml(&format!("{head}\n[player]\nstart = [2, 5]\ngoal = [28, 5]\n{player}\n{rest}")).unwrap()
}

/// Solves, and checks any plan with the verifier.
fn solve_with(level: &Level, margins: Margins, effort: f64) -> Solution {
    let solution =
        skulker::solve::solve(level, &SolveOptions { margins, effort, ..Default::default() }).unwrap();
    if let Solution::Solved { plan, .. } = &solution {
        assert_eq!(skulker::rules::verify(level, plan, margins).unwrap(), Ok(()));
    }
    solution
}

fn solve(level: &Level) -> Solution {
    solve_with(level, Margins::default(), 1.0)
}

fn plan_of(solution: Solution) -> Plan {
    match solution {
        Solution::Solved { plan, .. } => plan,
        other => panic!("not solved: {other:?}"),
    }
}

fn is_winnable(solution: &Solution) -> Option<bool> {
    match solution {
        Solution::Solved { .. } => Some(true),
        Solution::Impossible { .. } => Some(false),
        Solution::Undecided { .. } => None,
    }
}
