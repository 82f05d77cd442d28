//! Agents that stay out of an observer's sight.
//!
//! - [`Hiders`] moves a game's agents, frame by frame.
//! - [`Trial`] sets agents against a level's own observer, by any [`Strategy`], and counts who stays unseen.
//! - [`survival`] is the short way to one figure for a level.
//!
//! ```
//! use skulker::hide::{Strategy, survival};
//! use skulker::level::Level;
//!
//! let level = Level::from_toml(
//!     r#"
//!     format = 1
//!     bounds = [[0, 0], [12, 0], [12, 8], [0, 8]]
//!     wall = [{ polygon = [[5, 3], [7, 3], [7, 5], [5, 5]] }]
//!     observer = { path = [[1, 1], [11, 1], [11, 7]], step = 0.25 }
//!     "#,
//! )?;
//! assert!(survival(&level, Strategy::Optimal, 1.0)? >= survival(&level, Strategy::Greedy, 1.0)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod foresight;
pub mod limits;
mod live;
mod optimal;
mod paper;
mod raster;
mod sight;
mod strategy;
mod trial;

pub use error::HideError;
pub use live::{Agent, Class, Hiders, Settings, Status};
pub use raster::Grid;
pub use sight::Watcher;
pub use strategy::{Strategy, Weights};
pub use trial::{Outcome, RunOptions, Trial, observer_ticks, survival};
