//! Reads the files that are named on the command line, and remembers them so that no output replaces one.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use skulker_files::{Failure, Input};
use skulker_import::Format;

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

static READ: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn read_input(path: &Path) -> Result<Input, Failure> {
    if path == STANDARD_INPUT { Input::read_standard_input() } else { Input::read(remember(path)) }
}

pub fn remember(path: &Path) -> &Path {
    READ.lock().expect("no holder panics").extend(path.canonicalize());
    path
}

pub fn was_read(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| READ.lock().expect("no holder panics").contains(&real))
}

/// Whether the name has the ending of a level, ours or another editor's.
pub fn may_be_level(path: &Path) -> bool {
    let is_ours =
        |ending: &std::ffi::OsStr| ["toml", "json"].iter().any(|ours| ending.eq_ignore_ascii_case(ours));
    Format::of(path).is_some() || path.extension().is_some_and(is_ours)
}
