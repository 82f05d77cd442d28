//! Writes the files that commands are asked for.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
pub use skulker_files::Existing;
use skulker_files::Failure;

use super::input::was_read;
use super::may_be_level;
use crate::signals::uninterrupted;

pub fn write_whole(path: &Path, contents: &[u8], existing: Existing) -> Result<(), Failure> {
    if was_read(path) {
        let cause = format!("{} is an input of this command, and would be lost", path.display());
        return Err(Failure::new(cause, "choose another name for the output"));
    }
    uninterrupted(|| skulker_files::write_whole(path, contents, existing))
}

/// The name of a table of results. With the name forgotten, the level that comes next would be taken for it.
pub fn results_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if may_be_level(&path) { Err("that is a name for a level, not for results") } else { Ok(path) }
    })
}
