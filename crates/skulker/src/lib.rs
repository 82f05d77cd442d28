//! Solves and verifies 2D stealth levels.

pub mod batch;
pub mod check;
pub mod explain;
pub mod explore;
mod guard_set;
pub mod hide;
pub mod level;
pub mod plan;
pub mod rules;
pub mod solve;
mod span;
pub mod sweep;
pub mod wording;

pub use skulker_geometry as geometry;

// Unit tests share the integration tests' level generator, which names this crate.
#[cfg(test)]
extern crate self as skulker;
#[cfg(test)]
#[path = "../tests/support/generate.rs"]
mod generate;
