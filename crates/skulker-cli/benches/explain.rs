//! Times `skulker explain` on the small and medium compounds as a whole process, and checks its answers.

use std::path::PathBuf;
use std::process::Command;

use divan::Bencher;
use serde_json::Value;
use skulker::level::Level;
use skulker::plan::Plan;
use skulker::rules::{Margins, verify};

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../levels/compounds")
}

fn compounds(size: &str) -> Vec<String> {
    let files = std::fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().file_name());
    files.map(|name| name.into_string().unwrap()).filter(|name| name.contains(size)).collect()
}

#[divan::bench(args = compounds("small"), sample_count = 5, sample_size = 1)]
fn small(bencher: Bencher, name: &str) {
    explain(bencher, name);
}

#[divan::bench(args = compounds("medium"), sample_count = 3, sample_size = 1)]
fn medium(bencher: Bencher, name: &str) {
    explain(bencher, name);
}

fn explain(bencher: Bencher, name: &str) {
    let path = folder().join(name);
    let run = || {
        Command::new(env!("CARGO_BIN_EXE_skulker"))
            .args(["explain", "--json", "--timeout", "600"])
            .arg(&path)
            .output()
            .unwrap()
    };
    let first = run();
    let answer: Value = serde_json::from_slice(&first.stdout).unwrap();
    assert_eq!(answer["cut_short"], false);
    let level = Level::from_toml(&std::fs::read_to_string(&path).unwrap()).unwrap();
    let plan = Plan::from_json(&answer["slack"]["plan"].to_string()).unwrap();
    let slack = answer["slack"]["at_least"].as_f64().unwrap_or(level.rules.time_limit);
    assert_eq!(verify(&level, &plan, Margins { slack, clearance: 0.0 }).unwrap(), Ok(()));
    bencher.bench(|| assert!(run().stdout == first.stdout));
}

fn main() {
    divan::main();
}
