//! Agents remaining against the length of path that the observer has walked.

use skulker::hide::{Outcome, Trial};

use crate::{Axis, Chart, Heading, Picture, Reading, Series};

/// Plots how many agents are still unseen as the observer walks, with a line for each outcome.
pub fn remaining_picture(trial: &Trial, outcomes: &[Outcome]) -> Picture {
    let series = |outcome: &Outcome| {
        let reading = |(tick, left): (usize, usize)| Reading::new(tick as f64 * trial.step(), left as f64);
        let readings = outcome.remaining().into_iter().enumerate().map(reading).collect();
        Series { name: outcome.strategy.to_string(), readings }
    };
    let chart = Chart {
        heading: Heading::new("Agents remaining", super::speed_note(trial)),
        x: Axis::new("length of path walked by the observer"),
        y: Axis::new("agents not yet seen").spanning(0.0, trial.starts().len() as f64),
        series: outcomes.iter().map(series).collect(),
        ..Chart::default()
    };
    chart.picture()
}
