//! `skulker report`

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use skulker::check::check;
use skulker::hide::{self, HideError, RunOptions, Strategy, Trial};
use skulker::level::Level;
use skulker::rules::Margins;
use skulker_draw::ReportPage;
use skulker_files::Failure;

use super::explain::explained;
use super::options::BudgetOptions;
use super::report_written;
use crate::Outcome;
use crate::files::{Existing, LevelArguments, write_whole};
use crate::terminal::SlowProgress;

/// More agents than this are hard to follow.
const AGENTS_SHOWN: usize = 120;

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
        let hiding = level.observer.as_ref().map(|_| self.hiding(&level)).transpose();
        let hiding = hiding.map_err(|error| input.fault(None, error.into()))?;
        let explanation = level.player.as_ref().map(|_| explained(&level, &self.budget, Margins::default()));
        let explanation = explanation.transpose().map_err(|error| input.blame(error))?;
        let expectations = level.file.expect.as_ref().map(|_| {
            let bar = SlowProgress::start();
            check(&level, &self.budget.options(&|progress| bar.show("checking expectations", progress.spent)))
        });
        let expectations = expectations.transpose().map_err(|error| input.blame(error))?;

        let page = ReportPage {
            title: &self.level.path.file_name().unwrap_or_default().to_string_lossy(),
            level: &level,
            explanation: explanation.as_ref(),
            expectations: expectations.as_ref(),
            hiding: hiding.as_ref().map(|(trial, outcome)| (trial, outcome)),
        };
        write_whole(&self.output, page.to_html().as_bytes(), Existing::Replace)?;
        report_written(&self.output, json)?;
        Ok(Outcome::Yes)
    }

    fn hiding<'a>(&self, level: &'a Level) -> Result<(Trial<'a>, hide::Outcome), HideError> {
        let trial = Trial::new(level, self.agent_speed, None)?.thinned_to(AGENTS_SHOWN);
        let bar = SlowProgress::start();
        let show = |done| bar.show("hiding", done);
        let options = RunOptions { tracks: true, progress: Some(&show), ..RunOptions::default() };
        let outcome = trial.run(self.strategy, &options)?;
        Ok((trial, outcome))
    }
}
