//! Ranges, settings and rows.

use std::sync::atomic::{AtomicBool, Ordering};

use skulker::hide::{Strategy, survival};
use skulker::level::LevelError;
use skulker::sweep::{Cell, Measure, Range, Row, SETTINGS, Setup, Sweep};

use super::*;

fn setup(name: &str) -> Setup {
    let mut setup = Setup::new(stored(name).file);
    setup.crowd = options(Method::Naive, 10, 300);
    setup
}

fn sweep(setup: Setup, measure: Measure, ranges: &[&str]) -> Result<Sweep, LevelError> {
    Sweep::new(setup, measure, ranges.iter().map(|text| text.parse()).collect::<Result<_, _>>()?)
}

fn rows(setup: Setup, measure: Measure, ranges: &[&str]) -> Vec<Row> {
    sweep(setup, measure, ranges).unwrap().rows(Watch::default()).map(Result::unwrap).collect()
}

fn joined(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn ranges_include_both_ends_and_show_no_binary_noise() {
    let cases = [
        ("reach=1..4", "1 2 3 4"),
        ("guard_bias=0..1", "0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1"),
        ("reach=0.1..0.7:0.2", "0.1 0.3 0.5 0.7"),
        ("fov=30..100:30", "30 60 90"),
        ("reach=2..2", "2"),
        ("nodes=1..2", "1 2"),
        ("reach = 3, 1", "3 1"),
        ("method=bias,naive", "bias naive"),
    ];
    for (text, values) in cases {
        assert_eq!(joined(text.parse::<Range>().unwrap().values()), values);
    }
}

#[test]
fn bad_ranges_are_refused_with_what_is_allowed() {
    let cases: &[(&[&str], &str, &str)] = &[
        (&["raech=1..2"], "no setting \"raech\"", "reach, speed"),
        (&["reach=5..1"], "is empty", "NAME=FROM..TO"),
        (&["reach="], "is empty", "a number from 0"),
        (&["reach=1..2:0"], "no step", "above 0"),
        (&["reach=0..9:1e-300"], "limit of 1000", "longer steps"),
        (&["reach=nan"], "not allowed", "a number from 0"),
        (&["drop-probability=0..2"], "not allowed", "from 0 to 1"),
        (&["nodes=1..9:0.5"], "not allowed", "whole number"),
        (&["method=lucky"], "not allowed", "naive, bias, prediction, correction"),
        (&["method=naive..bias"], "no range", "naive, bias"),
        (&["slack=0..1"], "no difference to explore", "guard-bias"),
        (&["reach=1", "reach=2"], "varied twice", "different"),
        (&["reach=1", "fov=2", "near=3"], "3 settings", "one or two"),
        (&["reach=1..200:1", "fov=1..100:1"], "limit of 10000", "longer steps"),
        (&["fov=90,200"], "(at fov=200)", ""),
    ];
    for (ranges, cause, fix) in cases {
        let error = sweep(setup("examples/test-scenario"), Measure::Explore, ranges).unwrap_err();
        assert!(error.cause.contains(cause) && error.fix.contains(fix), "{ranges:?}: {error:?}");
    }
    let error = sweep(setup("examples/aventa-alley"), Measure::Explore, &["turn-speed=1..5"]).unwrap_err();
    assert!(error.cause.contains("patrol"));
}

#[test]
fn every_setting_changes_something_of_its_own() {
    let observer = "[observer]\npath = [[1, 1], [9, 1]]\nstep = 1";
    let untouched = Setup::new(
        hall(&format!("{observer}\n[[guard]]\nname = 'A'\nat = [20, 3]\npatrol = [{{ wait = 1 }}]")).file,
    );
    let mut seen = vec![format!("{untouched:?}")];
    for setting in SETTINGS {
        let mut setup = untouched.clone();
        let values = ["0.75", "7", "correction", "required", "anywhere", "false", "greedy"];
        let range = values.iter().find_map(|value| format!("{}={value}", setting.name).parse().ok()).unwrap();
        setup.set(&range, setting.measures[0]).unwrap();
        assert!(!seen.contains(&format!("{setup:?}")), "{}", setting.name);
        seen.push(format!("{setup:?}"));
    }
}

#[test]
fn a_guards_setting_can_be_kept_to_named_guards() {
    let mut setup = setup("examples/test-scenario");
    setup.guards = vec!["B".to_owned()];
    setup.set(&"fov=50".parse().unwrap(), Measure::Solve).unwrap();
    assert_eq!(setup.file.guard.iter().map(|guard| guard.fov).collect::<Vec<_>>(), [30.0, 50.0, 30.0]);
    setup.guards = vec!["Bob".to_owned()];
    assert!(setup.set(&"fov=50".parse().unwrap(), Measure::Solve).unwrap_err().cause.contains("\"Bob\""));
}

#[test]
fn a_row_is_what_exploring_that_level_gives() {
    let mut setup = setup("levels/puzzles/two-doors");
    setup.repeats = 3;
    let rows = rows(setup.clone(), Measure::Explore, &["reach=0.5,2", "method=naive,bias"]);
    let values: Vec<String> = rows.iter().map(|row| joined(&row.values)).collect();
    assert_eq!(values, ["0.5 naive", "0.5 bias", "2 naive", "2 bias"]);

    setup.file.player.as_mut().unwrap().reach = 0.5;
    let wins = [1, 2, 3].map(|seed| wins(&setup.level().unwrap(), ExploreOptions { seed, ..setup.crowd }));
    let rates = skulker::explore::Spread::of(wins.iter().map(|&wins| wins as f64 / 10.0)).unwrap();
    assert!(rates.deviation > 0.0 && (rows[0].figures[3].number().unwrap() - rates.deviation).abs() < 1e-5);
    assert!((rows[0].figures[0].number().unwrap() - rates.mean).abs() < 1e-5);
}

#[test]
fn solving_tells_a_proof_from_a_plan() {
    let rows = rows(setup("levels/puzzles/chain-3"), Measure::Solve, &["takedowns=forbidden,allowed"]);
    assert_eq!(joined(&rows[0].figures[..4]), "  impossible ");
    assert_eq!(joined(&rows[1].figures[1..4]), "3 solved G1 > G2 > G3");
}

#[test]
fn cancelling_gives_no_row_that_is_half_measured() {
    let sweep = sweep(setup("levels/puzzles/paper-wall"), Measure::Explore, &["reach=1..4"]).unwrap();
    let cancel = AtomicBool::new(false);
    let progress = |share: f64| _ = cancel.fetch_or(share > 0.6, Ordering::Relaxed);
    assert_eq!(sweep.rows(Watch { cancel: Some(&cancel), progress: Some(&progress) }).count(), 2);
}

#[test]
fn hiding_gives_each_strategy_its_own_survival() {
    let pillar = "[[wall]]\npolygon = [[13, 7], [17, 7], [17, 13], [13, 13]]";
    let level = hall(&format!("{pillar}\n[observer]\npath = [[3, 3], [27, 3], [27, 17]]\nstep = 1"));
    let strategies = format!("strategy={}", Strategy::ALL.map(Strategy::name).join(","));
    let rows = rows(Setup::new(level.file.clone()), Measure::Hide, &["agent-speed=0.5", &strategies]);
    for (row, strategy) in rows.iter().zip(Strategy::ALL) {
        let expected = survival(&level, strategy, 0.5).unwrap();
        assert!((row.figures[0].number().unwrap() - expected).abs() < 1e-5, "{strategy}");
    }
    assert!(rows[4].figures[0].number() > rows[0].figures[0].number());
    let error = sweep(setup("examples/rotunda"), Measure::Hide, &["agent-speed=1"]).unwrap_err();
    assert!(error.cause.contains("no observer"));
}
