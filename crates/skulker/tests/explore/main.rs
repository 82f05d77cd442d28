//! The random searches and the sweeps, through the library's public interface.

mod bodies;
mod crowd;
#[path = "../support/generate.rs"]
mod generate;
mod methods;
mod rules;
mod scenes;
mod sweep;

use skulker::explore::{Exploration, ExploreOptions, Method, Watch};
use skulker::geometry::Point;
use skulker::level::Level;
use skulker::plan::{ActionKind, Plan};
use skulker::rules::{Margins, verify};

/// A level of this repository, by its path without `.toml`.
fn stored(name: &str) -> Level {
    let path = format!("{}/../../{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Level::from_toml(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// A 30 by 20 hall that the player crosses along y = 10. `rest` starts in the player's table.
fn hall(rest: &str) -> Level {
    let head = "format = 1\nbounds = [[0, 0], [30, 0], [30, 20], [0, 20]]";
    Level::from_toml(&format!("{head}\n[player]\nstart = [2, 10]\ngoal = [28, 10]\n{rest}")).unwrap()
}

fn options(method: Method, runs: usize, nodes: usize) -> ExploreOptions {
    ExploreOptions { method, runs, nodes, ..ExploreOptions::default() }
}

/// Explores, and checks that each plan wins with more than rounding to spare.
fn explore(level: &Level, options: ExploreOptions) -> Exploration {
    let crowd = skulker::explore::explore(level, &options, Watch::default()).unwrap();
    for plan in crowd.plans() {
        assert_eq!(verify(level, plan, Margins { slack: 0.0, clearance: level.epsilon }).unwrap(), Ok(()));
    }
    assert!(crowd.runs.iter().all(|run| run.nodes <= options.nodes));
    crowd
}

fn wins(level: &Level, options: ExploreOptions) -> usize {
    explore(level, options).plans().count()
}

/// All about the runs but their timings.
fn outcomes(crowd: &Exploration) -> Vec<(Option<Plan>, usize, usize)> {
    crowd.runs.iter().map(|run| (run.plan.clone(), run.nodes, run.samples)).collect()
}

/// Where the player stands for each action of one kind, in all the plans.
fn places(crowd: &Exploration, kind: ActionKind) -> Vec<Point> {
    let actions = crowd.plans().flat_map(|plan| plan.actions.iter().map(move |action| (plan, action)));
    actions
        .filter(|(_, action)| action.kind == kind)
        .map(|(plan, action)| plan.position_at(action.time))
        .collect()
}
