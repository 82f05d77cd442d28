//! Pictures of Skulker levels and plans.
//!
//! [`level_picture`] turns a level into a [`Picture`]: one flat list of shapes in pixels, with the
//! labels, the legend and the scale already laid out. A painter draws that list in order and needs to
//! know nothing of guards. [`Picture::to_svg`] and [`Picture::to_png`] are two such painters.
//!
//! ```
//! use skulker::level::Level;
//!
//! let level = Level::from_toml(
//!     r#"
//!     format = 1
//!     bounds = [[0, 0], [30, 0], [30, 20], [0, 20]]
//!
//!     [[guard]]
//!     name = "Porter"
//!     at = [10, 10]
//!     "#,
//! )?;
//! let svg = skulker_draw::level_picture(&level, None, None).to_svg();
//! assert!(svg.contains("Porter"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chart;
mod crowd;
mod ground_map;
mod heat;
mod hiding;
mod layout;
mod paint;
mod picture;
mod replay;
mod report;
mod scene;
mod style;
mod views;

pub use chart::{Axis, Chart, Reading, Series, sweep_picture};
pub use crowd::{routes_picture, space_time_picture, spots_picture, traffic_picture};
pub use ground_map::GroundMap;
pub use heat::{HeatMap, HeatScale};
pub use hiding::{longevity_picture, remaining_picture, tracked_sample, tracks_picture};
pub use layout::Heading;
pub use paint::DrawError;
pub use picture::{Color, Dashes, Feature, Fill, Frame, Mark, Pattern, Picture, Shape, Stroke, Text, Weight};
pub use report::{ReportOptions, report_html};
pub use scene::{Scenery, heat_picture, level_picture};
pub use views::views_picture;
