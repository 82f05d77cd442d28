//! Regions, line of sight, visibility polygons and shortest routes in the plane.

mod index;
mod region;
mod shapes;
mod space;

pub use region::{Region, signed_area};
pub use shapes::{Arcs, Cone, ConeEnd, Point, Rect, Segment, bearing, direction};
pub use space::Space;
