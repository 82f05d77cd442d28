//! The settings of the random search.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::level::checks::short;
use crate::level::error::key_path;
use crate::level::{LevelError, limits};

/// The most runs in one exploration.
pub const MOST_RUNS: usize = 100_000;
/// The most nodes in one run's tree.
pub const MOST_NODES: usize = 1_000_000;

/// How a simulated player comes by its take-downs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// By luck: only where a sample happens to fall within reach of a guard.
    Naive,
    /// It moves samples to the nearest guard's blind side, knowing where that guard will be.
    #[default]
    Bias,
    /// The same, but it guesses where the guard will be from how the guard has just moved.
    Prediction,
    /// When a move would cross an arm of a cone, it follows that arm to the guard instead.
    Correction,
}

impl Method {
    /// Every method.
    pub const ALL: [Method; 4] = [Method::Naive, Method::Bias, Method::Prediction, Method::Correction];

    /// Their names, in the same order.
    pub const NAMES: [&str; 4] = ["naive", "bias", "prediction", "correction"];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        Method::NAMES[self as usize]
    }
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Method {
    type Err = LevelError;

    fn from_str(name: &str) -> Result<Method, LevelError> {
        Method::ALL.into_iter().find(|method| method.name() == name).ok_or_else(|| {
            let fix = format!("use one of {}", Method::NAMES.join(", "));
            key_path!["method"].error(format!("there is no method \"{name}\""), fix)
        })
    }
}

/// What the crowd of simulated players is like. The defaults of the probabilities are the paper's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExploreOptions {
    /// How they come by take-downs.
    pub method: Method,
    /// How many there are. The default is 100.
    pub runs: usize,
    /// A run gives up when its tree holds this many nodes. The default is 10,000.
    pub nodes: usize,
    /// The same seed gives the same runs, and more runs only add to them.
    pub seed: u64,
    /// The chance of taking down a guard that is within reach.
    pub takedown_probability: f64,
    /// The chance of putting a body down at a node where that is allowed.
    pub drop_probability: f64,
    /// The chance that the method gets to move a sample toward a guard.
    pub guard_bias: f64,
    /// The chance, at each node with a body in hand, of heading straight for a stash.
    pub stash_bias: f64,
    /// Later runs drop no body this close to where one was seen. `None` is a fortieth of the level's size.
    pub unsafe_radius: Option<f64>,
    /// Samples are drawn from the first this many seconds. `None` works it out from the level.
    pub span: Option<f64>,
}

impl Default for ExploreOptions {
    fn default() -> Self {
        ExploreOptions {
            method: Method::default(),
            runs: 100,
            nodes: 10_000,
            seed: 1,
            takedown_probability: 1.0,
            drop_probability: 1.0,
            guard_bias: 1.0,
            stash_bias: 1.0,
            unsafe_radius: None,
            span: None,
        }
    }
}

impl ExploreOptions {
    pub(crate) fn check(&self) -> Result<(), LevelError> {
        let ranges = [
            ("runs", Some(self.runs as f64), 1.0, MOST_RUNS as f64),
            ("nodes", Some(self.nodes as f64), 1.0, MOST_NODES as f64),
            ("takedown_probability", Some(self.takedown_probability), 0.0, 1.0),
            ("drop_probability", Some(self.drop_probability), 0.0, 1.0),
            ("guard_bias", Some(self.guard_bias), 0.0, 1.0),
            ("stash_bias", Some(self.stash_bias), 0.0, 1.0),
            ("unsafe_radius", self.unsafe_radius, 0.0, limits::MAGNITUDE),
            ("span", self.span, limits::SMALLEST, limits::TIME_LIMIT),
        ];
        for (name, value, least, most) in ranges {
            if let Some(value) = value.filter(|value| !(least..=most).contains(value)) {
                let fix = format!("use a number from {} to {}", short(least), short(most));
                return Err(key_path![name].error(format!("{value} is out of range"), fix));
            }
        }
        Ok(())
    }
}
