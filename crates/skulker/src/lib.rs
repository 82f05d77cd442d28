//! Solves and verifies 2D stealth levels.

pub mod level;
pub mod plan;

pub use skulker_geometry as geometry;
