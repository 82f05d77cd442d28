//! Reading and refusing `[expect]` tables.

use skulker::level::{Level, LevelFile, Range, schema};

use crate::{ROOM, stored};

#[test]
fn expectations_survive_being_written_and_read() {
    for name in ["bugs/tower", "bugs/trivial"] {
        let file = LevelFile::from_toml(&stored(name)).unwrap();
        assert_eq!(LevelFile::from_json(&serde_json::to_string(&file).unwrap()).unwrap(), file);
    }
    let expect = LevelFile::from_toml(&stored("bugs/trivial")).unwrap().expect.unwrap();
    assert_eq!(expect.seconds, Some(Range { least: 8.0, most: 20.0 }));
    assert_eq!(schema()["properties"]["expect"]["properties"]["seconds"]["maxItems"], 2);
}

#[test]
fn mistakes_are_refused_by_name() {
    for (table, words) in [
        ("winable = true", "did you mean `winnable`?"),
        ("takedowns = [3, 1]", "expect.takedowns: the range runs down"),
        ("takedowns = [0.5, 1]", "whole numbers"),
        ("takedowns = 2", "[least, most]"),
        ("seconds = [1, 2, 3]", "takes 2 numbers, not 3"),
        ("seconds = [-1, 2]", "expect.seconds[0]: cannot be negative"),
        ("slack = nan", "expect.slack: NaN is not a finite number"),
        ("winnable = false\nslack = 1", "cannot be won"),
        ("safe = [{ name = 'nowhere' }]", "expect.safe[0]: a place needs exactly one"),
        ("safe = [{ at = [1, 1], polygon = [[0, 0], [1, 0], [1, 1]] }]", "exactly one"),
        ("safe = [{ polygon = [[0, 0], [1, 1], [2, 2]] }]", "encloses no area"),
        ("watched = [{ polygon = [[0, 0], [1, 1]] }]", "at least 3 points"),
        ("watched = [{ at = [1e11, 0] }]", "expect.watched[0].at"),
    ] {
        let error = Level::from_toml(&format!("{ROOM}[expect]\n{table}")).unwrap_err();
        let told = format!("{error}. {}", error.fix);
        assert!(told.contains(words) && error.span.is_some(), "{table}: {told}");
    }
}
