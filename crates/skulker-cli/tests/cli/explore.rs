//! `skulker explore`

use super::*;

const SENTRY: &str = "[[guard]]\nname = 'Ada'\nat = [10, 5]\nfov = 60\n";

#[test]
fn json_has_a_row_for_each_run_and_plans_that_verify() {
    let folder = Folder::with_room(SENTRY);
    let run =
        folder.run("explore level.toml --method prediction --runs 3 --nodes 900 --seed 7 --plans --json");
    let runs = run.json()["runs"].as_array().unwrap().clone();
    assert_eq!((run.status, runs.len()), (0, 3));
    for row in runs {
        assert!(row["solved"] == true && row["nodes"].as_u64().unwrap() <= 900);
        assert_eq!(folder.pipe(&row["plan"].to_string(), "verify level.toml -").status, 0);
    }
    assert_eq!(folder.run("explore level.toml --runs 1 --json").json()["runs"][0].get("plan"), None);
}

#[test]
fn the_report_gives_the_rate_its_interval_and_the_orders() {
    let out = Folder::with_room(SENTRY).run("explore level.toml --runs 10").out;
    assert!(out.starts_with("10 of 10 runs got through: 100.0% (95% confidence: 72.2% to 100.0%)."), "{out}");
    assert!(out.contains("100.0%  Ada") && out.contains("ms a run"), "{out}");
}

#[test]
fn no_winner_is_undecided_and_never_impossible() {
    let run = Folder::with_room(SENTRY)
        .run("explore level.toml --runs 2 --nodes 99 --set takedowns=forbidden --json");
    assert_eq!((run.status, run.json()["status"].as_str()), (3, Some("undecided")));
}

#[test]
fn all_four_pictures_are_written() {
    let folder = Folder::with_room(SENTRY);
    let pictures = "-o routes.svg --heat heat.svg --spots spots.svg --space-time time.svg";
    assert_eq!(
        folder.run(&format!("explore level.toml --runs 5 --set bodies=anywhere {pictures}")).status,
        0
    );
    let keys =
        [("routes", "winning route"), ("heat", "% of winning"), ("spots", "lay unseen"), ("time", "seconds")];
    keys.iter()
        .for_each(|(name, words)| assert!(folder.text(&format!("{name}.svg")).contains(words), "{name}"));
}

#[test]
fn bad_options_are_refused_with_what_is_allowed() {
    let folder = Folder::with_room(SENTRY);
    let cases = [
        ("--drop-probability 1.2", "from 0 to 1"),
        ("--guard-bias -0.1", "from 0 to 1"),
        ("--method lucky", "naive, bias, prediction, correction"),
        ("--runs 0", "1..=100000"),
        ("--set luck=1", "reach, speed"),
        ("--set reach=1..3", "give one"),
        ("--spots spots.svg", "bodies=anywhere"),
    ];
    cases
        .iter()
        .for_each(|(flags, words)| folder.run(&format!("explore level.toml {flags}")).assert_refused(words));
    assert_eq!(folder.file_count(), 1);
}
