//! The few shapes that a painter has to know, and their paint.

use skulker::geometry::{Point, Rect};

use super::Text;

/// Something to paint. Lengths are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Closed rings, filled even-odd.
    Area {
        /// Outlines and holes, in either winding.
        rings: Vec<Vec<Point>>,
        /// The paint inside.
        fill: Fill,
        /// The line along the rings.
        outline: Option<Stroke>,
    },
    /// An open line through points.
    Line {
        /// Its corners, in order.
        points: Vec<Point>,
        /// Its paint.
        stroke: Stroke,
    },
    /// A filled circle.
    Disc {
        /// Its middle.
        centre: Point,
        /// Its size, up to the middle of the outline.
        radius: f64,
        /// The paint inside.
        color: Color,
        /// The line round it.
        outline: Option<Stroke>,
    },
    /// One line of words.
    Text(Text),
}

impl Shape {
    pub(crate) fn polygon(ring: impl Into<Vec<Point>>, color: Color, outline: Option<Stroke>) -> Self {
        Self::Area { rings: vec![ring.into()], fill: Fill::plain(color), outline }
    }

    pub(crate) fn line(points: impl Into<Vec<Point>>, stroke: Stroke) -> Self {
        Self::Line { points: points.into(), stroke }
    }

    pub(crate) fn disc(centre: Point, radius: f64, color: Color, outline: Option<Stroke>) -> Self {
        Self::Disc { centre, radius, color, outline }
    }

    /// The box round the shape, leaving out the width of its stroke.
    pub fn rect(&self) -> Rect {
        match self {
            Self::Area { rings, .. } => Rect::around(rings.iter().flatten().copied()),
            Self::Line { points, .. } => Rect::around(points.iter().copied()),
            Self::Disc { centre, radius, .. } => Rect::around([*centre]).grown(*radius),
            Self::Text(text) => text.rect(),
        }
    }
}

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    /// Red, green and blue, as `0xRRGGBB`.
    pub rgb: u32,
    /// From 0, unseen, to 1, solid.
    pub opacity: f64,
}

impl Color {
    pub(crate) const fn solid(rgb: u32) -> Self {
        Self { rgb, opacity: 1.0 }
    }

    pub(crate) const fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

/// The paint inside an area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fill {
    /// The ground colour.
    pub color: Color,
    /// A texture over it, and that texture's colour, so that no area is told apart by hue alone.
    pub pattern: Option<(Pattern, Color)>,
}

impl Fill {
    pub(crate) const fn plain(color: Color) -> Self {
        Self { color, pattern: None }
    }
}

/// A texture that repeats every few pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Slanted lines.
    Stripes,
    /// Slanted lines both ways.
    Mesh,
    /// Staggered dots.
    Dots,
    /// A chessboard.
    Checks,
}

/// The paint along a line. Ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// Its colour.
    pub color: Color,
    /// From side to side.
    pub width: f64,
    /// `None` for an unbroken line.
    pub dashes: Option<Dashes>,
}

impl Stroke {
    pub(crate) const fn new(color: Color, width: f64) -> Self {
        Self { color, width, dashes: None }
    }

    pub(crate) const fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dashes: Some(Dashes { dash, gap }), ..self }
    }
}

/// The rhythm of a broken line, before its round ends are added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dashes {
    /// The length of each piece.
    pub dash: f64,
    /// The length between pieces.
    pub gap: f64,
}
