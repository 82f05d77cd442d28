//! The rules of play in continuous time: who sees what, and whether a plan wins.

pub(crate) mod sight;
pub(crate) mod takedown;
mod verify;
mod violation;

pub use sight::{Judge, Move, Sighting};
pub use verify::verify;
pub(crate) use verify::{first_violation, onset};
pub use violation::{BrokenRule, Violation};

use crate::level::error::key_path;
use crate::level::{LevelError, limits};

/// Room for error that a plan must leave. The default leaves none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    /// The plan still wins if each guard runs up to this many seconds early or late.
    pub slack: f64,
    /// The player's centre keeps this far from all that is lit.
    pub clearance: f64,
}

impl Margins {
    pub(crate) fn check(self) -> Result<(), LevelError> {
        for (name, value, most) in
            [("slack", self.slack, limits::TIME_LIMIT), ("clearance", self.clearance, limits::MAGNITUDE)]
        {
            if !(0.0..=most).contains(&value) {
                return Err(key_path![name]
                    .error(format!("{value} is out of range"), format!("use a number from 0 to {most}")));
            }
        }
        Ok(())
    }
}
