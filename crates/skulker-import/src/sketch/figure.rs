//! Outlines and lines, kept as curves until the tile size says how finely to follow them.

use kurbo::{Affine, BezPath, PathEl, Shape};
use skulker::geometry::{Point, Rect, Winding, direction};

/// How closely Bézier curves follow an arc, as a share of its shape's size.
const ARC_ACCURACY: f64 = 1e-4;

#[derive(Clone)]
pub struct Figure {
    pub path: BezPath,
    pub fill: Option<Winding>,
    pub ink: Ink,
    /// Whether a guard walks along it. Otherwise a guard stands in its middle.
    pub is_route: bool,
}

/// What is drawn along a figure's path.
#[derive(Clone)]
pub enum Ink {
    None,
    /// A line that has no width of its own.
    Hairline,
    /// The outline of a stroke, filled by the non-zero rule.
    Stroke(BezPath),
}

impl Figure {
    fn area(shape: &impl Shape) -> Self {
        let size = shape.bounding_box().size().max_side();
        let path =
            if size > 0.0 && size.is_finite() { shape.to_path(size * ARC_ACCURACY) } else { BezPath::new() };
        Self { path, fill: Some(Winding::EvenOdd), ink: Ink::None, is_route: false }
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::line(corners).path;
        if !path.elements().is_empty() {
            path.close_path();
        }
        Self { path, fill: Some(Winding::EvenOdd), ink: Ink::None, is_route: false }
    }

    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        let steps = points.into_iter().map(to_kurbo).enumerate();
        Self::curve(
            steps
                .map(|(index, at)| if index == 0 { PathEl::MoveTo(at) } else { PathEl::LineTo(at) })
                .collect(),
        )
    }

    pub fn curve(path: BezPath) -> Self {
        Self { path, fill: None, ink: Ink::Hairline, is_route: true }
    }

    pub fn ellipse(frame: Rect) -> Self {
        Self::area(&kurbo::Ellipse::from_rect(to_frame(frame)))
    }

    /// A rectangle whose shorter sides are half circles.
    pub fn capsule(frame: Rect) -> Self {
        Self::area(&to_frame(frame).to_rounded_rect(frame.size().abs().min_element() / 2.0))
    }

    pub fn transformed(mut self, transform: Affine) -> Self {
        self.path.apply_affine(transform);
        if let Ink::Stroke(outline) = &mut self.ink {
            outline.apply_affine(transform);
        }
        self
    }

    /// Its path, and the outline of its stroke if it has one.
    pub fn paths(&self) -> impl Iterator<Item = &BezPath> {
        let outline = if let Ink::Stroke(outline) = &self.ink { Some(outline) } else { None };
        [&self.path].into_iter().chain(outline)
    }

    /// The rectangle round its path, if that has any points.
    pub fn rect(&self) -> Option<Rect> {
        let frame = self.path.segments().next().map(|_| self.path.bounding_box())?;
        Some(Rect { min: Point::new(frame.x0, frame.y0), max: Point::new(frame.x1, frame.y1) })
    }

    pub fn centre(&self) -> Option<Point> {
        self.rect().map(Rect::centre)
    }
}

fn to_frame(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(to_kurbo(rect.min), to_kurbo(rect.max))
}

pub fn to_kurbo(point: Point) -> kurbo::Point {
    kurbo::Point::new(point.x, point.y)
}

pub fn to_point(point: kurbo::Point) -> Point {
    Point::new(point.x, point.y)
}

pub fn moved(transform: Affine, point: Point) -> Point {
    to_point(transform * to_kurbo(point))
}

/// A turn from +x toward +y that is the same on every platform.
pub fn rotation(radians: f64) -> Affine {
    let arm = direction(radians);
    Affine::new([arm.x, arm.y, -arm.y, arm.x, 0.0, 0.0])
}

/// A tile's horizontal, vertical and diagonal flips, round its centre. The diagonal one comes first.
pub fn flip(flips: [bool; 3]) -> Affine {
    let [x, y, _] = flips.map(|is_flipped| if is_flipped { -1.0 } else { 1.0 });
    Affine::new(if flips[2] { [0.0, y, x, 0.0, 0.0, 0.0] } else { [x, 0.0, 0.0, y, 0.0, 0.0] })
}

/// The number that was written in the file, for parsers that keep only an `f32`.
pub fn widened(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(f64::NAN)
}
