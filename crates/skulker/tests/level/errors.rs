//! Each mistake is named, pointed at, and comes with a way out.

use skulker::level::Level;

use crate::{ROOM, blame, guard, refusal};

const PLAYER: &str = "[player]\nstart = [1, 1]\ngoal = [9, 1]\n";

#[test]
fn a_mistake_is_told_with_its_path_and_its_text() {
    let standing = |keys: &str| guard(&format!("at = [5, 5]\n{keys}"));
    for (tables, message, culprit) in [
        (format!("{PLAYER}speed = -3"), "player.speed: must be above 0, but is -3", "-3"),
        (format!("{PLAYER}radius = -1"), "player.radius: cannot be negative, but is -1", "-1"),
        (format!("{PLAYER}reach = nan"), "player.reach: NaN is not a finite number", "nan"),
        (format!("{PLAYER}speed = \"3\""), "player.speed: found the text \"3\", expected a number", "\"3\""),
        (format!("{PLAYER}via = [3, 4]"), "player.via[0]: found the number `3`, expected [x, y]", "3"),
        (format!("{PLAYER}via = [[3, inf]]"), "player.via[0]: inf is not a finite number", "[3, inf]"),
        ("[player]\nstart = [1, 1]".into(), "player: missing key `goal`", "[player]"),
        (
            "[rules]\nwitnesses = 1".into(),
            "rules.witnesses: found the number `1`, expected true or false",
            "1",
        ),
        ("[rules]\nbodies = true".into(), "rules.bodies: expected a word in quotes", "true"),
        ("[wall]\npolygon = []".into(), "wall: found a table, expected a list", "[wall]"),
        (
            "[[wall]]\npolygon = [[1, 1], [2, 2]]".into(),
            "wall[0].polygon: a polygon needs at least 3 points, and this has 2",
            "[[1, 1], [2, 2]]",
        ),
        (guard("at = [1, 2, 3]"), "guard[0].at: [x, y] takes 2 numbers, not 3", "[1, 2, 3]"),
        (guard("at = [1]"), "guard[0].at: [x, y] takes 2 numbers, not 1", "[1]"),
        (guard(""), "guard[0]: missing key `at`", "[[guard]]"),
        (standing("") + &standing(""), "guard[1].name: guard[0] is also called \"A\"", "\"A\""),
        (standing("fov = 400"), "guard[0].fov: 400 is too large", "400"),
        (standing("range = 1e300"), "guard[0].range: 1e300 is too large", "1e300"),
        (
            standing("cone = \"triangle\"\nfov = 180"),
            "guard[0].fov: a triangle cannot be 180 degrees wide",
            "180",
        ),
        (
            standing("patrol = [{ wait = -1 }]"),
            "guard[0].patrol[0].wait: cannot be negative, but is -1",
            "-1",
        ),
        (
            standing("patrol = [{ look = 9, wait = 1 }]"),
            "guard[0].patrol[0]: a step has exactly one of",
            "{ look = 9, wait = 1 }",
        ),
        (
            standing("speed = 0\npatrol = [{ go = [9, 5] }]"),
            "guard[0].speed: guard \"A\" cannot follow its patrol",
            "0",
        ),
        (guard("track = []"), "guard[0].track[0]: a track must start at t = 0", "[]"),
        (guard("track = [[1, 5, 5, 0]]"), "guard[0].track[0]: a track must start at t = 0", "[1, 5, 5, 0]"),
        (
            guard("track = [[0, 5, 5, 0], [2, 5, 5, 9], [2, 6, 5, 9]]"),
            "guard[0].track[2]: times must rise, but 2 follows 2",
            "[2, 6, 5, 9]",
        ),
        ("[observer]\npath = [[1, 1], [2, 1]]\nstep = 0".into(), "observer.step: must be above 0", "0"),
        ("[rules]\ntime_limit = .5".into(), "not valid TOML", ""),
    ] {
        let (error, text) = refusal(&tables);
        assert!(error.to_string().starts_with(message), "got: {error}\nwanted: {message}");
        assert_eq!(text, culprit, "{error}");
    }
}

