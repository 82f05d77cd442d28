//! Every hiding strategy against the level's observer.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use skulker::hide::{HideError, Outcome, RunOptions, Strategy, Trial};
use skulker::level::Level;
use skulker_draw::{Picture, longevity_picture, remaining_picture};

pub struct Comparison {
    /// The survival plot.
    pub plot: Arc<Picture>,
    /// Each strategy's outcome, with its longevity map.
    pub outcomes: Vec<(Outcome, Arc<Picture>)>,
}

impl Comparison {
    pub fn new(level: &Level, agent_speed: f64, cancel: Option<&AtomicBool>) -> Result<Self, String> {
        let compare = || -> Result<Self, HideError> {
            let trial = Trial::new(level, agent_speed, None)?;
            let options = RunOptions { cancel, ..RunOptions::default() };
            let run = |strategy| trial.run(strategy, &options);
            let outcomes: Vec<Outcome> = Strategy::ALL.into_iter().map(run).collect::<Result<_, _>>()?;
            let plot = Arc::new(remaining_picture(&trial, &outcomes));
            let maps: Vec<_> = outcomes.iter().map(|it| Arc::new(longevity_picture(&trial, it))).collect();
            Ok(Self { plot, outcomes: outcomes.into_iter().zip(maps).collect() })
        };
        compare().map_err(|error| format!("Cannot compare: {error}. To fix it, {}.", error.fix()))
    }
}
