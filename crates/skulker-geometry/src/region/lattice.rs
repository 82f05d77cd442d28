//! The integer coordinates in which polygons are cut and joined.

use i_overlay::i_float::int::point::IntPoint;

use crate::{Point, Rect};

pub(crate) type LatticePoint = IntPoint<i64>;

/// Products of coordinates up to this size do not overflow.
pub(super) const GREATEST_COORDINATE: f64 = 1e100;
/// Nor do products of steps down to two to this power underflow.
const LEAST_EXPONENT: i32 = -400;

/// A square lattice whose points are all exact as `f64`, and as fine as that allows.
///
/// So edges that do not cross on the lattice do not cross in the caller's coordinates either.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    /// The distance between neighbouring points: a power of two.
    pub step: f64,
}

impl Lattice {
    pub fn covering(rect: Rect) -> Lattice {
        let furthest = rect.min.abs().max(rect.max.abs()).max_element();
        let (_, exponent) = libm::frexp(furthest);
        Lattice { step: libm::scalbn(1.0, (exponent - f64::MANTISSA_DIGITS as i32).max(LEAST_EXPONENT)) }
    }

    pub fn snap(self, point: Point) -> LatticePoint {
        let steps = (point / self.step).round();
        IntPoint::new(steps.x as i64, steps.y as i64)
    }

    pub fn point(self, point: LatticePoint) -> Point {
        Point::new(point.x as f64, point.y as f64) * self.step
    }
}
