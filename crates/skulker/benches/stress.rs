//! Solves a thousand generated levels, and sets each proof against the random searches.
//!
//! `SKULKER_SEEDS=5000..6000` picks other levels. `SKULKER_KEEP=FOLDER` writes each level there, with its answer.

#[path = "../tests/support/generate.rs"]
mod generate;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use skulker::explore::{ExploreOptions, Method, Watch, explore};
use skulker::level::Level;
use skulker::rules::{Margins, verify};
use skulker::solve::{Solution, SolveOptions, solve};

/// Every fourth level, if it can be won, has its time limit set to one of these shares of the best arrival.
const SQUEEZES: [f64; 4] = [0.9, 0.97, 1.005, 1.02];

fn answer(level: &Level) -> Solution {
    solve(level, &SolveOptions { timeout: Some(Duration::from_secs(30)), ..SolveOptions::default() }).unwrap()
}

/// The seed's level, and whether a plan for it is known.
fn level(seed: u64) -> (Level, bool) {
    let level = generate::level(seed);
    let level = if seed.is_multiple_of(3) { generate::transformed(&level, seed) } else { level };
    let Some(Solution::Solved { plan, .. }) = seed.is_multiple_of(4).then(|| answer(&level)) else {
        return (level, false);
    };
    let (mut file, squeeze) = (level.file, SQUEEZES[seed as usize / 4 % SQUEEZES.len()]);
    file.rules.time_limit = plan.arrival() * squeeze;
    (Level::new(file).unwrap(), squeeze > 1.0)
}

fn is_won_by_chance(level: &Level) -> bool {
    Method::ALL.into_iter().any(|method| {
        let options = ExploreOptions { method, runs: 2, nodes: 3000, ..ExploreOptions::default() };
        explore(level, &options, Watch::default()).unwrap().runs.iter().any(|run| run.plan.is_some())
    })
}

fn try_seed(seed: u64) -> (Solution, f64) {
    let (level, has_plan) = level(seed);
    let began = Instant::now();
    let solution = answer(&level);
    let seconds = began.elapsed().as_secs_f64();
    match &solution {
        Solution::Solved { plan, .. } => {
            assert_eq!(verify(&level, plan, Margins::default()).unwrap(), Ok(()), "seed {seed}");
        }
        Solution::Impossible { .. } => assert!(!has_plan && !is_won_by_chance(&level), "seed {seed}"),
        Solution::Undecided { reason } => println!("seed {seed}, after {seconds:.1} s: {reason}"),
    }
    if let Some(folder) = env::var_os("SKULKER_KEEP") {
        let path = |ending: &str| Path::new(&folder).join(format!("{seed}.{ending}"));
        fs::write(path("json"), serde_json::to_string(&level.file).unwrap()).unwrap();
        fs::write(path("plan.json"), serde_json::to_string(&solution).unwrap()).unwrap();
    }
    (solution, seconds)
}

fn main() {
    let seeds = env::var("SKULKER_SEEDS").unwrap_or("0..1000".to_owned());
    let (first, end) = seeds.split_once("..").expect("SKULKER_SEEDS is FIRST..END");
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    // One at a time, so that each has both cores as it would for a user.
    let (solutions, mut seconds): (Vec<Solution>, Vec<f64>) = seeds.map(try_seed).unzip();
    seconds.sort_by(f64::total_cmp);
    let count = |test: fn(&Solution) -> bool| solutions.iter().filter(|solution| test(solution)).count();
    println!(
        "{} solved ({} with take-downs proven least), {} impossible, {} undecided",
        count(|it| matches!(it, Solution::Solved { .. })),
        count(|it| matches!(it, Solution::Solved { takedowns_proven_least: true, .. })),
        count(|it| matches!(it, Solution::Impossible { .. })),
        count(|it| matches!(it, Solution::Undecided { .. })),
    );
    let milliseconds = |share: f64| 1e3 * seconds[((seconds.len() - 1) as f64 * share) as usize];
    let [median, ninetieth, slowest] = [0.5, 0.9, 1.0].map(milliseconds);
    println!("median {median:.1} ms, 90th percentile {ninetieth:.1} ms, slowest {slowest:.0} ms");
}
