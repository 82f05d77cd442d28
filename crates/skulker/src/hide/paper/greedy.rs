//! Simple greedy: the nearest place in shadow.

use crate::geometry::Point;
use crate::hide::live::{Situation, fan};

/// The authors' resolution: rings a tenth of a stride apart, in steps of 10°.
const RINGS: u32 = 10;
const TEN_DEGREES: Point = Point::new(0.984_807_753_012_208, 0.173_648_177_666_930_33);

pub fn greedy(situation: &Situation) -> Option<Point> {
    let Situation { at, stride, .. } = *situation;
    if situation.can_stay() {
        return Some(at);
    }
    // Directions count from the nearest edge of a shadow, so that turning the level changes nothing.
    let to_edge = situation.shadows.nearest(at).map(|edge| edge - at);
    let least = if situation.is_lit { to_edge?.length() } else { 0.0 };
    let first = to_edge.and_then(Point::try_normalize).unwrap_or(Point::X);
    let radii = (1..=RINGS).map(|ring| stride * f64::from(ring) / f64::from(RINGS));
    // The edges of a view's far end lie a little outside the true arc.
    let rings = radii.filter(|&radius| radius + stride / f64::from(RINGS) / 4.0 >= least);
    rings
        .flat_map(|radius| fan(first * radius, TEN_DEGREES, 36))
        .map(|step| at + step)
        .find(|&to| situation.allows(to))
}
