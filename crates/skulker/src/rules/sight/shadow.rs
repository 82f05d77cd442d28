//! Proves that an obstacle cuts every line between two segments.

use crate::geometry::{Point, Region, Segment};

/// Whether the boundary of `space` cuts every line from a point of `eye` to a point within `radius` of
/// `target`. It says so only when one run of edges crosses the whole hull of the two, so a `false` for
/// long segments may turn `true` for their halves.
pub(crate) fn is_walled_off(space: &Region, eye: Segment, target: Segment, radius: f64) -> bool {
    let Some(left) = hull_side(eye, target, radius, 1.0) else { return false };
    let mut right = None;
    let edges = space.edges();
    space.any_edge_near(left, 0.0, |first| {
        if !edges[first].crosses(left) {
            return false;
        }
        let Some(right) = *right.get_or_insert_with(|| hull_side(eye, target, radius, -1.0)) else {
            return false;
        };
        let inward = (left.to - left.from).perp_dot(edges[first].to - edges[first].from) < 0.0;
        let mut index = first;
        loop {
            let edge = edges[index];
            if edge.crosses(eye) || edge.distance_to_segment(target) <= radius {
                return false;
            }
            if edge.crosses(right) {
                return true;
            }
            index = if inward { space.next_edge(index) } else { space.previous_edge(index) };
            if edges[index].crosses(left) {
                return false;
            }
        }
    })
}

/// The side of the hull that runs from `eye` to the thickened `target`: the left one for a `side` of 1,
/// the right one for -1.
fn hull_side(eye: Segment, target: Segment, radius: f64, side: f64) -> Option<Segment> {
    let ends = |segment: Segment| {
        let both = [(segment.from, segment.to), (segment.to, segment.from)];
        both.into_iter().take(if segment.from == segment.to { 1 } else { 2 })
    };
    for (from, other_eye) in ends(eye) {
        for (centre, other_centre) in ends(target) {
            let offset = centre - from;
            let tangent_squared = offset.length_squared() - radius * radius;
            if tangent_squared <= 0.0 {
                return None;
            }
            let tangent = tangent_squared.sqrt();
            let along = Point::new(tangent, side * radius).rotate(offset) / offset.length_squared();
            let is_inside = |step: Point| side * along.perp_dot(step) <= 1e-12 * step.abs().max_element();
            if is_inside(other_eye - from) && is_inside(other_centre - centre) {
                return Some(Segment::new(from, from + along * tangent));
            }
        }
    }
    None
}
