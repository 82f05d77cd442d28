//! The results of `skulker hide` as JSON and CSV.

use serde::{Serialize, Serializer};
use skulker::geometry::Point;
use skulker::hide::{Outcome, Trial};
use skulker_files::Failure;

use crate::terminal;

/// Strategies' names and numbers are all that it holds, so nothing needs quoting.
pub fn csv(trial: &Trial, outcomes: &[Outcome], with_tracks: bool) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    let mut write = || -> csv::Result<()> {
        if with_tracks {
            writer.write_record(["strategy", "agent", "hidden_ticks", "tick", "x", "y"])?;
            for Outcome { strategy, tracks, hidden_ticks, .. } in outcomes {
                for (agent, (track, hidden)) in (1..).zip(tracks.iter().zip(hidden_ticks)) {
                    for (tick, at) in track.iter().enumerate() {
                        writer.serialize((strategy.name(), agent, hidden, tick, at.x, at.y))?;
                    }
                }
            }
        } else {
            writer
                .write_record(["x", "y"].into_iter().chain(outcomes.iter().map(|it| it.strategy.name())))?;
            for (agent, start) in trial.starts().iter().enumerate() {
                let hidden: Vec<u32> = outcomes.iter().map(|outcome| outcome.hidden_ticks[agent]).collect();
                writer.serialize((start.x, start.y, hidden))?;
            }
        }
        Ok(())
    };
    write().expect("memory takes any record");
    writer.into_inner().expect("memory takes any record")
}

pub fn print_json(trial: &Trial, outcomes: &[Outcome]) -> Result<(), Failure> {
    let strategies: Vec<Report> = outcomes.iter().map(|outcome| Report::new(trial, outcome)).collect();
    match &strategies[..] {
        [one] => terminal::print_json(one),
        _ => terminal::print_json(&SideBySide { ticks: trial.watchers().len(), strategies }),
    }
}

#[derive(Serialize)]
struct SideBySide<'a> {
    ticks: usize,
    strategies: Vec<Report<'a>>,
}

#[derive(Serialize)]
struct Report<'a> {
    strategy: &'static str,
    ticks: usize,
    stride: f64,
    cell: f64,
    survivors: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    safe_share: Option<f64>,
    #[serde(serialize_with = "agents")]
    agents: (&'a [Point], &'a Outcome),
}

impl<'a> Report<'a> {
    fn new(trial: &'a Trial, outcome: &'a Outcome) -> Self {
        Self {
            strategy: outcome.strategy.name(),
            ticks: outcome.ticks,
            stride: trial.stride(),
            cell: trial.grid().cell,
            survivors: outcome.survivors(),
            safe_share: trial.safe_share(outcome),
            agents: (trial.starts(), outcome),
        }
    }
}

#[derive(Serialize)]
struct Agent {
    start: [f64; 2],
    hidden_ticks: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    track: Option<Vec<[f64; 2]>>,
}

/// One at a time, since there may be millions.
fn agents<S: Serializer>((starts, outcome): &(&[Point], &Outcome), serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(starts.iter().enumerate().map(|(agent, start)| Agent {
        start: start.to_array(),
        hidden_ticks: outcome.hidden_ticks[agent],
        track: outcome.tracks.get(agent).map(|track| track.iter().map(Point::to_array).collect()),
    }))
}
