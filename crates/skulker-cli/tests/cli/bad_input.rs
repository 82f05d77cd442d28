//! What every command does with input that it cannot use.

use serde_json::json;

use crate::{Folder, ROOM};

#[test]
fn an_error_shows_the_file_the_line_the_text_and_a_fix() {
    let run = Folder::with_room("sped = 3\n").run("solve level.toml");
    for words in ["player.sped: unknown key", "level.toml:7:1", "7 | sped = 3", "did you mean `speed`?"] {
        run.assert_refused(words);
    }
    assert_eq!(run.out, "");
}

#[test]
fn with_json_an_error_is_also_one_json_value() {
    let folder = Folder::with_room("speed = -3\n");
    let run = folder.run("solve level.toml --json");
    let error = json!({
        "message": "player.speed: must be above 0, but is -3",
        "fix": "use a number above 0",
        "file": "level.toml", "line": 7, "column": 9,
    });
    assert_eq!((run.status, run.json()), (2, json!({ "error": error })));
    assert!(folder.run("solve --json").json()["error"]["message"].as_str().unwrap().contains("<LEVEL>"));
}

#[test]
fn a_file_that_is_missing_not_text_or_too_large_is_refused() {
    let folder = Folder::with(&[]);
    folder.run("solve absent.toml").assert_refused("cannot read absent.toml");
    folder.write("latin.toml", b"format = 1\n# caf\xe9\n");
    folder.run("solve latin.toml").assert_refused("latin.toml:2:6");
    folder.write("huge.toml", vec![b'\n'; (8 << 20) + 1]);
    folder.run("solve huge.toml").assert_refused("limit of 8 MiB");
}

#[test]
fn a_fault_in_a_very_long_line_is_quoted_briefly() {
    let corners = "[0, 0], ".repeat(20_000);
    let level = format!(r#"{{"format": 1, "bounds": [{corners}[1, 2, 3], {corners}[0, 0]]}}"#);
    let run = Folder::with(&[("LEVEL.JSON", &level)]).run("solve LEVEL.JSON");
    run.assert_refused("[1, 2, 3]");
    assert!(run.errors.len() < 1000);
    assert!(Folder::with_room(&format!("speed = \"{corners}\"")).run("solve level.toml").errors.len() < 2000);
}

#[test]
fn control_characters_in_a_file_do_not_reach_the_terminal() {
    let guard = "[[guard]]\nname = \"\\u001b[2J\u{9b}\u{202e}\"\nat = [1, 5]\n";
    let folder = Folder::with(&[
        ("twice.toml", &format!("{ROOM}{guard}{guard}")),
        ("once.toml", &format!("{ROOM}{guard}")),
    ]);
    let refused = folder.run("solve twice.toml").errors;
    let rejected = folder.pipe(r#"{"path": [[0, 2, 5], [4, 14, 5]]}"#, "verify once.toml -").out;
    for text in [refused, rejected] {
        assert!(text.contains(r"\u{1b}[2J") && !text.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{text}");
    }
}

#[test]
fn options_out_of_range_are_refused() {
    let folder = Folder::with_room("");
    for option in ["--slack -1", "--clearance nan", "--effort 0", "--timeout 1e300"] {
        folder.run(&format!("solve level.toml {option}")).assert_refused("expected a number from");
    }
}

#[test]
fn solving_needs_a_player() {
    let folder = Folder::with(&[("level.toml", "format = 1\nbounds = [[0, 0], [1, 0], [0, 1]]")]);
    folder.run("solve level.toml").assert_refused("level.toml: the level has no player");
}
