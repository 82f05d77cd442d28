//! The arguments by which every command is given its level.

use std::path::{Path, PathBuf};

use clap::Args;
use skulker::geometry::Point;
use skulker::level::{Changes, Level};
use skulker_files::{Failure, Input, blame_import, open_level};
use skulker_import::{ImportOptions, Imported, import, levels_in, starter_mapping};

use super::values::point;
use crate::files::{STANDARD_INPUT, read_input, remember};
use crate::terminal;

/// One level, and how to read it.
#[derive(Args)]
pub struct LevelArguments {
    /// The level: TOML, JSON if its name ends in .json, or any file that `import` reads
    #[arg(value_name = "LEVEL")]
    pub path: PathBuf,
    #[command(flatten)]
    pub options: LevelOptions,
}

impl LevelArguments {
    /// The level, and the file to blame for what is later found wrong with it.
    pub fn open(&self) -> Result<(Level, Input), Failure> {
        self.options.open(&self.path)
    }
}

/// How to read levels. A command that takes several has these without [`LevelArguments`].
#[derive(Args)]
pub struct LevelOptions {
    /// A mapping, which says what the names in another editor's file mean
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    map: Option<PathBuf>,
    /// Which level to take from an LDtk project
    #[arg(long = "level", value_name = "NAME", help_heading = HEADING)]
    level_name: Option<String>,
    /// Start here instead
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true, help_heading = HEADING)]
    start: Option<Point>,
    /// End here instead
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true, help_heading = HEADING)]
    goal: Option<Point>,
    /// Leave out the shapes or the guard with this name; may be repeated
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    without: Vec<String>,
}

const HEADING: &str = "Reading the level";

impl LevelOptions {
    /// Reads a level of any format. What an import left out or assumed is told on standard error.
    pub fn open(&self, path: &Path) -> Result<(Level, Input), Failure> {
        let opened = if path == STANDARD_INPUT {
            read_input(path)?.open(&self.changes())
        } else {
            open_level(remember(path), &self.import_options()?)
        }?;
        terminal::warn(&opened.warnings);
        Ok((opened.level, opened.input))
    }

    pub fn import(&self, path: &Path) -> Result<Imported, Failure> {
        import(path, &self.import_options()?).map_err(|error| blame_import(path, error))
    }

    pub fn import_options(&self) -> Result<ImportOptions, Failure> {
        let mapping =
            self.map.as_deref().map(|path| read_input(path)?.mapping()).transpose()?.unwrap_or_default();
        Ok(ImportOptions { mapping, level: self.level_name.clone(), changes: self.changes() })
    }

    /// The names of a file's levels, or one `None` if there is no choice to make. A file that cannot be listed
    /// cannot be imported either, and its fault is told then.
    pub fn parts(&self, path: &Path) -> Vec<Option<String>> {
        match levels_in(path) {
            Ok(names) if names.len() > 1 && self.level_name.is_none() => {
                names.into_iter().map(Some).collect()
            }
            _ => vec![None],
        }
    }

    pub fn starter_mapping(&self, path: &Path) -> Result<String, Failure> {
        starter_mapping(path, self.level_name.as_deref()).map_err(|error| blame_import(path, error))
    }

    fn changes(&self) -> Changes {
        Changes { start: self.start, goal: self.goal, without: self.without.clone() }
    }
}
