//! Times single runs, each on one core, that spend all their nodes on Aventa Station.

use divan::Bencher;
use skulker::explore::{ExploreOptions, Method, Watch, explore};
use skulker::level::Level;

const STATION: &str = include_str!("../../../examples/aventa-station.toml");

fn main() {
    divan::main();
}

/// The station with a guard over its goal who cannot be taken down, so that no run ends early.
/// Everything else is still tried: take-downs, stashes, and the goal after each node.
fn unwinnable_station() -> Level {
    let keeper = "[[guard]]\nname = 'Keeper'\nat = [5, 40]\nfov = 360\nrange = 1\ninvulnerable = true";
    Level::from_toml(&format!("{STATION}\n{keeper}")).unwrap()
}

fn time_full_runs(bencher: Bencher, method: Method, nodes: usize) {
    let level = unwinnable_station();
    let mut options = ExploreOptions { method, nodes, runs: 1, ..ExploreOptions::default() };
    bencher.counter(nodes).bench_local(|| {
        options.seed += 1;
        let crowd = explore(&level, &options, Watch::default()).unwrap();
        assert_eq!(crowd.runs[0].nodes, nodes);
    });
}

#[divan::bench(args = Method::ALL, sample_count = 40)]
fn ten_thousand_nodes(bencher: Bencher, method: Method) {
    time_full_runs(bencher, method, 10_000);
}

#[divan::bench(args = [1_000, 3_000, 10_000, 30_000, 100_000], sample_count = 20)]
fn growth(bencher: Bencher, nodes: usize) {
    time_full_runs(bencher, Method::Bias, nodes);
}
