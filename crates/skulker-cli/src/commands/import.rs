//! `skulker import`

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use skulker::level::limits;
use skulker_files::Failure;
use skulker_import::{Report, level_to_toml};

use super::report_written;
use crate::files::{Existing, LevelOptions, write_whole};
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
            self.write(path, &self.options.starter_mapping(&self.file)?)?;
            report_written(path, json)?;
            return Ok(Outcome::Yes);
        }
        let imported = self.options.import(&self.file)?;
        if let Some(path) = &self.output {
            let level = &imported.level.file;
            let text = if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")) {
                serde_json::to_string(level).expect("a level can be written as JSON") + "\n"
            } else {
                level_to_toml(level)
            };
            if text.len() > limits::FILE_BYTES {
                let cause =
                    format!("the level's file would pass the limit of {} MiB", limits::FILE_BYTES >> 20);
                return Err(Failure::new(cause, "give the editor's file to other commands as it is"));
            }
            self.write(path, &text)?;
        }
        if json {
            let file = self.output.as_ref().map(|path| path.display().to_string());
            terminal::print_json(&Account { file, report: &imported.report })?;
        } else {
            terminal::print_lines(&imported.report.lines())?;
            self.output.iter().try_for_each(|path| report_written(path, json))?;
        }
        Ok(Outcome::Yes)
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), Failure> {
        if skulker_import::Format::of(path).is_some() {
            let cause =
                format!("{} has the name of an editor's file, which is never written to", path.display());
            return Err(Failure::new(cause, "choose a name that ends in .toml"));
        }
        write_whole(path, text.as_bytes(), if self.force { Existing::Replace } else { Existing::Keep })
    }
}
