//! `verify`

use serde_json::json;

use crate::Folder;

const STRAIGHT: &str = r#"{"status": "solved", "plan": {"path": [[0, 2, 5], [4, 14, 5]], "actions": []}}"#;

fn lamp(range: f64) -> Folder {
    Folder::with_room(&format!("[[guard]]\nname = \"Lamp\"\nat = [8, 8]\nfov = 360\nrange = {range}\n"))
}

#[test]
fn a_winning_plan_is_accepted() {
    let run = lamp(2.5).pipe(STRAIGHT, "verify level.toml - --json");
    assert_eq!((run.status, run.json()), (0, json!({ "valid": true })));
    assert_eq!(
        lamp(2.5).pipe(STRAIGHT, "verify level.toml -").out,
        "Accepted: no take-downs, arriving at 4.0 s.\n"
    );
}

#[test]
fn a_rejection_says_who_saw_the_player_and_when() {
    let run = lamp(5.0).pipe(STRAIGHT, "verify level.toml - --json");
    let verdict = run.json();
    assert_eq!((run.status, &verdict["valid"], &verdict["guard"]), (1, &json!(false), &json!("Lamp")));
    // The light reaches the line y = 5 at x = 4.
    assert!((verdict["t"].as_f64().unwrap() - 2.0 / 3.0).abs() < 1e-3);
    let told = lamp(5.0).pipe(STRAIGHT, "verify level.toml -").out;
    assert!(told.starts_with("Rejected. ") && told.contains("Lamp"), "{told}");
}

#[test]
fn clearance_is_demanded_when_asked_for() {
    let status =
        |margin| lamp(2.5).pipe(STRAIGHT, &format!("verify level.toml - --clearance {margin}")).status;
    assert_eq!((status(0.4), status(0.6)), (0, 1));
}

#[test]
fn slack_is_demanded_when_asked_for() {
    // The goal comes into this guard's view at 5 s, a second after the player arrives.
    let folder = Folder::with_room(
        "[[guard]]\nname = \"A\"\nrange = 1\nrepeat = false\ntrack = [[0, 20, 5, 180], [6, 14, 5, 180]]",
    );
    let status = |margin| folder.pipe(STRAIGHT, &format!("verify level.toml - --slack {margin}")).status;
    assert_eq!((status(0.9), status(1.1)), (0, 1));
}

#[test]
fn an_answer_without_a_plan_is_bad_input() {
    lamp(1.0).pipe(r#"{"status": "undecided"}"#, "verify level.toml -").assert_refused("holds no plan");
}
