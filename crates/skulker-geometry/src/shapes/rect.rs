//! Upright rectangles.

use super::Point;

/// An upright rectangle, its sides included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The corner with the least coordinates.
    pub min: Point,
    /// The corner with the greatest coordinates.
    pub max: Point,
}

impl Rect {
    /// The rectangle round no points. It contains and overlaps nothing.
    pub const EMPTY: Rect = Rect { min: Point::INFINITY, max: Point::NEG_INFINITY };

    /// The least rectangle that holds the points.
    #[inline]
    pub fn around(points: impl IntoIterator<Item = Point>) -> Rect {
        points.into_iter().fold(Rect::EMPTY, |rect, point| rect.union(Rect { min: point, max: point }))
    }

    /// The least rectangle that holds both.
    #[inline]
    pub fn union(self, other: Rect) -> Rect {
        Rect { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// With each side moved outward by `margin`.
    #[inline]
    pub fn grown(self, margin: f64) -> Rect {
        Rect { min: self.min - margin, max: self.max + margin }
    }

    /// Whether the two share a point.
    #[inline]
    pub fn overlaps(self, other: Rect) -> bool {
        self.min.max(other.min).cmple(self.max.min(other.max)).all()
    }

    /// Whether the point is inside or on a side.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// How far the point is from the rectangle: 0 inside.
    #[inline]
    pub fn distance_to(self, point: Point) -> f64 {
        (self.min - point).max(point - self.max).max(Point::ZERO).length()
    }

    /// Width and height: zero if the rectangle is empty.
    #[inline]
    pub fn size(self) -> Point {
        (self.max - self.min).max(Point::ZERO)
    }

    /// The greater of width and height.
    #[inline]
    pub fn longer_side(self) -> f64 {
        self.size().max_element()
    }

    /// The middle.
    #[inline]
    pub fn centre(self) -> Point {
        self.min.midpoint(self.max)
    }

    /// The corners, anticlockwise from `min`.
    #[inline]
    pub fn corners(self) -> [Point; 4] {
        [self.min, Point::new(self.max.x, self.min.y), self.max, Point::new(self.min.x, self.max.y)]
    }
}

impl Default for Rect {
    fn default() -> Rect {
        Rect::EMPTY
    }
}
