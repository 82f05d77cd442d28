//! `skulker explain`

use clap::Args;
use skulker::explain::{Explanation, explain};
use skulker::level::{Level, LevelError};
use skulker::rules::Margins;
use skulker::solve::{Solution, SolveOptions};
use skulker::wording::{sections, verdict};
use skulker_draw::GroundMap;
use skulker_files::Failure;

use super::options::{BudgetOptions, MarginOptions};
use crate::files::{LevelArguments, PictureFile};
use crate::terminal::SlowProgress;
use crate::{Outcome, terminal};

#[derive(Args)]
pub struct Explain {
    /// Also draw the four maps. For maps.png they are maps-watched.png and so on; .svg works too
    #[arg(short, long, value_name = "FILE", value_parser = PictureFile::parser())]
    output: Option<PictureFile>,
    #[command(flatten)]
    margins: MarginOptions,
    #[command(flatten)]
    budget: BudgetOptions,
    #[command(flatten)]
    level: LevelArguments,
}

impl Explain {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let (level, input) = self.level.open()?;
        let explanation =
            explained(&level, &self.budget, self.margins.margins()).map_err(|error| input.blame(error))?;

        let mut lines = vec![verdict(&explanation.solution, self.margins.proviso())];
        if let Solution::Undecided { reason } = explanation.solution {
            lines.push(self.budget.advice(reason));
        }
        for section in sections(&level, &explanation) {
            lines.extend([String::new(), section.title.to_owned()]);
            lines.extend(section.sentences.iter().map(|sentence| format!("  {sentence}")));
        }
        match (&self.output, &explanation.maps) {
            (Some(output), Some(maps)) => {
                lines.push(String::new());
                for map in GroundMap::ALL {
                    let file = output.with_suffix(map.name());
                    file.save(&map.picture(&level, maps))?;
                    lines.push(format!("Wrote {}", file.path().display()));
                }
            }
            (Some(_), None) => {
                terminal::warn(&["No maps were drawn: they need a longer --timeout.".to_owned()])
            }
            (None, _) => {}
        }
        if json { terminal::print_json(&explanation) } else { terminal::print_lines(&lines) }?;
        Ok(Outcome::from(&explanation.solution))
    }
}

/// Explains a level under a progress bar.
pub fn explained(level: &Level, budget: &BudgetOptions, margins: Margins) -> Result<Explanation, LevelError> {
    let bar = SlowProgress::start();
    explain(
        level,
        &SolveOptions { margins, ..budget.options(&|progress| bar.show(progress.stage, progress.spent)) },
    )
}
