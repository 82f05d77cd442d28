//! Closing the cracks that rounding leaves between shapes that were meant to touch.

use i_overlay::core::overlay_rule::OverlayRule;

use super::{Fill, Region, overlay};
use crate::{Point, Segment};

impl Region {
    /// With vertices within `gap` of each other merged, and edges bent through vertices within `gap` of them.
    /// The two sides of a crack then coincide and cancel, and a near touch becomes an exact pinch.
    pub(crate) fn welded(self, gap: f64) -> Region {
        let merged = self.merged_vertices(gap);
        let mut changed = merged != self.points;
        let mut stops = Vec::new();
        let mut rings = Vec::with_capacity(self.rings.len());
        for edges in &self.rings {
            let mut ring = Vec::with_capacity(edges.len());
            for edge in edges.clone() {
                let moved = Segment::new(merged[edge], merged[self.next_edge(edge)]);
                stops.clear();
                self.any_edge_near(moved, gap, |other| {
                    let vertex = self.points[other];
                    let share = moved.closest_share(vertex);
                    if merged[other] == vertex
                        && 0.0 < share
                        && share < 1.0
                        && moved.distance_to(vertex) <= gap
                    {
                        stops.push((share, vertex));
                    }
                    false
                });
                stops.sort_by(|a, b| a.0.total_cmp(&b.0));
                changed |= !stops.is_empty();
                ring.push(moved.from);
                ring.extend(stops.iter().map(|&(_, vertex)| vertex));
            }
            rings.push(ring);
        }
        if changed {
            overlay(rings.iter().map(Vec::as_slice), OverlayRule::Subject, [], Fill::Positive)
        } else {
            self
        }
    }

    /// For each vertex, the first one within `gap` that stays put. So none moves further than `gap`.
    fn merged_vertices(&self, gap: f64) -> Vec<Point> {
        let mut merged = self.points.clone();
        for (vertex, &point) in self.points.iter().enumerate() {
            let mut first = vertex;
            self.any_edge_near(Segment::new(point, point), gap, |other| {
                if other < first
                    && merged[other] == self.points[other]
                    && merged[other].distance(point) <= gap
                {
                    first = other;
                }
                false
            });
            merged[vertex] = self.points[first];
        }
        merged
    }
}
