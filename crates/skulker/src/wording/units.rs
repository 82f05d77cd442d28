//! Numbers and lists as a person reads them.

use crate::geometry::Point;
use crate::level::Level;

/// Shows lengths to as many decimals as suit the size of a level.
#[derive(Clone, Copy, Debug)]
pub struct Units {
    decimals: usize,
}

impl Units {
    /// The units for this level.
    pub fn of(level: &Level) -> Self {
        /// The last digit shown is at most this share of the level's size.
        const FINENESS: f64 = 0.01;
        Self { decimals: (-(level.extent.longer_side() * FINENESS).log10()).ceil().max(1.0) as usize }
    }

    /// A point as `(x, y)`.
    pub fn point(self, point: Point) -> String {
        format!("({:.2$}, {:.2$})", point.x, point.y, self.decimals)
    }

    /// A length.
    pub fn length(self, length: f64) -> String {
        format!("{length:.0$}", self.decimals)
    }

    /// An area.
    pub fn area(self, area: f64) -> String {
        format!("{area:.0$}", 2 * self.decimals)
    }
}

/// A time to the millisecond, without trailing zeros: `2.5 s`.
pub fn seconds(time: f64) -> String {
    format!("{} s", (time * 1000.0).round() / 1000.0)
}

/// `no guards`, `1 guard` or `2 guards`.
pub fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

/// `A`, `A and B` or `A, B and C`.
pub fn list(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
