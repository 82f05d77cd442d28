use serde_json::json;

use crate::{Folder, Run};

fn puzzle(name: &str) -> Folder {
    let path = format!("{}/../../levels/puzzles/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Folder::with(&[("level.toml", &std::fs::read_to_string(path).unwrap())])
}

#[track_caller]
fn assert_says(run: &Run, status: i32, phrases: &[&str]) {
    assert_eq!(run.status, status, "{}", run.errors);
    for phrase in phrases {
        assert!(run.out.contains(phrase), "wanted: {phrase}\ngot: {}", run.out);
    }
}

#[test]
fn a_winnable_level_is_told_in_sentences() {
    assert_says(
        &puzzle("chain-3").run("explain level.toml"),
        0,
        &["Solved: 3 take-downs", ", in that order."],
    );
    let phrases = ["No one guard is needed by every plan.", "takes down Lone.", "Route 2"];
    assert_says(&puzzle("two-doors").run("explain level.toml"), 0, &phrases);
    let phrases = ["The slack is between 0.5", "with any more, Eye sees the player."];
    assert_says(&puzzle("window-wide").run("explain level.toml"), 0, &phrases);
}

#[test]
fn an_impossible_level_is_told_in_sentences() {
    let phrases = ["Eye alone makes it impossible.", "Raise the player's `speed` to", "from the goal"];
    assert_says(&puzzle("window-short").run("explain level.toml"), 1, &phrases);
    assert_says(&puzzle("paper-wall").run("explain level.toml"), 1, &["Walls alone"]);
}

#[test]
fn an_undecided_level_says_what_to_try() {
    assert_says(&puzzle("chain-3").run("explain level.toml --effort 0.000001"), 3, &["Try --effort 1"]);
}

#[test]
fn json_comes_with_pictures_of_the_maps() {
    let folder = puzzle("window-short");
    let answer = folder.run("explain level.toml --json -o v1.2.svg").json();
    assert_eq!((&answer["status"], &answer["blockers"]), (&json!("impossible"), &json!(["Eye"])));
    for map in ["watched", "never-watched", "arrival", "hides-body"] {
        assert!(folder.text(&format!("v1.2-{map}.svg")).contains("class=\"Heat\""), "{map}");
    }
}
