//! `skulker draw`

use std::path::PathBuf;

use clap::Args;
use skulker_draw::level_picture;
use skulker_files::Failure;

use super::report_written;
use crate::Outcome;
use crate::files::{PictureFile, read_input};
use crate::options::{LevelArguments, values::seconds};

#[derive(Args)]
pub struct Draw {
    #[command(flatten)]
    level: LevelArguments,
    /// A plan to draw on it, as `solve --json` prints one; - reads standard input
    #[arg(long)]
    plan: Option<PathBuf>,
    /// Show the guards, and the player, as they are at this time
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    at: Option<f64>,
    /// The picture to write, ending in .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = PictureFile::parser())]
    output: PictureFile,
}

impl Draw {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let (level, _) = self.level.open()?;
        let plan = self.plan.map(|path| read_input(&path)?.plan()).transpose()?;
        self.output.save(&level_picture(&level, plan.as_ref(), self.at))?;
        report_written(self.output.as_ref(), json)?;
        Ok(Outcome::Yes)
    }
}
