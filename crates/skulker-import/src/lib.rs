//! Reads other editors' files as Skulker levels: Tiled, LDtk, Godot 4, SVG, Universal VTT and Moving AI.
//!
//! Each format is read into the same tree of named figures. A [`Mapping`], and a convention of names such as
//! `wall` and `guard`, say what they mean. Coordinates stay the editor's own, with y down.
//!
//! ```
//! use skulker_import::{ImportOptions, import};
//!
//! let imported = import("../../examples/import/tiled/vault.tmx".as_ref(), &ImportOptions::default())?;
//! assert_eq!(imported.level.guards[0].name, "Rounds");
//! println!("{}", imported.report.lines().join("\n"));
//! # Ok::<(), skulker_import::ImportError>(())
//! ```

mod build;
mod error;
mod files;
mod formats;
pub mod limits;
mod mapping;
mod report;
mod sketch;
mod toml_text;

use std::path::{Path, PathBuf};

use skulker::level::{Changes, Level};

pub use self::error::{ErrorKind, ImportError};
use self::files::Files;
pub use self::formats::Format;
pub use self::mapping::{Mapping, Role};
pub use self::report::{Defaulted, LeftOut, Report, Taken};
pub use self::toml_text::level_to_toml;

/// How to read a file.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// What the project's own names mean, and its defaults.
    pub mapping: Mapping,
    /// Which level to take from a file that holds several. Without it, the first.
    pub level: Option<String>,
    /// Another start or goal, and what to leave out.
    pub changes: Changes,
}

/// A level, and how it came about.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The level, checked and ready for play. Its `file` can be written out.
    pub level: Level,
    /// What was taken, left out and assumed.
    pub report: Report,
    /// Every file that was read, so that a change to a tile set or a scene can be noticed.
    pub sources: Vec<PathBuf>,
}

/// Reads a file in any [`Format`], and the files that it refers to.
pub fn import(path: &Path, options: &ImportOptions) -> Result<Imported, ImportError> {
    let mut files = Files::default();
    let sketch = formats::read(path, options.level.as_deref(), &mut files)?;
    let (level, report) = build::level(&sketch, options)?;
    Ok(Imported { level, report, sources: files.into_paths() })
}

/// The names by which [`ImportOptions::level`] picks a file's levels. Empty for a format with one level a file.
pub fn levels_in(path: &Path) -> Result<Vec<String>, ImportError> {
    formats::levels_in(path)
}

/// The text of a mapping file to start from, which lists the names that a file has.
pub fn starter_mapping(path: &Path, level: Option<&str>) -> Result<String, ImportError> {
    Ok(mapping::starter(&formats::read(path, level, &mut Files::default())?))
}
