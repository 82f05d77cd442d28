//! Solves and verifies 2D stealth levels.
//!
//! Read a [`Level`](level::Level), and hand it to one of the modules below.
//!
//! ```
//! use skulker::level::Level;
//! use skulker::rules::{Margins, verify};
//! use skulker::solve::{Solution, SolveOptions, solve};
//!
//! // A corridor, with a guard who has his back to the player.
//! let level = Level::from_toml(
//!     r#"
//!     format = 1
//!     bounds = [[0, 0], [20, 0], [20, 3], [0, 3]]
//!     player = { start = [1, 1.5], goal = [19, 1.5] }
//!     guard = [{ name = "Porter", at = [8, 1.5], facing = 0 }]
//!     "#,
//! )?;
//! let Solution::Solved { plan, takedowns_proven_least, .. } = solve(&level, &SolveOptions::default())? else {
//!     panic!("the porter can be taken down from behind");
//! };
//! assert!(takedowns_proven_least && plan.actions[0].guard == "Porter");
//! assert_eq!(verify(&level, &plan, Margins::default())?, Ok(()));
//! # Ok::<(), skulker::level::LevelError>(())
//! ```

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
