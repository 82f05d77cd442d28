//! Arranges a page: the map in the middle, labels on it, and the margins and legend round it.

mod crowding;
mod ink;
mod labels;
mod legend;
mod rulers;
mod sheet;

pub use labels::Label;
pub use sheet::{Heading, Sheet};
