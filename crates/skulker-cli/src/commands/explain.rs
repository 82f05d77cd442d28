//! `skulker explain`

use clap::Args;
use skulker::explain::explain;
use skulker::solve::{Progress, Solution, SolveOptions};
use skulker::wording::{proviso, sections_account, verdict};
use skulker_draw::GroundMap;
use skulker_files::Failure;

use super::print_account;
use crate::files::PictureFile;
use crate::options::{BudgetOptions, LevelArguments, MarginOptions};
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
        let margins = self.margins.margins();
        let explanation = {
            let bar = SlowProgress::start();
            let show = |progress: Progress| bar.show(progress.stage, progress.spent);
            let options = SolveOptions { margins, ..self.budget.options(&show) };
            explain(&level, &options).map_err(|error| input.blame(error))?
        };

        let mut lines = vec![verdict(&explanation.solution, proviso(margins))];
        if let Solution::Undecided { reason } = explanation.solution {
            lines.push(self.budget.advice(reason));
        }
        lines.extend(sections_account(&level, &explanation));
        let mut written = Vec::new();
        match (&self.output, &explanation.maps) {
            (Some(output), Some(maps)) => {
                lines.push(String::new());
                for map in GroundMap::ALL {
                    let file = output.with_suffix(map.name());
                    file.save(&map.picture(&level, maps))?;
                    written.push(file);
                }
            }
            (Some(_), None) => {
                terminal::warn(&["No maps were drawn: they need a longer --timeout.".to_owned()])
            }
            (None, _) => {}
        }
        if json { terminal::print_json(&explanation) } else { print_account(lines, written) }?;
        Ok(Outcome::from(&explanation.solution))
    }
}
