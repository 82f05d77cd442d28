//! `skulker explore`

use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};
use skulker::explore::{Exploration, Run, Spread, Summary, Watch, explore};
use skulker::level::{Bodies, Level};
use skulker::plan::Plan;
use skulker::sweep::Measure;
use skulker_draw::{Picture, routes_picture, space_time_picture, spots_picture, traffic_picture};
use skulker_files::Failure;

use super::crowd::CrowdOptions;
use super::report_written;
use crate::files::{LevelArguments, PictureFile};
use crate::terminal::SlowProgress;
use crate::{Outcome, terminal};

/// Rarer orders than the first this many are only counted.
const ORDERS_SHOWN: usize = 8;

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
            (&self.space_time, |level, crowd| space_time_picture(level, best_plan(crowd), crowd.span)),
        ];
        let pictures = pictures.iter().filter_map(|(file, painter)| Some((file.as_ref()?, painter)));
        pictures.clone().try_for_each(|(file, painter)| file.save(&painter(&level, &crowd)))?;
        if json {
            terminal::print_json(&self.to_json(&crowd, &summary, elapsed))?;
        } else {
            terminal::print_lines(&account(&crowd, &summary, elapsed))?;
            pictures.map(|(file, _)| file.path()).try_for_each(|path| report_written(path, json))?;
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

/// Fewest take-downs, then earliest arrival.
fn best_plan(crowd: &Exploration) -> Option<&Plan> {
    let victims = |plan: &Plan| plan.takedowns().count();
    crowd.plans().min_by(|a, b| victims(a).cmp(&victims(b)).then(a.arrival().total_cmp(&b.arrival())))
}

fn account(crowd: &Exploration, summary: &Summary, elapsed: Duration) -> Vec<String> {
    let Summary { solved, runs, .. } = summary;
    let [rate, low, high] =
        [summary.success_rate, summary.confidence_interval[0], summary.confidence_interval[1]]
            .map(|share| share * 100.0);
    let spread =
        |spread: Spread, digits: usize| format!("{:.digits$} ± {:.digits$}", spread.mean, spread.deviation);
    let mut lines = vec![
        format!("{solved} of {runs} runs got through: {rate:.1}% (95% confidence: {low:.1}% to {high:.1}%)."),
        format!("  search   {}, sampling the first {:.1} s", crowd.options.method, crowd.span),
        format!("  nodes    {} a run, of at most {}", spread(summary.nodes, 0), crowd.options.nodes),
        format!(
            "  time     {} ms a run, {:.2} s in all",
            spread(summary.milliseconds, 2),
            elapsed.as_secs_f64()
        ),
    ];
    lines.extend(summary.arrival.map(|arrival| format!("  arrival  {} s", spread(arrival, 1))));
    lines.extend(
        crowd
            .spots
            .iter()
            .map(|spots| format!("  spots    {} safe, {} exposed", spots.safe.len(), spots.exposed.len())),
    );
    if summary.orders.is_empty() {
        lines.push(
            "That proves nothing. Try more --nodes or a longer --span, or ask `skulker solve`.".to_owned(),
        );
        return lines;
    }
    lines.push("Take-downs, in order:".to_owned());
    let (common, rare) = summary.orders.split_at(summary.orders.len().min(ORDERS_SHOWN));
    for order in common {
        let names = if order.guards.is_empty() { "(none)".to_owned() } else { order.guards.join(" > ") };
        lines.push(format!("  {:5.1}%  {names}", order.share * 100.0));
    }
    if !rare.is_empty() {
        let share: f64 = rare.iter().map(|order| order.share).sum();
        lines.push(format!("  {:5.1}%  ({} more)", share * 100.0, rare.len()));
    }
    lines
}
