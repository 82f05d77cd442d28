//! `skulker hide`

mod report;

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use skulker::hide::{HideError, RunOptions, Strategy, Trial, Weights};
use skulker::wording::hiding_account;
use skulker_draw::{longevity_picture, remaining_picture, tracked_sample, tracks_picture};
use skulker_files::Failure;

use super::print_account;
use crate::Outcome;
use crate::files::{Existing, PictureFile, read_input, read_points, results_file, write_whole};
use crate::options::LevelArguments;
use crate::terminal::SlowProgress;

#[derive(Args)]
pub struct Hide {
    #[command(flatten)]
    level: LevelArguments,
    /// How agents choose where to go; `all` sets the five side by side
    #[arg(long, default_value = "foresight", value_parser = strategies())]
    strategy: Strategies,
    /// The agents' speed, as a multiple of the observer's
    #[arg(long, value_name = "FACTOR", default_value = "1", allow_negative_numbers = true)]
    agent_speed: f64,
    /// The side of a grid cell [default: under a third of a stride]
    #[arg(long, value_name = "DISTANCE", allow_negative_numbers = true)]
    cell: Option<f64>,
    /// A CSV file of starts, with the columns x and y [default: each free cell unseen at tick 0]
    #[arg(long, value_name = "POINTS.csv")]
    agents: Option<PathBuf>,
    /// Use only this many of the agents, evenly spread
    #[arg(long, value_name = "COUNT", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    sample: Option<usize>,
    /// Centering's weights for the nearest edge, the furthest edge and the nearest vertex [default: 1,0.5,0.2]
    #[arg(long, value_name = "A,B,C", value_parser = weights, allow_hyphen_values = true)]
    weights: Option<Weights>,
    /// Agents keep this far apart where they safely can; `optimal` ignores it
    #[arg(long, value_name = "DISTANCE", default_value = "0", allow_negative_numbers = true)]
    spacing: f64,
    /// Give each agent's place at each tick, in --json and --csv
    #[arg(long)]
    tracks: bool,
    /// Write a row for each agent, or with --tracks for each agent and tick
    #[arg(long, value_name = "FILE", value_parser = results_file())]
    csv: Option<PathBuf>,
    /// Plot the agents remaining against the observer's path, to a file ending in .svg or .png
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    plot: Option<PictureFile>,
    /// Draw how long an agent lasts from each cell; of `all`, optimal is drawn
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser(), conflicts_with_all = ["agents", "sample"])]
    longevity: Option<PictureFile>,
    /// Draw some agents' tracks and the shadow; of `all`, foresight is drawn
    #[arg(short, long, value_name = "FILE", value_parser = PictureFile::parser())]
    output: Option<PictureFile>,
    /// The tick that --output shows [default: the last]
    #[arg(long, value_name = "TICK", requires = "output")]
    at: Option<usize>,
}

#[derive(Clone)]
struct Strategies(Vec<Strategy>);

fn strategies() -> impl TypedValueParser<Value = Strategies> {
    PossibleValuesParser::new(Strategy::ALL.map(Strategy::name).into_iter().chain(["all"]))
        .map(|name| Strategies(name.parse().map_or(Strategy::ALL.into(), |one| vec![one])))
}

fn weights(text: &str) -> Result<Weights, &'static str> {
    let numbers: Result<Vec<f64>, _> = text.split(',').map(|number| number.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[nearest_edge, furthest_edge, nearest_vertex]) => {
            Ok(Weights { nearest_edge, furthest_edge, nearest_vertex })
        }
        _ => Err("expected three numbers with commas between, such as 1,0.5,0.2"),
    }
}

impl Hide {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        if self.tracks && !json && self.csv.is_none() {
            return Err(Failure::new(
                "--tracks has nowhere to go",
                "add --json or --csv, or draw tracks with -o",
            ));
        }
        let (level, level_input) = self.level.open()?;
        let agents_input = self.agents.as_deref().map(read_input).transpose()?;
        let blame = |error: HideError| match (error, &agents_input) {
            (HideError::Level(error), _) => level_input.blame(error),
            (error @ HideError::Misplaced { .. }, Some(input)) => input.fault(None, error.into()),
            (error, _) => error.into(),
        };
        let most = self.sample.unwrap_or(usize::MAX);
        let trial = match &agents_input {
            Some(input) => Trial::with_agents(&level, self.agent_speed, self.cell, read_points(input)?),
            None => Trial::sampled(&level, self.agent_speed, self.cell, most),
        };
        let trial = trial.map_err(blame)?.thinned_to(most);
        let last = trial.watchers().len() - 1;
        if let Some(tick) = self.at.filter(|&tick| tick > last) {
            return Err(Failure::new(
                format!("there is no tick {tick}"),
                format!("choose one from 0 to {last}"),
            ));
        }

        // Optimal goes first, since it is the one that may find the grid too large.
        let outcomes = self.strategy.0.iter().rev().map(|&strategy| {
            let bar = SlowProgress::start();
            trial.run(strategy, &self.run_options(&|done| bar.show(strategy, done)))
        });
        let mut outcomes = outcomes.collect::<Result<Vec<_>, _>>().map_err(blame)?;
        outcomes.reverse();

        if let Some(file) = &self.csv {
            write_whole(file, &report::csv(&trial, &outcomes, self.tracks), Existing::Replace)?;
        }
        if let Some(file) = &self.plot {
            file.save(&remaining_picture(&trial, &outcomes))?;
        }
        if let Some(file) = &self.longevity {
            file.save(&longevity_picture(&trial, &outcomes[outcomes.len() - 1]))?;
        }
        if let Some(file) = &self.output {
            let strategy = if let [one] = self.strategy.0[..] { one } else { Strategy::Foresight };
            let bar = SlowProgress::start();
            let show = |done| bar.show("tracking", done);
            let (few, outcome) =
                tracked_sample(trial.clone(), strategy, &self.run_options(&show)).map_err(blame)?;
            file.save(&tracks_picture(&few, &outcome, self.at.unwrap_or(last)))?;
        }

        if json {
            report::print_json(&trial, &outcomes)?;
        } else {
            let pictures =
                [&self.plot, &self.longevity, &self.output].into_iter().flatten().map(AsRef::as_ref);
            print_account(
                hiding_account(&trial, &outcomes),
                self.csv.as_deref().into_iter().chain(pictures),
            )?;
        }
        Ok(Outcome::Yes)
    }

    fn run_options<'a>(&self, progress: &'a (dyn Fn(f64) + Sync)) -> RunOptions<'a> {
        let (tracks, weights, spacing) = (self.tracks, self.weights.unwrap_or_default(), self.spacing);
        RunOptions { tracks, weights, spacing, cancel: None, progress: Some(progress) }
    }
}
