//! `skulker verify`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use skulker::rules::{Violation, verify};
use skulker::wording::verification;
use skulker_files::Failure;

use crate::files::read_input;
use crate::options::{LevelArguments, MarginOptions};
use crate::{Outcome, terminal};

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    level: LevelArguments,
    /// The plan, as `solve --json` prints one; - reads standard input
    plan: PathBuf,
    #[command(flatten)]
    margins: MarginOptions,
}

#[derive(Serialize)]
struct Verdict<'a> {
    valid: bool,
    #[serde(flatten)]
    violation: Option<&'a Violation>,
}

impl Verify {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let (level, input) = self.level.open()?;
        let plan = read_input(&self.plan)?.plan()?;
        let verdict = verify(&level, &plan, self.margins.margins()).map_err(|error| input.blame(error))?;
        if json {
            terminal::print_json(&Verdict { valid: verdict.is_ok(), violation: verdict.as_ref().err() })?;
        } else {
            terminal::print_lines(&[verification(&plan, verdict.as_ref().err(), self.margins.margins())])?;
        }
        Ok(if verdict.is_ok() { Outcome::Yes } else { Outcome::No })
    }
}
