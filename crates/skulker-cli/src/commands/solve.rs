//! `skulker solve`

use clap::Args;
use skulker::level::Level;
use skulker::solve::{Progress, Solution, SolveOptions, solve};
use skulker::wording::solution_account;
use skulker_draw::level_picture;
use skulker_files::Failure;

use super::print_account;
use crate::files::PictureFile;
use crate::options::{BudgetOptions, LevelArguments, MarginOptions};
use crate::terminal::SlowProgress;
use crate::{Outcome, terminal};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    level: LevelArguments,
    /// Also draw the level and the plan, to a file ending in .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = PictureFile::parser())]
    output: Option<PictureFile>,
    #[command(flatten)]
    margins: MarginOptions,
    #[command(flatten)]
    budget: BudgetOptions,
}

impl Solve {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let (level, input) = self.level.open()?;
        let solution = {
            let bar = SlowProgress::start();
            let show = |progress: Progress| bar.show(progress.stage, progress.spent);
            let options = SolveOptions { margins: self.margins.margins(), ..self.budget.options(&show) };
            solve(&level, &options).map_err(|error| input.blame(error))?
        };
        let plan = if let Solution::Solved { plan, .. } = &solution { Some(plan) } else { None };
        if let Some(output) = &self.output {
            output.save(&level_picture(&level, plan, None))?;
        }
        if json {
            terminal::print_json(&solution)?;
        } else {
            print_account(self.account(&level, &solution), &self.output)?;
        }
        Ok(Outcome::from(&solution))
    }

    fn account(&self, level: &Level, solution: &Solution) -> Vec<String> {
        let mut lines = solution_account(level, solution, self.margins.margins());
        match solution {
            Solution::Solved { interrupted: true, .. } => {
                lines.push("The search was cut short. A longer --timeout may find a better plan.".to_owned());
            }
            Solution::Solved { .. } | Solution::Impossible { .. } => {}
            Solution::Undecided { reason } => lines.push(self.budget.advice(*reason)),
        }
        lines
    }
}
