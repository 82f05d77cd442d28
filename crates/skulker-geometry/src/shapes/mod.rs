//! The small values that everything else is made of.

mod arcs;
mod cone;
mod point;
mod rect;
mod segment;

pub use arcs::Arcs;
pub use cone::{Cone, ConeEnd};
pub use point::{Point, bearing, direction};
pub(crate) use point::{by_coordinates, side};
pub use rect::Rect;
pub use segment::Segment;
