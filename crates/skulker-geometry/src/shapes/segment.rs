//! Straight pieces of line.

use super::{Point, Rect, side};

/// The straight way between two points, which may be the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
}

impl Segment {
    /// The segment between two points.
    #[inline]
    pub fn new(from: Point, to: Point) -> Segment {
        Segment { from, to }
    }

    /// The displacement from start to end.
    #[inline]
    pub fn vector(self) -> Point {
        self.to - self.from
    }

    /// The point at a share of the way: `from` at 0 and `to` at 1.
    #[inline]
    pub fn at(self, share: f64) -> Point {
        if share == 1.0 { self.to } else { self.from + self.vector() * share }
    }

    /// The distance between the ends.
    #[inline]
    pub fn length(self) -> f64 {
        self.vector().length()
    }

    /// The least rectangle that holds it.
    #[inline]
    pub fn rect(self) -> Rect {
        Rect { min: self.from.min(self.to), max: self.from.max(self.to) }
    }

    /// The share of the way, from 0 to 1, at which it is nearest to `point`.
    #[inline]
    pub fn closest_share(self, point: Point) -> f64 {
        let (along, whole) = ((point - self.from).dot(self.vector()), self.vector().length_squared());
        if whole > 0.0 { (along / whole).clamp(0.0, 1.0) } else { 0.0 }
    }

    /// Its point nearest to `point`.
    #[inline]
    pub fn closest(self, point: Point) -> Point {
        self.at(self.closest_share(point))
    }

    /// The distance from `point` to its nearest point.
    #[inline]
    pub fn distance_to(self, point: Point) -> f64 {
        self.squared_distance_to(point).sqrt()
    }

    /// The least distance between the two segments.
    #[inline]
    pub fn distance_to_segment(self, other: Segment) -> f64 {
        if self.crosses(other) { 0.0 } else { self.least_squared_distance_of_ends(other).sqrt() }
    }

    /// Whether the two share a point, decided exactly. Touching counts.
    #[inline]
    pub fn crosses(self, other: Segment) -> bool {
        // The rectangles settle the case in which all four ends are in line.
        !self.has_on_one_side(other) && !other.has_on_one_side(self) && self.rect().overlaps(other.rect())
    }

    /// The part inside the rectangle, if any.
    pub fn clipped_to(self, rect: Rect) -> Option<Segment> {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for axis in 0..2 {
            let speed = self.vector()[axis];
            if speed != 0.0 {
                let [low, high] = [rect.min, rect.max].map(|limit| (limit[axis] - self.from[axis]) / speed);
                (enter, leave) = (enter.max(low.min(high)), leave.min(low.max(high)));
            }
        }
        let [from, to] = [enter, leave].map(|share| self.at(share).max(rect.min).min(rect.max));
        (enter <= leave && self.rect().overlaps(rect)).then_some(Segment { from, to })
    }

    /// Whether the least distance between the two is at most `distance`.
    #[inline]
    pub(crate) fn is_within(self, other: Segment, distance: f64) -> bool {
        self.crosses(other)
            || distance > 0.0 && self.least_squared_distance_of_ends(other) <= distance * distance
    }

    #[inline]
    fn has_on_one_side(self, other: Segment) -> bool {
        let (first, second) = (side(self.from, self.to, other.from), side(self.from, self.to, other.to));
        (first > 0.0) & (second > 0.0) | (first < 0.0) & (second < 0.0)
    }

    #[inline]
    fn squared_distance_to(self, point: Point) -> f64 {
        (point - self.from - self.vector() * self.closest_share(point)).length_squared()
    }

    #[inline]
    fn least_squared_distance_of_ends(self, other: Segment) -> f64 {
        let to_self = self.squared_distance_to(other.from).min(self.squared_distance_to(other.to));
        let to_other = other.squared_distance_to(self.from).min(other.squared_distance_to(self.to));
        to_self.min(to_other)
    }
}
