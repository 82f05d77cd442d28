//! `skulker import`

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use skulker_files::{Failure, level_text, refuse_editors_name};
use skulker_import::Report;

use super::{print_account, report_written};
use crate::files::{Existing, write_whole};
use crate::options::LevelOptions;
use crate::{Outcome, terminal};

#[derive(Args)]
pub struct Import {
    /// A file from Tiled, LDtk, Godot 4 or Inkscape, a Universal VTT map or a Moving AI grid
    file: PathBuf,
    /// The level to write: TOML, or JSON if its name ends in .json. Without it, only say what would be taken
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Instead, write a mapping to start from, which lists the names in the file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["output", "map"])]
    write_map: Option<PathBuf>,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    options: LevelOptions,
}

#[derive(Serialize)]
struct Account<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    report: &'a Report,
}

impl Import {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        if let Some(path) = &self.write_map {
            refuse_editors_name(path)?;
            self.write(path, &self.options.starter_mapping(&self.file)?)?;
            report_written(path, json)?;
            return Ok(Outcome::Yes);
        }
        let imported = self.options.import(&self.file)?;
        if let Some(path) = &self.output {
            self.write(path, &level_text(path, &imported.level.file)?)?;
        }
        if json {
            let file = self.output.as_ref().map(|path| path.display().to_string());
            terminal::print_json(&Account { file, report: &imported.report })?;
        } else {
            print_account(imported.report.lines(), &self.output)?;
        }
        Ok(Outcome::Yes)
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), Failure> {
        write_whole(path, text.as_bytes(), if self.force { Existing::Replace } else { Existing::Keep })
    }
}
