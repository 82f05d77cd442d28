//! Opens a level by its path, whatever its format.

use std::path::Path;

use skulker::level::Level;
use skulker_import::{Format, ImportError, ImportOptions, import};

use crate::{Failure, Input};

/// A level, and where it came from.
#[derive(Clone, Debug)]
pub struct Opened {
    /// The level, checked and ready for play.
    pub level: Level,
    /// The file to blame for what is later found wrong with the level.
    pub input: Input,
    /// What an import left out or assumed, which bears on how far answers can be trusted.
    pub warnings: Vec<String>,
}

/// Imports another editor's file, or reads one of Skulker's own, which needs only the options' changes.
pub fn open_level(path: &Path, options: &ImportOptions) -> Result<Opened, Failure> {
    if Format::of(path).is_none() {
        return Input::read(path)?.open(&options.changes);
    }
    let imported = import(path, options).map_err(|error| blame_import(path, error))?;
    Ok(Opened { level: imported.level, input: Input::unread(path), warnings: imported.report.warnings() })
}

/// Lays an importer's error at the door of the file that it was given.
pub fn blame_import(path: &Path, error: ImportError) -> Failure {
    Input::unread(path).fault(None, Failure::new(error.cause, error.fix))
}
