//! Arranges a page: the map in the middle, labels on it, and the margins and legend round it.

mod coats;
mod crowding;
mod heading;
pub mod ink;
mod labels;
pub mod legend;
mod rulers;
mod sheet;
mod ticks;

pub use heading::{Heading, PADDING};
pub use labels::Label;
pub use sheet::Sheet;
pub use ticks::Ticks;
