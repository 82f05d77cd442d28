//! What every painter is given: shapes in pixels, with y down from the top left corner.

mod feature;
mod frame;
mod shape;
mod text;

use skulker::geometry::Point;

pub use feature::Feature;
pub use frame::Frame;
pub use shape::{Color, Dashes, Fill, Pattern, Shape, Stroke};
pub use text::{Text, Weight};

/// A finished drawing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// Width and height, in whole pixels.
    pub size: Point,
    /// Where the level lies on the picture. It means nothing on a chart.
    pub frame: Frame,
    /// Everything to paint, from back to front.
    pub marks: Vec<Mark>,
}

/// A shape, and what it stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// Lets a painter group or hide the marks of one kind.
    pub feature: Feature,
    /// What to paint.
    pub shape: Shape,
}
