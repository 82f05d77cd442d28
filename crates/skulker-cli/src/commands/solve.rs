//! `skulker solve`

use std::time::Duration;

use clap::Args;
use skulker::level::{Level, limits};
use skulker::plan::{Event, EventKind};
use skulker::solve::{GaveUp, Progress, Solution, SolveOptions, solve};
use skulker_draw::level_picture;

use super::options::{MarginOptions, between};
use super::report_written;
use crate::failure::Failure;
use crate::files::{LevelArguments, PictureFile};
use crate::terminal::{SlowProgress, Units, takedown_count};
use crate::{Outcome, terminal};

const MOST_EFFORT: f64 = 1000.0;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    level: LevelArguments,
    /// Also draw the level and the plan, to a file ending in .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = PictureFile::parser())]
    output: Option<PictureFile>,
    #[command(flatten)]
    margins: MarginOptions,
    /// Multiplies the work that may be done before giving up
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = effort, allow_negative_numbers = true)]
    effort: f64,
    /// Stop after this long, with the best plan so far
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = timeout, allow_negative_numbers = true)]
    timeout: f64,
}

fn effort(text: &str) -> Result<f64, String> {
    between(text, 1e-6, MOST_EFFORT)
}

fn timeout(text: &str) -> Result<f64, String> {
    between(text, 0.001, limits::TIME_LIMIT)
}

impl Solve {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let (level, input) = self.level.open()?;
        let solution = {
            let bar = SlowProgress::start();
            let show = |progress: Progress| bar.show(progress.stage, progress.spent);
            let options = SolveOptions {
                margins: self.margins.margins(),
                effort: self.effort,
                timeout: Some(Duration::from_secs_f64(self.timeout)),
                progress: Some(&show),
                ..SolveOptions::default()
            };
            solve(&level, &options).map_err(|error| input.blame(error))?
        };
        let (outcome, plan) = match &solution {
            Solution::Solved { plan, .. } => (Outcome::Yes, Some(plan)),
            Solution::Impossible { .. } => (Outcome::No, None),
            Solution::Undecided { .. } => (Outcome::Undecided, None),
        };
        if let Some(output) = &self.output {
            output.save(&level_picture(&level, plan, None))?;
        }
        if json {
            terminal::print_json(&solution)?;
        } else {
            terminal::print_lines(&self.account(&level, &solution))?;
            self.output.iter().try_for_each(|output| report_written(output.path(), json))?;
        }
        Ok(outcome)
    }

    fn account(&self, level: &Level, solution: &Solution) -> Vec<String> {
        let proviso = self.margins.proviso();
        match solution {
            Solution::Solved { plan, takedowns_proven_least, interrupted } => {
                let proof = match (plan.takedowns().count(), takedowns_proven_least) {
                    (0, _) => "",
                    (_, true) => " (proven least)",
                    (_, false) => " (not proven least)",
                };
                let takedowns = takedown_count(plan) + proof;
                let mut lines =
                    vec![format!("Solved{proviso}: {takedowns}, arriving at {:.1} s.", plan.arrival())];
                lines.extend(plan.timeline(level).iter().map(|event| event_line(event, Units::of(level))));
                if *interrupted {
                    lines.push(
                        "The search was cut short. A longer --timeout may find a better plan.".to_owned(),
                    );
                }
                lines
            }
            Solution::Impossible { proof } => vec![format!("Impossible{proviso}. {proof}")],
            Solution::Undecided { reason } => {
                let more_time = format!("--timeout {}", (self.timeout * 4.0).clamp(30.0, limits::TIME_LIMIT));
                let flags = match reason {
                    GaveUp::Budget => {
                        format!("--effort {} {more_time}", (self.effort * 4.0).clamp(1.0, MOST_EFFORT))
                    }
                    GaveUp::Timeout | GaveUp::Cancelled => more_time,
                };
                vec![
                    format!("Undecided{proviso}. {reason}"),
                    format!("Try {flags}. A shorter `time_limit` in the level also leaves less to search."),
                ]
            }
        }
    }
}

fn event_line(event: &Event, units: Units) -> String {
    let what = match &event.kind {
        EventKind::Start => "start".to_owned(),
        EventKind::Wait { seconds } => format!("wait {seconds:.1} s"),
        EventKind::Takedown { guard } => format!("take down {guard}"),
        EventKind::Drop { guard, stashed: true } => format!("stash {guard}"),
        EventKind::Drop { guard, stashed: false } => format!("drop {guard}"),
        EventKind::Via { index } => format!("reach via point {}", index + 1),
        EventKind::Arrive => "arrive".to_owned(),
    };
    format!("{:7.1} s  {what} at {}", event.time, units.point(event.at))
}
