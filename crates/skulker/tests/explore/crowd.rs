//! Many runs together: seeds, threads, figures and stopping.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use skulker::explore::Traffic;

use super::*;

#[test]
fn the_number_of_threads_changes_nothing() {
    let level = stored("levels/compounds/anywhere-small-1");
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| explore(&level, options(Method::Bias, 40, 1000)))
    });
    assert_eq!(outcomes(&one), outcomes(&five));
    assert!(one.spots == five.spots && !one.spots.unwrap().exposed.is_empty());
}

#[test]
fn more_runs_add_to_the_same_ones_and_another_seed_gives_others() {
    let level = stored("levels/puzzles/two-doors");
    let runs =
        |runs, seed| outcomes(&explore(&level, ExploreOptions { seed, ..options(Method::Bias, runs, 500) }));
    assert_eq!(runs(5, 1), runs(9, 1)[..5]);
    assert!(runs(5, 2).iter().all(|run| !runs(9, 1).contains(run)));
}

#[test]
fn the_summary_counts_each_order_of_takedowns() {
    let crowd = explore(&stored("levels/puzzles/clear-the-room"), options(Method::Bias, 40, 3000));
    let summary = crowd.summary();
    assert_eq!((summary.runs, summary.solved), (40, crowd.plans().count()));
    assert!(summary.orders.len() > 1 && summary.orders.is_sorted_by(|a, b| a.runs >= b.runs));
    for order in &summary.orders {
        let is_it = |plan: &&Plan| plan.takedowns().map(|action| &action.guard).eq(&order.guards);
        assert_eq!(order.runs, crowd.plans().filter(is_it).count());
    }
    assert!((summary.orders.iter().map(|order| order.share).sum::<f64>() - 1.0).abs() < 1e-12);
}

#[test]
fn the_goal_is_tried_from_the_very_first_node() {
    let crowd = explore(&hall(""), options(Method::Naive, 1, 1));
    assert_eq!((crowd.runs[0].nodes, crowd.runs[0].samples), (1, 0));
    assert!((crowd.runs[0].plan.as_ref().unwrap().arrival() - 26.0 / 3.0).abs() < 1e-9);
}

#[test]
fn a_run_that_fails_has_spent_its_nodes_or_is_boxed_in() {
    assert_eq!(
        explore(&stored("levels/puzzles/paper-wall"), options(Method::Bias, 1, 700)).runs[0].nodes,
        700
    );
    let cell = hall(
        "[[wall]]\npolygon = [[2.01, 0], [3, 0], [3, 20], [2.01, 20]]\n[[wall]]\npolygon = [[0, 0], [1.99, 0], [1.99, 20], [0, 20]]",
    );
    let run = &explore(&cell, options(Method::Bias, 1, 700)).runs[0];
    assert!(run.nodes < 700 && run.samples == 14_000);
}

#[test]
fn the_usual_span_suits_the_level_and_not_its_time_limit() {
    let span = |rest: &str| explore(&hall(rest), options(Method::Naive, 1, 1)).span;
    assert_eq!((span(""), span("speed = 6"), span("[rules]\ntime_limit = 15")), (40.0, 20.0, 15.0));
    let slow = "[[guard]]\nname = 'A'\nat = [9, 19]\nrange = 1\ninvulnerable = true\npatrol = [{ wait = 198 }, { look = 180 }]";
    assert!((span(slow) - 240.0).abs() < 1e-6);
}

#[test]
fn samples_come_from_the_span_that_is_asked_for() {
    let options = ExploreOptions { span: Some(8.0), ..options(Method::Naive, 20, 2000) };
    let crowd = explore(&stored("levels/puzzles/open-floor"), options);
    assert_eq!(crowd.plans().count(), 20);
    assert!(crowd.plans().all(|plan| plan.path[plan.path.len() - 2].time < 8.0));
}

#[test]
fn cancelling_keeps_the_runs_that_are_whole() {
    let (level, options) = (stored("levels/puzzles/paper-wall"), options(Method::Bias, 10_000, 300));
    let (cancel, shares) = (AtomicBool::new(false), Mutex::new(Vec::new()));
    let progress = |share: f64| {
        shares.lock().unwrap().push(share);
        cancel.fetch_or(share >= 0.005, Ordering::Relaxed);
    };
    let watch = Watch { cancel: Some(&cancel), progress: Some(&progress) };
    let crowd = skulker::explore::explore(&level, &options, watch).unwrap();
    assert!(crowd.cancelled && crowd.runs.len() < 1000 && crowd.runs.iter().all(|run| run.nodes == 300));
    assert!(shares.lock().unwrap().contains(&0.005));
}

#[test]
fn options_out_of_range_are_refused_with_the_range() {
    let usual = ExploreOptions::default();
    let cases = [
        (ExploreOptions { drop_probability: 1.5, ..usual }, "drop_probability", "from 0 to 1"),
        (ExploreOptions { guard_bias: f64::NAN, ..usual }, "guard_bias", "from 0 to 1"),
        (ExploreOptions { runs: 0, ..usual }, "runs", "from 1 to 100000"),
        (ExploreOptions { nodes: usize::MAX, ..usual }, "nodes", "from 1 to 1000000"),
        (ExploreOptions { span: Some(0.0), ..usual }, "span", "to 86400"),
    ];
    for (options, name, range) in cases {
        let error = skulker::explore::explore(&hall(""), &options, Watch::default()).unwrap_err();
        assert!(error.to_string().starts_with(name) && error.fix.contains(range), "{error:?}");
    }
}

#[test]
fn traffic_counts_a_plan_once_in_each_cell_that_it_enters() {
    let plan = |path: &str| Plan::from_json(&format!(r#"{{"path": {path}}}"#)).unwrap();
    let plans = [plan("[[0, 5, 5], [9, 25, 5], [18, 5, 5]]"), plan("[[0, 5, 5], [9, 5, 15]]")];
    let traffic = Traffic::new(&hall(""), &plans, 3);
    assert_eq!((traffic.columns, traffic.shares), (3, vec![1.0, 0.5, 0.5, 0.5, 0.0, 0.0]));
}
