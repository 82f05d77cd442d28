//! How a run is asked for, and what comes of it.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::geometry::Point;
use crate::hide::{HideError, Strategy, Weights};

/// The less common choices for [`Trial::run`](super::Trial::run).
#[derive(Clone, Copy, Default)]
pub struct RunOptions<'a> {
    /// Whether to record where each agent is at each tick.
    pub tracks: bool,
    /// For [`Strategy::Centering`].
    pub weights: Weights,
    /// The distance that agents try to keep between them. The optimal strategy ignores it.
    pub spacing: f64,
    /// Stops the run when raised.
    pub cancel: Option<&'a AtomicBool>,
    /// Is told the share of the run that is done.
    pub progress: Option<&'a (dyn Fn(f64) + Sync)>,
}

impl RunOptions<'_> {
    pub(in crate::hide) fn report(&self, done: f64) -> Result<(), HideError> {
        self.progress.inspect(|progress| progress(done));
        if self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(HideError::Cancelled)
        } else {
            Ok(())
        }
    }
}

/// How the agents of a trial fared by one strategy. Lists are in the order of the trial's starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// How they chose.
    pub strategy: Strategy,
    /// The number of ticks, counting tick 0.
    pub ticks: usize,
    /// For each agent, the ticks before it is first seen. It is `ticks` for one that never is.
    pub hidden_ticks: Vec<u32>,
    /// For each agent, its start and then its place at each further tick at which it is hidden. Empty unless
    /// tracks were asked for.
    pub tracks: Vec<Vec<Point>>,
}

impl Outcome {
    /// The number of agents that are never seen.
    pub fn survivors(&self) -> usize {
        self.hidden_ticks.iter().filter(|&&hidden| hidden as usize == self.ticks).count()
    }

    /// The share of agents that are never seen, or 0 if there are no agents.
    pub fn survival(&self) -> f64 {
        self.survivors() as f64 / self.hidden_ticks.len().max(1) as f64
    }

    /// The mean of `hidden_ticks`, or 0 if there are no agents.
    pub fn mean_hidden_ticks(&self) -> f64 {
        self.hidden_ticks.iter().map(|&hidden| f64::from(hidden)).sum::<f64>()
            / self.hidden_ticks.len().max(1) as f64
    }

    /// For each tick, the number of agents that have not yet been seen.
    pub fn remaining(&self) -> Vec<usize> {
        let mut seen_at = vec![0; self.ticks + 1];
        self.hidden_ticks.iter().for_each(|&hidden| seen_at[hidden as usize] += 1);
        let mut left = self.hidden_ticks.len();
        let take_away = |seen: &usize| {
            left -= seen;
            left
        };
        seen_at[..self.ticks].iter().map(take_away).collect()
    }
}
