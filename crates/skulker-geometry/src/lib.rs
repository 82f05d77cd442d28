//! Regions, line of sight, visibility polygons and shortest routes in the plane.
//!
//! Start with a [`Space`], and build a [`Visibility`] or a [`Router`] from it.
//!
//! ```
//! use skulker_geometry::{Point, Rect, Segment, Space, Visibility, signed_area};
//!
//! let square = |least: f64, most: f64| Rect { min: Point::splat(least), max: Point::splat(most) }.corners();
//! let space = Space::new(&square(0.0, 10.0), [square(4.0, 6.0)], 1e-5);
//! let eye = Point::new(0.0, 5.0);
//! assert!(!space.is_clear(Segment::new(eye, Point::new(9.0, 5.0))));
//!
//! // The pillar and its shadow take 21 of the room's 100.
//! let seen = Visibility::new(space.open(), space.tolerance()).polygon(eye);
//! assert!((signed_area(&seen) - 79.0).abs() < 1e-9);
//! ```

mod index;
mod mesh;
mod region;
mod router;
mod shapes;
mod space;
mod vectorised;
mod visibility;

pub use mesh::Mesh;
pub use region::{Region, Winding, encloses, signed_area};
pub use router::Router;
pub use shapes::{Arcs, Cone, ConeEnd, Point, Rect, Segment, bearing, direction};
pub use space::Space;
#[doc(hidden)]
pub use vectorised::vectorised;
pub use visibility::{View, Visibility};

/// Runs the manual's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/geometry.md")]
struct Manual;
