//! `[expect]` tables, and checking levels against them.

mod bounds;
mod bugs;
mod format;
#[path = "../support/generate.rs"]
#[allow(dead_code, reason = "shared with other tests, which use the rest")]
mod generate;
mod spots;

use skulker::check::{Finding, Report, check};
use skulker::level::Level;
use skulker::solve::SolveOptions;

const ROOM: &str = "format = 1\nbounds = [[0, 0], [20, 0], [20, 10], [0, 10]]\n";

fn stored(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../levels/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn report(text: &str) -> Report {
    check(&Level::from_toml(text).unwrap(), &SolveOptions::default()).unwrap()
}

/// The finding of a level that has one expectation.
fn finding(text: &str) -> Finding {
    let [only] = report(text).findings.try_into().unwrap();
    only
}
