//! Opens a level by its path, whatever its format, and gives the text to save one as.

use std::path::Path;

use skulker::level::{Level, LevelFile, limits};
use skulker_import::{Format, ImportError, ImportOptions, import, level_to_toml};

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

/// What a level's file of this name should hold: JSON if the name ends in `.json`, otherwise TOML.
pub fn level_text(path: &Path, level: &LevelFile) -> Result<String, Failure> {
    refuse_editors_name(path)?;
    let text = if Input::unread(path).is_json() {
        serde_json::to_string(level).expect("a level can be written as JSON") + "\n"
    } else {
        level_to_toml(level)
    };
    if text.len() > limits::FILE_BYTES {
        let cause = format!("the level's file would pass the limit of {} MiB", limits::FILE_BYTES >> 20);
        return Err(Failure::new(cause, "simplify it, or use it without saving it"));
    }
    Ok(text)
}

/// Keeps Skulker's own text out of a file that would be read as another editor's, or that is one.
pub fn refuse_editors_name(path: &Path) -> Result<(), Failure> {
    if Format::of(path).is_some() {
        let cause = format!("{} has the name of an editor's file, which is never written to", path.display());
        return Err(Failure::new(cause, "choose a name that ends in .toml"));
    }
    Ok(())
}
