//! `skulker explore`

use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};
use skulker::explore::{Exploration, Run, Summary, Watch, explore};
use skulker::level::{Bodies, Level};
use skulker::sweep::Measure;
use skulker::wording::exploration_account;
use skulker_draw::{Picture, routes_picture, space_time_picture, spots_picture, traffic_picture};
use skulker_files::Failure;

use super::print_account;
use crate::files::PictureFile;
use crate::options::{CrowdOptions, LevelArguments};
use crate::terminal::SlowProgress;
use crate::{Outcome, terminal};

const ADVICE: &str = "That proves nothing. Try more --nodes or a longer --span, or ask `skulker solve`.";

type Painter = fn(&Level, &Exploration) -> Picture;

#[derive(Args)]
pub struct Explore {
    #[command(flatten)]
    level: LevelArguments,
    /// With --json, give each winning run's plan
    #[arg(long)]
    plans: bool,
    /// Draw the winning routes, to a file ending in .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = PictureFile::parser())]
    output: Option<PictureFile>,
    /// Draw a heat map of where the winning routes go
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    heat: Option<PictureFile>,
    /// Draw the safe and exposed spots that were learned, if bodies may lie anywhere
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    spots: Option<PictureFile>,
    /// Draw the best of the routes with time as a third axis
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    space_time: Option<PictureFile>,
    #[command(flatten)]
    crowd: CrowdOptions,
}

impl Explore {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let (as_written, input) = self.level.open()?;
        let setup = self.crowd.setup(as_written.file.clone(), Measure::Explore)?;
        let level = if setup.file == as_written.file { as_written } else { setup.level()? };
        if self.spots.is_some() && level.rules.bodies != Bodies::Anywhere {
            let cause = "--spots has nothing to draw: spots are learned only where bodies may lie anywhere";
            return Err(Failure::new(cause, "add --set bodies=anywhere"));
        }
        let began = Instant::now();
        let crowd = {
            let bar = SlowProgress::start();
            let show = |share| bar.show("exploring", share);
            explore(&level, &setup.crowd, Watch { progress: Some(&show), cancel: None })
                .map_err(|error| input.blame(error))?
        };
        let (elapsed, summary) = (began.elapsed(), crowd.summary());

        let pictures: [(_, Painter); 4] = [
            (&self.output, routes_picture),
            (&self.heat, traffic_picture),
            (&self.spots, spots_picture),
            (&self.space_time, |level, crowd| space_time_picture(level, crowd.best_plan(), crowd.span)),
        ];
        let pictures = pictures.iter().filter_map(|(file, painter)| Some((file.as_ref()?, painter)));
        pictures.clone().try_for_each(|(file, painter)| file.save(&painter(&level, &crowd)))?;
        if json {
            terminal::print_json(&self.to_json(&crowd, &summary, elapsed))?;
        } else {
            let mut lines = exploration_account(&crowd, &summary, elapsed);
            if summary.solved == 0 {
                lines.push(ADVICE.to_owned());
            }
            print_account(lines, pictures.map(|(file, _)| file))?;
        }
        Ok(if summary.solved > 0 { Outcome::Yes } else { Outcome::Undecided })
    }

    fn to_json(&self, crowd: &Exploration, summary: &Summary, elapsed: Duration) -> Value {
        let run = |run: &Run| {
            let mut row = json!({ "solved": run.plan.is_some(), "nodes": run.nodes, "samples": run.samples });
            if let Some(plan) = run.plan.as_ref().filter(|_| self.plans) {
                row["plan"] = json!(plan);
            }
            row
        };
        json!({
            "status": if summary.solved > 0 { "solved" } else { "undecided" },
            "runs": crowd.runs.iter().map(run).collect::<Value>(),
            "summary": summary,
            "options": crowd.options,
            "span": crowd.span,
            "spots": crowd.spots,
            "timing": { "seconds": elapsed.as_secs_f64(), "run_milliseconds": summary.milliseconds },
        })
    }
}
