//! How each feature looks. The map and the legend both draw from here, so they cannot disagree.

pub mod areas;
pub mod lines;
pub mod palette;
pub mod symbols;
