//! The level format and plans, through the public API.

mod detours;
mod errors;
mod format;
mod limits;
mod motion;
mod placement;
mod plans;
mod robustness;

use skulker::level::{Level, LevelError};

/// An empty room of 30 by 12, to which tests add tables.
const ROOM: &str = "format = 1\nbounds = [[0, 0], [30, 0], [30, 12], [0, 12]]\n";

fn room(tables: &str) -> Level {
    Level::from_toml(&format!("{ROOM}{tables}")).unwrap()
}

/// The error for the room with these tables, and the text that it points at.
fn refusal(tables: &str) -> (LevelError, String) {
    blame(&format!("{ROOM}{tables}"), Level::from_toml)
}

fn blame<T: std::fmt::Debug>(text: &str, parse: fn(&str) -> Result<T, LevelError>) -> (LevelError, String) {
    let error = parse(text).unwrap_err();
    assert!(!error.fix.is_empty(), "{error} comes with no fix");
    let culprit = error.span.clone().map_or("", |span| &text[span]).to_owned();
    (error, culprit)
}

/// A rectangular shape, as TOML.
fn block(kind: &str, [left, bottom, right, top]: [f64; 4]) -> String {
    format!(
        "[[{kind}]]\npolygon = [[{left}, {bottom}], [{right}, {bottom}], [{right}, {top}], [{left}, {top}]]\n"
    )
}

fn guard(keys: &str) -> String {
    format!("[[guard]]\nname = \"A\"\n{keys}\n")
}