#[test]
fn a_misspelling_suggests_the_right_word() {
    for (tables, culprit, fix) in [
        (format!("{PLAYER}sped = 3"), "sped", "did you mean `speed`?"),
        (format!("{PLAYER}goalRadius = 3"), "goalRadius", "did you mean `goal_radius`?"),
        ("[[walls]]".into(), "walls", "did you mean `wall`?"),
        (guard("FOV = 3"), "FOV", "did you mean `fov`?"),
        (guard("patrol = [{ goto = [1, 1] }]"), "goto", "did you mean `go`?"),
        (guard("cone = \"triangel\""), "\"triangel\"", "did you mean \"triangle\"?"),
        ("[rules]\nbodies = \"melt\"".into(), "\"melt\"", "write one of \"vanish\", \"stash\", \"anywhere\""),
        ("[[wall]]\nheight = 2".into(), "height", "remove it; the keys here are name, polygon"),
    ] {
        let (error, text) = refusal(&tables);
        assert_eq!((text.as_str(), error.fix.as_str()), (culprit, fix));
    }
}

#[test]
fn a_value_of_the_wrong_kind_is_told_what_it_should_be() {
    let fix = |line| refusal(&format!("{PLAYER}{line}")).0.fix;
    assert_eq!(fix("speed = \"fast\""), "write a number here. Top speed, in units a second.");
    assert!(fix("speed =\u{a0}3").starts_with("retype it with plain spaces"));
}

#[test]
fn a_key_in_the_wrong_table_is_sent_to_the_right_one() {
    assert!(
        refusal(&format!("{PLAYER}time_limit = 9")).0.fix.starts_with("`time_limit` belongs under [rules]")
    );
    assert!(refusal(&format!("{PLAYER}bounds = []")).0.fix.starts_with("`bounds` belongs at the top level"));
}

#[test]
fn a_newer_format_is_refused_as_such_whatever_else_it_holds() {
    let newer = ROOM.replace("format = 1", "format = 2");
    for (error, culprit) in [
        blame(&newer, Level::from_toml),
        blame(&format!("alarm = true\n{newer}"), Level::from_toml),
        blame(r#"{"bounds": "round", "format": 2}"#, Level::from_json),
    ] {
        assert_eq!(error.cause, "format 2 is newer than this Skulker, which reads format 1");
        assert_eq!(culprit, "2");
    }
}

#[test]
fn json_errors_have_spans_too() {
    for (rest, message, culprit) in [
        (r#""rules": {"time_limt": 5}}"#, "rules.time_limt: unknown key", "time_limt"),
        (r#""rules": {"time_limit": -5.0}}"#, "rules.time_limit: must be above 0", "-5.0"),
        (r#""rules": {"bodies": 7}}"#, "rules.bodies: expected a word in quotes", "7"),
        (
            r#""guard": [{"name": "é", "at": [50, 1]}]}"#,
            "guard[0].at: guard \"é\" is outside the bounds",
            "[50, 1]",
        ),
        (r#""rules": {"time_limit": NaN}}"#, "not valid JSON: expected value", "N"),
        (r#""rules": {}} x"#, "not valid JSON: trailing characters", "x"),
    ] {
        let text = format!("\u{feff}{{\"format\": 1,\r\n\"bounds\": [[0, 0], [9, 0], [0, 9]],\r\n{rest}");
        let (error, text) = blame(&text, Level::from_json);
        assert!(error.to_string().starts_with(message), "got: {error}\nwanted: {message}");
        assert_eq!(text, culprit);
    }
}

#[test]
fn an_outline_must_enclose_something() {
    let cause = |bounds| blame(&format!("format = 1\nbounds = {bounds}"), Level::from_toml).0.cause;
    assert_eq!(cause("[[1, 1], [1, 1], [1, 1]]"), "the outline has no size");
    assert_eq!(cause("[[1, 1], [2, 2], [3, 3]]"), "the level has no open ground");
}
