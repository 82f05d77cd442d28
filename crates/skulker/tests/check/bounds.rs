//! An expectation about play passes or fails only on proof.

use skulker::check::Verdict::{Failed, Passed, Undecided};
use skulker::check::{Expectation, Verdict, WarningKind, check};
use skulker::level::Level;
use skulker::solve::SolveOptions;

use crate::{ROOM, finding, report, stored};

fn verdict(puzzle: &str, expect: &str) -> Verdict {
    finding(&format!("{}\n[expect]\n{expect}", stored(&format!("puzzles/{puzzle}")))).verdict
}

fn warnings(text: &str) -> Vec<WarningKind> {
    report(text).warnings.iter().map(|warning| warning.kind).collect()
}

#[test]
fn with_nothing_stated_a_level_should_be_winnable() {
    assert_eq!(finding(&stored("puzzles/open-floor")).expectation, Expectation::Winnable);
    assert_eq!(verdict("open-floor", ""), Passed);
    assert_eq!(verdict("paper-wall", ""), Failed);
    assert_eq!(verdict("paper-wall", "winnable = false"), Passed);
    assert_eq!(verdict("open-floor", "winnable = false"), Failed);
    assert!(check(&Level::from_toml(ROOM).unwrap(), &SolveOptions::default()).is_err());
}

#[test]
fn a_level_with_no_plan_meets_no_expectation_about_one() {
    for expect in ["takedowns = [0, 9]", "seconds = [0, 900]", "slack = 0"] {
        assert_eq!(verdict("paper-wall", expect), Failed, "{expect}");
    }
    let about_places_only = format!("{}\n[[expect.safe]]\nat = [2, 10]", stored("puzzles/window-short"));
    assert_eq!(warnings(&about_places_only), [WarningKind::Unwinnable]);
}

#[test]
fn takedowns_are_the_fewest_that_win() {
    for (range, wanted) in [("[3, 3]", Passed), ("[0, 5]", Passed), ("[0, 2]", Failed), ("[4, 5]", Failed)] {
        assert_eq!(verdict("chain-3", &format!("takedowns = {range}")), wanted, "{range}");
    }
}

#[test]
fn both_ends_of_the_best_time_are_proven() {
    let walk_of_4_s =
        |range| format!("{ROOM}player = {{ start = [2, 5], goal = [14, 5] }}\nexpect.seconds = {range}");
    for (range, wanted) in
        [("[3.8, 4]", Passed), ("[0, 900]", Passed), ("[4.1, 9]", Failed), ("[0, 3.8]", Failed)]
    {
        assert_eq!(finding(&walk_of_4_s(range)).verdict, wanted, "{range}");
    }
}

#[test]
fn a_quicker_plan_with_more_takedowns_is_not_the_best() {
    // Through the guard the walk takes 6 s. Round by the top it takes over 8 s, and harms nobody.
    let level = |range| {
        format!(
            "{ROOM}player = {{ start = [1, 1], goal = [19, 1] }}
            wall = [{{ polygon = [[5, 2], [15, 2], [15, 9], [5, 9]] }}]
            guard = [{{ name = 'Plug', at = [10, 1], fov = 170, range = 3 }}]
            expect.seconds = {range}"
        )
    };
    assert_eq!(finding(&level("[7, 12]")).verdict, Passed);
    assert_eq!(finding(&level("[0, 7]")).verdict, Failed);
}

#[test]
fn slack_is_shown_by_a_plan_or_refuted_by_a_proof() {
    assert_eq!(verdict("window-wide", "slack = 0.3"), Passed);
    let failure = finding(&format!("{}\n[expect]\nslack = 0.8", stored("puzzles/window-wide")));
    assert_eq!((failure.verdict, failure.seen.unwrap().guard.as_str()), (Failed, "Eye"));
}

#[test]
fn a_window_too_tight_for_people_earns_a_warning() {
    let wide = stored("puzzles/window-wide");
    assert_eq!(warnings(&wide), []);
    assert_eq!(warnings(&wide.replace("wait = 2.0", "wait = 1.3")), [WarningKind::LittleSlack]);
}

#[test]
fn what_is_not_proven_is_undecided() {
    let text =
        stored("puzzles/chain-3") + "\n[expect]\nwinnable = true\ntakedowns = [3, 3]\nseconds = [1, 99]";
    let starved = SolveOptions { effort: 1e-6, ..SolveOptions::default() };
    let report = check(&Level::from_toml(&text).unwrap(), &starved).unwrap();
    assert_eq!(report.findings.iter().map(|finding| finding.verdict).collect::<Vec<_>>(), [Undecided; 3]);
}
