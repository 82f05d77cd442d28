//! Tests many segments from one point at once, one in each vector lane.

use super::Region;
use crate::{Point, Segment, vectorised};

/// The most segments in one fan: a bit for each in the answer.
pub const FAN: usize = 64;
/// Lanes are filled in whole groups of this many, so that no loop has a slow tail.
const GROUP: usize = 8;

impl Region {
    /// A bit for each of up to [`FAN`] `ends` whose segment from `hub` comes within `distance` of an edge.
    /// The hub itself is taken to be clear, and the arithmetic is not exact.
    pub(crate) fn fan_touches_boundary(&self, hub: Point, ends: &[Point], distance: f64) -> u64 {
        let (mut x, mut y, mut per_length) = ([0.0; FAN], [0.0; FAN], [0.0; FAN]);
        let mut longest: f64 = 0.0;
        for (lane, end) in ends.iter().map(|&end| end - hub).enumerate() {
            (x[lane], y[lane], per_length[lane]) =
                (end.x, end.y, end.length_squared().max(f64::MIN_POSITIVE).recip());
            longest = longest.max(end.length_squared());
        }
        let lanes = ends.len().next_multiple_of(GROUP);
        let mut nearest = [f64::INFINITY; FAN];
        self.any_edge_near(Segment::new(hub, hub), longest.sqrt() + distance, |edge| {
            let (corner, along) = (self.edges[edge].from - hub, self.edges[edge].vector());
            let (far_corner, per_edge) = (self.edges[edge].to - hub, along.length_squared().recip());
            let hub_is_left = along.perp_dot(-corner) > 0.0;
            vectorised(
                #[inline(always)]
                || {
                    for lane in 0..lanes.min(FAN) {
                        let end = Point::new(x[lane], y[lane]);
                        let crosses = ((along.perp_dot(end - corner) > 0.0) != hub_is_left)
                            & ((end.perp_dot(corner) > 0.0) != (end.perp_dot(far_corner) > 0.0));
                        // The far corner is the next edge's near one.
                        let gap = squared_gap(end - corner, along, per_edge).min(squared_gap(
                            corner,
                            end,
                            per_length[lane],
                        ));
                        nearest[lane] = nearest[lane].min(if crosses { 0.0 } else { gap });
                    }
                },
            );
            false
        });
        (0..ends.len()).fold(0, |bits, lane| bits | u64::from(nearest[lane] <= distance * distance) << lane)
    }
}

/// From `point` to the segment from the origin to `along`, given one over its squared length.
#[inline(always)]
fn squared_gap(point: Point, along: Point, per_length: f64) -> f64 {
    (point - along * (point.dot(along) * per_length).clamp(0.0, 1.0)).length_squared()
}
