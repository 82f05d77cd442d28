//! Reads a file that is named on the command line.

use std::path::Path;

use skulker_files::{Failure, Input};

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

pub fn read_input(path: &Path) -> Result<Input, Failure> {
    if path == STANDARD_INPUT { Input::read_standard_input() } else { Input::read(path) }
}
