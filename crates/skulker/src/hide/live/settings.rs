//! What a game decides once for each level.

use crate::hide::error::{self, HideError};
use crate::hide::{Strategy, Weights, limits};

/// A kind of agent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Class {
    /// Its top speed, in units a second.
    pub speed: f64,
    /// The radius of the disc that stays out of what is solid. It is seen when its centre is.
    pub radius: f64,
}

/// How [`Hiders`](super::Hiders) behave. Begin with [`Settings::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The kinds of agent. Foresight plans once for each.
    pub classes: Vec<Class>,
    /// Any but [`Strategy::Optimal`]. Foresight unless changed.
    pub strategy: Strategy,
    /// For [`Strategy::Centering`].
    pub weights: Weights,
    /// Seconds between decisions, whatever the frame rate. 0.1 unless changed.
    pub tick: f64,
    /// The distance that agents keep between their centres, unless that would get one seen. 0 unless changed.
    pub spacing: f64,
    /// How many seconds ahead to look for being cornered. 0.5 unless changed; 0 saves the work.
    pub warning: f64,
    /// Multiplies the cells that foresight plans on, and so its cost. From 0.01 to 64; 1 unless changed.
    pub detail: f64,
    /// Whether thousands of agents may be shared among threads, which allocates. Off unless changed.
    pub threads: bool,
}

impl Settings {
    /// The defaults, for these kinds of agent.
    pub fn new(classes: impl Into<Vec<Class>>) -> Self {
        Self {
            classes: classes.into(),
            strategy: Strategy::default(),
            weights: Weights::default(),
            tick: 0.1,
            spacing: 0.0,
            warning: 0.5,
            detail: 1.0,
            threads: false,
        }
    }

    pub(super) fn check(&self) -> Result<(), HideError> {
        error::count("classes of agent", self.classes.len(), 1, limits::CLASSES)?;
        for class in &self.classes {
            error::positive("the agents' speed", class.speed)?;
            error::not_negative("the agents' radius", class.radius)?;
        }
        let Weights { nearest_edge, furthest_edge, nearest_vertex } = self.weights;
        for weight in [nearest_edge, furthest_edge, nearest_vertex] {
            error::finite("a weight", weight)?;
        }
        error::number("the detail", self.detail, (0.01..=64.0).contains(&self.detail), "from 0.01 to 64")?;
        error::positive("the tick", self.tick)?;
        error::not_negative("the spacing", self.spacing)?;
        error::not_negative("the warning", self.warning).map(drop)
    }
}
