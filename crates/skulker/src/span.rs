//! Closed intervals: of time, of angle, or of the way along a segment.

use crate::geometry::{Point, Segment};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    pub const UNIT: Span = Span::new(0.0, 1.0);
    pub const ALL: Span = Span::new(f64::NEG_INFINITY, f64::INFINITY);

    pub const fn new(start: f64, end: f64) -> Span {
        Span { start, end }
    }

    pub const fn instant(time: f64) -> Span {
        Span::new(time, time)
    }

    pub fn length(self) -> f64 {
        self.end - self.start
    }

    pub fn at(self, share: f64) -> f64 {
        if share >= 1.0 { self.end } else { self.start + share * self.length() }
    }

    pub fn middle(self) -> f64 {
        self.at(0.5)
    }

    /// The part that lies between two shares of the length.
    pub fn part(self, shares: Span) -> Span {
        Span::new(self.at(shares.start), self.at(shares.end))
    }

    pub fn halves(self) -> [Span; 2] {
        [Span::new(self.start, self.middle()), Span::new(self.middle(), self.end)]
    }

    pub fn grown(self, by: f64) -> Span {
        Span::new(self.start - by, self.end + by)
    }

    pub fn shifted(self, by: f64) -> Span {
        Span::new(self.start + by, self.end + by)
    }

    pub fn overlap(self, other: Span) -> Option<Span> {
        let shared = Span::new(self.start.max(other.start), self.end.min(other.end));
        (shared.start <= shared.end).then_some(shared)
    }

    pub fn hull(self, other: Span) -> Span {
        Span::new(self.start.min(other.start), self.end.max(other.end))
    }

    /// The shares at which a linear function, `first` at 0 and `last` at 1, is at most zero.
    #[inline]
    pub fn where_negative(self, first: f64, last: f64) -> Option<Span> {
        match (first <= 0.0, last <= 0.0) {
            (true, true) => Some(self),
            (false, false) => None,
            (true, false) => self.overlap(Span::new(0.0, first / (first - last))),
            (false, true) => self.overlap(Span::new(first / (first - last), 1.0)),
        }
    }

    /// The shares of `path` that lie within `radius` of `centre`.
    #[inline]
    pub fn in_disc(path: Segment, centre: Point, radius: f64) -> Option<Span> {
        let (from, step) = (path.from - centre, path.to - path.from);
        let within = |point: Point| point.length_squared() <= radius * radius;
        if radius < 0.0 {
            return None;
        }
        if within(from) && within(path.to - centre) {
            return Some(Span::UNIT);
        }
        let nearest = -from.dot(step) / step.length_squared();
        let spare = radius * radius - (from + step * nearest).length_squared();
        // A path of no length makes `spare` NaN, and is outside or it would have returned above.
        (spare >= 0.0)
            .then(|| Span::instant(nearest).grown((spare / step.length_squared()).sqrt()))?
            .overlap(Span::UNIT)
    }
}
