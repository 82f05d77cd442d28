//! Regions, line of sight, visibility polygons and shortest routes in the plane.
//!
//! Start with a [`Space`], and build a [`Visibility`] or a [`Router`] from it.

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
