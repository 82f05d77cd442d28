//! Margins, the budget, stopping early, and threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use skulker::rules::{Margins, verify};
use skulker::solve::{GaveUp, Progress, Solution, SolveOptions, Stage};

use crate::{is_winnable, plan_of, room, solve, solve_with, stored};

#[test]
fn slack_is_taken_out_of_both_ends_of_a_window() {
    // The camera looks away for 2 s and the lit stretch takes about 1.2 s, which leaves 0.4 s either side.
    let level = stored("puzzles/window-wide");
    let with_slack = |slack| solve_with(&level, Margins { slack, clearance: 0.0 }, 1.0);
    let (tight, relaxed) = (plan_of(with_slack(0.0)), plan_of(with_slack(0.3)));
    assert!((relaxed.arrival() - tight.arrival() - 0.3).abs() < 0.02);
    assert!(verify(&level, &tight, Margins { slack: 0.3, clearance: 0.0 }).unwrap().is_err());
    assert_eq!(is_winnable(&with_slack(0.6)), Some(false));
}

#[test]
fn clearance_keeps_the_player_off_the_edge_of_a_cone() {
    // The cone ends 2 short of the far wall.
    let level =
        room("", "[[guard]]\nname = 'Eye'\nat = [15, 0]\nfacing = 90\nrange = 8\ninvulnerable = true");
    let with_clearance = |clearance| solve_with(&level, Margins { slack: 0.0, clearance }, 1.0);
    let highest = plan_of(with_clearance(1.5)).path.iter().map(|waypoint| waypoint.at.y).fold(0.0, f64::max);
    assert!((9.49..9.7).contains(&highest), "{highest}");
    assert_eq!(is_winnable(&with_clearance(2.2)), Some(false));
}

#[test]
fn too_little_effort_is_undecided() {
    let solution = solve_with(&stored("puzzles/spinner"), Margins::default(), 1e-6);
    assert_eq!(solution, Solution::Undecided { reason: GaveUp::Budget });
}

#[test]
fn a_timeout_that_has_passed_is_undecided() {
    let options = SolveOptions { timeout: Some(Duration::ZERO), ..Default::default() };
    let solution = skulker::solve::solve(&stored("puzzles/stash"), &options).unwrap();
    assert_eq!(solution, Solution::Undecided { reason: GaveUp::Timeout });
}

#[test]
fn cancelling_keeps_the_best_plan_so_far() {
    let level = stored("compounds/stash-small-1");
    let cancel_at = |stage: Stage| {
        let (cancel, shares) = (AtomicBool::new(false), Mutex::new(vec![]));
        let report = |progress: Progress| {
            cancel.fetch_or(progress.stage == stage, Ordering::Relaxed);
            shares.lock().unwrap().push(progress.spent);
        };
        let options = SolveOptions { cancel: Some(&cancel), progress: Some(&report), ..Default::default() };
        let solution = skulker::solve::solve(&level, &options).unwrap();
        assert!(shares.into_inner().unwrap().is_sorted());
        solution
    };
    assert_eq!(cancel_at(Stage::Searching), Solution::Undecided { reason: GaveUp::Cancelled });
    let Solution::Solved { plan, interrupted: true, .. } = cancel_at(Stage::Tightening) else { panic!() };
    assert_eq!(verify(&level, &plan, Margins::default()).unwrap(), Ok(()));
}

#[test]
fn options_out_of_range_are_refused() {
    let level = room("", "");
    for (slack, clearance, effort) in
        [(-1.0, 0.0, 1.0), (0.0, f64::NAN, 1.0), (0.0, 0.0, 0.0), (f64::INFINITY, 0.0, 1.0)]
    {
        let options = SolveOptions { margins: Margins { slack, clearance }, effort, ..Default::default() };
        assert!(skulker::solve::solve(&level, &options).is_err());
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for name in ["compounds/anywhere-small-1", "compounds/ghost-medium-1", "puzzles/clear-the-room"] {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solve(&stored(name)))
        };
        assert_eq!(on(1), on(5), "{name}");
    }
}
