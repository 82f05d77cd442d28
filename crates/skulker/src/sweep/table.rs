//! The table that a sweep fills.

use std::fmt;

use serde::Serialize;

/// A value of a setting, or a figure that was measured.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    /// A finite number.
    Number(f64),
    /// Words, which may hold names from the level.
    Text(String),
    /// There is no such figure: the arrival time where there is no plan, say.
    Empty,
}

impl Cell {
    /// Its number, if it holds one.
    pub fn number(&self) -> Option<f64> {
        if let Cell::Number(number) = *self { Some(number) } else { None }
    }

    /// Rounds away the noise of binary fractions, such as the tail of 0.1 + 0.2, to `digits` significant ones.
    pub(super) fn rounded(number: f64, digits: usize) -> Cell {
        Cell::Number(format!("{number:.*e}", digits - 1).parse().unwrap_or(number))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cell::Number(number) => number.fmt(formatter),
            Cell::Text(text) => text.fmt(formatter),
            Cell::Empty => Ok(()),
        }
    }
}

/// One kind of figure that a measure gives.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Its heading in a table.
    pub name: &'static str,
    /// What to call it on a chart. Empty for a column that is not worth charting by itself.
    pub label: &'static str,
    /// Whether it runs from 0 to 1. A chart shows it in percent.
    pub is_share: bool,
    /// The places of the columns that hold the ends of its confidence interval.
    pub interval: Option<[usize; 2]>,
}

impl Column {
    pub(super) const fn plain(name: &'static str) -> Column {
        Column::charted(name, "")
    }

    pub(super) const fn charted(name: &'static str, label: &'static str) -> Column {
        Column { name, label, is_share: false, interval: None }
    }

    pub(super) const fn share(name: &'static str, label: &'static str) -> Column {
        Column { is_share: true, ..Column::charted(name, label) }
    }
}

/// One measurement.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The value of each setting that is varied.
    pub values: Vec<Cell>,
    /// A figure for each of the measure's columns.
    pub figures: Vec<Cell>,
}
