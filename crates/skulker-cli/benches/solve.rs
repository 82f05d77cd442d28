//! Times `skulker solve` as a whole process, and checks each answer that it times.
//!
//! The levels are those in the `answers.json` of `levels/`, or of the folder that `SKULKER_LEVELS` names.

use std::path::PathBuf;
use std::process::Command;

use divan::Bencher;
use serde_json::{Map, Value};
use skulker::level::Level;
use skulker::plan::Plan;
use skulker::rules::{Margins, verify};

fn folder() -> PathBuf {
    let ours = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../levels");
    std::env::var_os("SKULKER_LEVELS").map_or(ours, PathBuf::from)
}

fn answers() -> Map<String, Value> {
    serde_json::from_str(&std::fs::read_to_string(folder().join("answers.json")).unwrap()).unwrap()
}

#[divan::bench(args = answers().into_iter().map(|answer| answer.0), sample_count = 10, sample_size = 1)]
fn solve(bencher: Bencher, name: &str) {
    let path = folder().join(format!("{name}.toml"));
    let run =
        || Command::new(env!("CARGO_BIN_EXE_skulker")).args(["solve", "--json"]).arg(&path).output().unwrap();
    let first = run();
    if answers()[name]["winnable"] == true {
        let level = Level::from_toml(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let plan = Plan::from_json(str::from_utf8(&first.stdout).unwrap()).unwrap();
        assert_eq!(verify(&level, &plan, Margins::default()).unwrap(), Ok(()));
    } else {
        assert_eq!(first.status.code(), Some(1));
    }
    bencher.bench(|| assert_eq!(run().stdout, first.stdout));
}

fn main() {
    divan::main();
}
