//! `skulker check`

mod cases;
mod junit;
mod printing;

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;
use skulker::batch::side_by_side;
use skulker::check::Verdict;
use skulker_files::Failure;

use self::cases::{Case, Ending, Tested};
use crate::files::{Existing, results_file, write_whole};
use crate::options::{BudgetOptions, LevelOptions};
use crate::terminal::SlowProgress;
use crate::{Outcome, terminal};

#[derive(Args)]
pub struct Check {
    /// Levels, and folders to search for levels
    #[arg(value_name = "LEVEL-OR-FOLDER", required = true)]
    paths: Vec<PathBuf>,
    /// Also write the results as JUnit XML, for a CI service to show
    #[arg(long, value_name = "FILE", value_parser = results_file())]
    junit: Option<PathBuf>,
    /// List the expectations that pass, too
    #[arg(short, long)]
    verbose: bool,
    /// How many levels to check at once [default, and at most: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    #[command(flatten)]
    budget: BudgetOptions,
    #[command(flatten)]
    reading: LevelOptions,
}

impl Check {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let results = self.test_all(&cases::find(&self.paths, &self.reading)?);
        let outcome = outcome(&results).ok_or_else(|| {
            let skipped = skulker::wording::count(results.len(), "file");
            Failure::new(
                format!("there is no level to check; {skipped} skipped"),
                "name a level, or a folder that holds some",
            )
        })?;
        for result in &results {
            if let Ending::Broken(failure) = &result.ending {
                terminal::print_failure(failure);
            }
        }
        if let Some(path) = &self.junit {
            write_whole(path, junit::xml(&results).as_bytes(), Existing::Replace)?;
        }
        if json {
            terminal::print_json(&printing::json(&results, outcome))?;
        } else {
            terminal::print_lines(&printing::lines(&results, self.verbose))?;
        }
        Ok(outcome)
    }

    fn test_all(&self, cases: &[Case]) -> Vec<Tested> {
        let (done, bar) = (AtomicUsize::new(0), SlowProgress::start());
        let show = || bar.show("checking levels", done.load(Ordering::Relaxed) as f64 / cases.len() as f64);
        side_by_side(cases, self.jobs, |case| {
            let tested = case.test(&self.reading, &self.budget.options(&|_| show()));
            done.fetch_add(1, Ordering::Relaxed);
            show();
            tested
        })
    }
}

/// Bad input outranks a failure, which outranks a doubt. `None` if every file was skipped.
fn outcome(results: &[Tested]) -> Option<Outcome> {
    let mut worst = None;
    for result in results {
        match &result.ending {
            Ending::Broken(_) => return Some(Outcome::BadInput),
            Ending::Checked(report) => worst = worst.max(Some(report.verdict())),
            Ending::Skipped(_) => {}
        }
    }
    worst.map(|verdict| match verdict {
        Verdict::Passed => Outcome::Yes,
        Verdict::Undecided => Outcome::Undecided,
        Verdict::Failed => Outcome::No,
    })
}
