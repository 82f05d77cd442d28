//! Solves and verifies 2D stealth levels.

mod guard_set;
pub mod level;
pub mod plan;
pub mod rules;
pub mod solve;
mod span;

pub use skulker_geometry as geometry;
