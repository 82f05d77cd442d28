//! Reads the files that are named on the command line, and remembers them so that no output replaces one.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use skulker_files::{Failure, Input};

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
