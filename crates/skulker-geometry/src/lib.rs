//! Regions, line of sight, visibility polygons and shortest routes in the plane.

mod index;
mod mesh;
mod region;
mod router;
mod shapes;
mod space;
mod visibility;

pub use mesh::Mesh;
pub use region::{Region, signed_area};
pub use router::Router;
pub use shapes::{Arcs, Cone, ConeEnd, Point, Rect, Segment, bearing, direction};
pub use space::Space;
pub use visibility::{View, Visibility};
