//! Each rule of play, broken and kept.

use skulker::level::Level;
use skulker::plan::Plan;
use skulker::rules::{Margins, Violation, verify};

use crate::room;

const STRAIGHT: &str = "[[0, 2, 5], [13, 28, 5]]";
/// At 1 a second throughout, and so at x = 10 at 8 s.
const SLOW: &str = "[[0, 2, 5], [26, 28, 5]]";
const DOORMAN: &str = "[[guard]]\nname = 'A'\nat = [10.5, 5]\nrange = 3\n";

fn violation(
    level: &Level,
    path: &str,
    actions: &[(f64, &str, &str)],
    margins: Margins,
) -> Option<Violation> {
    let action = |(t, kind, guard): &(f64, &str, &str)| {
        format!(r#"{{"t": {t}, "kind": "{kind}", "guard": "{guard}"}}"#)
    };
    let actions: Vec<String> = actions.iter().map(action).collect();
    let plan =
        Plan::from_json(&format!(r#"{{"path": {path}, "actions": [{}]}}"#, actions.join(","))).unwrap();
    verify(level, &plan, margins).unwrap().err()
}

/// The name of the rule that is broken first, or "none".
fn broken(level: &Level, path: &str, actions: &[(f64, &str, &str)]) -> String {
    let rule = |violation| serde_json::to_value(violation).unwrap()["rule"].as_str().unwrap().to_owned();
    violation(level, path, actions, Margins::default()).map_or("none".into(), rule)
}

#[test]
fn the_path_itself() {
    let level = room("via = [[20, 5], [10, 5]]", "[rules]\ntime_limit = 30");
    for (path, rule) in [
        ("[[0, 2, 5], [6, 20, 5], [10, 10, 5], [16, 28, 5]]", "none"),
        (STRAIGHT, "misses-via"),
        ("[[0, 2, 5], [6, 20, 5], [10, 10, 5]]", "misses-goal"),
        ("[[0, 3, 5], [13, 28, 5]]", "misses-start"),
        ("[[0, 2, 5], [8, 28, 5]]", "too-fast"),
        ("[[0, 2, 5], [1e-9, 28, 5]]", "too-fast"),
        ("[[0, 2, 5], [31, 28, 5]]", "out-of-time"),
        ("[[0, 2, 5], [5, 2, 11], [20, 28, 5]]", "hits-solid"),
        ("[[0, 2, 5], [5, 3, 5], [5, 3, 5]]", "malformed-path"),
        ("[[1, 2, 5], [13, 28, 5]]", "malformed-path"),
    ] {
        assert_eq!(broken(&level, path, &[]), rule, "{path}");
    }
}

#[test]
fn a_sighting_is_reported_at_its_first_instant() {
    let level = room("", "[[guard]]\nname = 'Eye'\nat = [15, 0]\nfacing = 90");
    let seen = violation(&level, STRAIGHT, &[], Margins::default()).unwrap();
    assert_eq!(seen.to_string(), "At 4.000 s, at (10.000, 5.000), Eye sees the player.");
}

#[test]
fn a_beam_that_passes_in_microseconds_is_caught() {
    let beam = "[[guard]]\nname = 'Beam'\nat = [15, 1]\nfov = 0.01\nturn_speed = 1e5\nrepeat = false\n\
                patrol = [{ wait = 6.5 }, { look = 179 }]";
    let seen = violation(&room("", beam), STRAIGHT, &[], Margins::default()).unwrap();
    assert!((seen.time - 6.5009).abs() < 1e-5, "{seen}");
}

#[test]
fn walking_along_a_wall_hides_nobody_and_touching_walls_hide_all() {
    let wall = "[[wall]]\npolygon = [[5, 5], [25, 5], [25, 6], [5, 6]]\n[[guard]]\nname = 'Eye'\nat = [15, 0]\nfacing = 90";
    assert_eq!(broken(&room("", wall), STRAIGHT, &[]), "seen");
    let checkers = "[[wall]]\npolygon = [[5, 1], [15, 1], [15, 2], [5, 2]]\n[[wall]]\npolygon = [[15, 2], [25, 2], [25, 3], [15, 3]]\n\
                    [[guard]]\nname = 'Eye'\nat = [16, 1]\nfacing = 90";
    assert_eq!(broken(&room("", checkers), STRAIGHT, &[]), "none");
}

#[test]
fn cover_that_meets_a_screen_leaves_no_seam() {
    let strip = "[[cover]]\npolygon = [[5, 4], [15, 4], [15, 6], [5, 6]]\n[[screen]]\npolygon = [[15, 4], [25, 4], [25, 6], [15, 6]]\n\
                 [[guard]]\nname = 'Eye'\nat = [14, 0]\nfacing = 90";
    assert_eq!(broken(&room("", strip), STRAIGHT, &[]), "none");
}

#[test]
fn take_downs() {
    let strike = [(8.0, "takedown", "A")];
    let witness = format!(
        "{DOORMAN}[[guard]]\nname = 'B'\nat = [10.5, 0]\nfacing = 90\nfov = 2\nrepeat = false\npatrol = [{{ wait = 8.2 }}, {{ look = 0 }}]"
    );
    let fenced = DOORMAN.replace("10.5, 5", "10.5, 5.5")
        + "[[fence]]\npolygon = [[9, 5.2], [12, 5.2], [12, 5.3], [9, 5.3]]";
    for (player, rest, actions, rule) in [
        ("", DOORMAN.into(), &strike[..], "none"),
        ("", DOORMAN.into(), &[(7.0, "takedown", "A")], "out-of-reach"),
        ("", DOORMAN.into(), &[(8.6, "takedown", "A")], "seen"),
        ("", DOORMAN.into(), &[(8.0, "takedown", "Z")], "unknown-guard"),
        ("", DOORMAN.into(), &[strike[0], strike[0]], "already-down"),
        ("", DOORMAN.into(), &[strike[0], (7.0, "drop", "A")], "mistimed-action"),
        ("", DOORMAN.into(), &[strike[0], (9.0, "drop", "A")], "not-carrying"),
        ("takedown_time = 1", DOORMAN.into(), &strike, "still-rooted"),
        ("", format!("{DOORMAN}invulnerable = true"), &strike, "invulnerable"),
        ("", format!("[rules]\ntakedowns = 'forbidden'\n{DOORMAN}"), &strike, "takedowns-forbidden"),
        (
            "",
            format!("[rules]\ntakedowns = 'required'\n{}", DOORMAN.replace("10.5, 5", "10, 9")),
            &[],
            "left-standing",
        ),
        ("", witness.clone(), &strike, "witnessed"),
        ("", format!("[rules]\nwitnesses = false\n{witness}"), &strike, "none"),
        ("", fenced, &strike, "obstructed"),
    ] {
        assert_eq!(broken(&room(player, &rest), SLOW, actions), rule, "{rest} {actions:?}");
    }
}

#[test]
fn bodies() {
    let level = |player: &str, bodies: &str| {
        let stash = "[[stash]]\npolygon = [[12, 4], [13, 4], [13, 6], [12, 6]]";
        let late_eye = "[[guard]]\nname = 'Eye'\nat = [11, 0]\nfov = 10\nrange = 6\nrepeat = false\npatrol = [{ wait = 20 }, { look = 90 }]";
        room(player, &format!("[rules]\nbodies = '{bodies}'\n{DOORMAN}{stash}\n{late_eye}"))
    };
    let drop_at = |time| [(8.0, "takedown", "A"), (time, "drop", "A")];
    assert_eq!(broken(&level("", "stash"), SLOW, &drop_at(10.5)), "none");
    assert_eq!(broken(&level("", "stash"), SLOW, &drop_at(9.0)), "dropped-outside-stash");
    assert_eq!(broken(&level("", "stash"), SLOW, &drop_at(9.0)[..1]), "still-carrying");
    assert_eq!(broken(&level("carry_speed = 0.9", "stash"), SLOW, &drop_at(10.5)), "too-fast");
    assert_eq!(broken(&level("", "anywhere"), SLOW, &drop_at(9.0)), "body-seen");
    assert_eq!(broken(&level("", "anywhere"), SLOW, &drop_at(8.0)), "none");
}

#[test]
fn with_slack_a_walking_victim_must_be_in_reach_early_and_late() {
    let level =
        room("", "[[guard]]\nname = 'A'\nat = [2.5, 5]\nrange = 3\nspeed = 1\npatrol = [{ go = [20, 5] }]");
    let path = "[[0, 2, 5], [2, 2, 5], [4, 6, 5], [26, 28, 5]]";
    let with_slack =
        |slack| violation(&level, path, &[(4.0, "takedown", "A")], Margins { slack, clearance: 0.0 });
    assert_eq!(with_slack(0.3), None);
    assert!(with_slack(0.6).is_some());
}
