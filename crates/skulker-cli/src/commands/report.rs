//! `skulker report`

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use skulker::hide::Strategy;
use skulker_draw::{ReportOptions, report_html};
use skulker_files::Failure;

use super::report_written;
use crate::Outcome;
use crate::files::{Existing, write_whole};
use crate::options::{BudgetOptions, LevelArguments};
use crate::terminal::SlowProgress;

#[derive(Args)]
pub struct Report {
    /// The page to write, ending in .html
    #[arg(short, long, value_name = "FILE", value_parser = page_file())]
    output: PathBuf,
    #[command(flatten)]
    budget: BudgetOptions,
    /// In a level with an observer, how agents choose where to go
    #[arg(long, default_value = "foresight")]
    strategy: Strategy,
    /// In a level with an observer, the agents' speed as a multiple of its own
    #[arg(long, value_name = "FACTOR", default_value = "1", allow_negative_numbers = true)]
    agent_speed: f64,
    #[command(flatten)]
    level: LevelArguments,
}

/// The ending keeps a slip of the hand from overwriting the level.
fn page_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match path.extension() {
        Some(ending) if ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm") => Ok(path),
        _ => Err("the name must end in .html"),
    })
}

impl Report {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let (level, input) = self.level.open()?;
        let title = self.level.path.file_name().unwrap_or_default().to_string_lossy();
        let html = {
            let bar = SlowProgress::start();
            let options = ReportOptions {
                solve: self.budget.options(&|_| ()),
                strategy: self.strategy,
                agent_speed: self.agent_speed,
                progress: &|stage, done| bar.show(stage, done),
            };
            report_html(&title, &level, &options).map_err(|error| input.fault(None, error.into()))?
        };
        write_whole(&self.output, html.as_bytes(), Existing::Replace)?;
        report_written(&self.output, json)?;
        Ok(Outcome::Yes)
    }
}
