//! Why hiding could not be worked out.

use super::limits;
use crate::level::{self, LevelError};

/// Bad input, or a run that was cancelled.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message explains its fields")]
pub enum HideError {
    /// The level has no observer, or one that cannot be used.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// A number is out of its range.
    #[error("{name} is {value}, but must be {wanted}")]
    Number { name: &'static str, value: f64, wanted: &'static str },
    /// A list is too long or too short.
    #[error("there are {count} {name}, but there must be {least} to {most}")]
    Count { name: &'static str, count: usize, least: usize, most: usize },
    /// An agent starts in something solid. `index` counts from 0, and the message from 1.
    #[error("agent {} at ({x}, {y}) is {place}", index + 1)]
    Misplaced { index: usize, x: f64, y: f64, place: String },
    /// An agent's class is not among those in the settings.
    #[error("an agent is of class {class}, but the classes are numbered 0 to {last}")]
    UnknownClass { class: usize, last: usize },
    /// The grid is past [`limits::CELLS`].
    #[error("a cell of {cell:.3e} gives a grid of {columns} by {rows}, which is too large for memory")]
    GridTooLarge { cell: f64, columns: f64, rows: f64 },
    /// The grid is past [`limits::STRIDE_CELLS`] or [`limits::MOVES`].
    #[error("a stride spans {cells:.1} cells, which gives too many moves on this grid")]
    StrideTooLong { cells: f64 },
    /// The tracks are past [`limits::TRACK_BYTES`].
    #[error("the tracks would take {} MiB, and the limit is {} MiB", bytes >> 20, limits::TRACK_BYTES >> 20)]
    TracksTooLarge { bytes: usize },
    /// There is no share of no agents.
    #[error("no free cell is out of sight at tick 0, so there are no agents")]
    NoAgents,
    /// The optimal strategy was asked to do without the observer's whole path.
    #[error("the optimal strategy needs the observer's whole path, so it cannot run live")]
    OptimalIsNotLive,
    /// The caller's flag was raised.
    #[error("the run was cancelled")]
    Cancelled,
}

impl HideError {
    /// A way to put it right.
    pub fn fix(&self) -> String {
        match self {
            Self::Level(error) => error.fix.clone(),
            Self::Number { wanted, .. } => format!("make it {wanted}"),
            Self::Count { least, most, .. } => format!("give {least} to {most}"),
            Self::Misplaced { .. } => "move it onto open ground, or leave it out".into(),
            Self::UnknownClass { .. } => "add the class to the settings".into(),
            Self::GridTooLarge { .. } => format!("use a larger cell; the limit is {} cells", limits::CELLS),
            Self::StrideTooLong { .. } => "use a larger cell; a third of a stride is enough".into(),
            Self::TracksTooLarge { .. } => "use fewer agents or a larger cell, or do without tracks".into(),
            Self::NoAgents => "add something to hide behind, or use a smaller cell".into(),
            Self::OptimalIsNotLive => "use foresight".into(),
            Self::Cancelled => "run it again".into(),
        }
    }
}

pub(super) fn positive(name: &'static str, value: f64) -> Result<f64, HideError> {
    let is_allowed = (level::limits::SMALLEST..=level::limits::MAGNITUDE).contains(&value);
    number(name, value, is_allowed, "positive, from 1e-9 to 1e12")
}

pub(super) fn not_negative(name: &'static str, value: f64) -> Result<f64, HideError> {
    number(name, value, (0.0..=level::limits::MAGNITUDE).contains(&value), "from 0 to 1e12")
}

pub(super) fn finite(name: &'static str, value: f64) -> Result<f64, HideError> {
    number(name, value, value.abs() <= level::limits::MAGNITUDE, "from -1e12 to 1e12")
}

pub(super) fn number(
    name: &'static str,
    value: f64,
    is_allowed: bool,
    wanted: &'static str,
) -> Result<f64, HideError> {
    if is_allowed { Ok(value) } else { Err(HideError::Number { name, value, wanted }) }
}

pub(super) fn count(name: &'static str, count: usize, least: usize, most: usize) -> Result<(), HideError> {
    if (least..=most).contains(&count) { Ok(()) } else { Err(HideError::Count { name, count, least, most }) }
}
