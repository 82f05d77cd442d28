//! Points, angles and the exact side test.

use std::cmp::Ordering;

/// A place or a displacement in the plane.
pub use glam::DVec2 as Point;

/// The unit vector at an angle from +x toward +y, the same on every platform.
#[inline]
pub fn direction(radians: f64) -> Point {
    let (sin, cos) = libm::sincos(radians);
    Point::new(cos, sin)
}

/// The angle of a vector from +x toward +y, from -π to π, the same on every platform.
#[inline]
pub fn bearing(vector: Point) -> f64 {
    libm::atan2(vector.y, vector.x)
}

/// Orders points by x, then by y.
#[inline]
pub(crate) fn by_coordinates(a: Point, b: Point) -> Ordering {
    (a.x, a.y).partial_cmp(&(b.x, b.y)).unwrap_or(Ordering::Equal)
}

/// Positive if `point` is left of the line from `from` to `to`, negative if right. The sign is exact.
#[inline(always)]
pub(crate) fn side(from: Point, to: Point, point: Point) -> f64 {
    /// Shewchuk's bound on the relative rounding error of the determinant, rounded up.
    const ROUNDING: f64 = 2.0 * f64::EPSILON;
    let (along, out) = (to - from, point - from);
    let (left, right) = (along.x * out.y, along.y * out.x);
    let estimate = left - right;
    if estimate.abs() >= ROUNDING * (left + right).abs() { estimate } else { exact_side(from, to, point) }
}

#[cold]
#[inline(never)]
fn exact_side(from: Point, to: Point, point: Point) -> f64 {
    let [from, to, point] = [from, to, point].map(|Point { x, y }| robust::Coord { x, y });
    robust::orient2d(from, to, point)
}
