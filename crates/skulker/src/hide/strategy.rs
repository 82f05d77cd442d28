//! The ways in which an agent can choose where to go.

use std::fmt;
use std::str::FromStr;

/// How agents choose where to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Stays put until the light comes, then steps to the nearest shadow.
    Greedy,
    /// Stays put until the light comes, then takes a whole stride to the middle of the widest arc of shadow.
    MaxShadow,
    /// Keeps moving toward the middle of its shadow.
    Centering,
    /// Guesses where the observer is going, and makes for what is safe in most of those futures.
    #[default]
    Foresight,
    /// Knows the observer's whole path, and stays unseen for as long as is possible on a grid.
    Optimal,
}

impl Strategy {
    /// Every strategy, from the simplest.
    pub const ALL: [Self; 5] =
        [Self::Greedy, Self::MaxShadow, Self::Centering, Self::Foresight, Self::Optimal];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::MaxShadow => "max-shadow",
            Self::Centering => "centering",
            Self::Foresight => "foresight",
            Self::Optimal => "optimal",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|strategy| strategy.name() == name);
        known.ok_or_else(|| format!("expected one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// What [`Strategy::Centering`] cares about. A negative weight asks for the opposite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// For getting away from the shadow's nearest edge.
    pub nearest_edge: f64,
    /// For heading toward the shadow's furthest visible edge.
    pub furthest_edge: f64,
    /// For getting away from the shadow's nearest vertex.
    pub nearest_vertex: f64,
}

impl Default for Weights {
    fn default() -> Self {
        Self { nearest_edge: 1.0, furthest_edge: 0.5, nearest_vertex: 0.2 }
    }
}
