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
                self.find_vertices_along(moved, gap, &mut stops);
                stops.retain(|&(share, vertex)| {
                    0.0 < share && share < 1.0 && merged[vertex] == self.points[vertex]
                });
                changed |= !stops.is_empty();
                ring.push(moved.from);
                ring.extend(stops.iter().map(|&(_, vertex)| self.points[vertex]));
            }
            rings.push(ring);
        }
        if changed {
            overlay(rings.iter().map(Vec::as_slice), OverlayRule::Subject, [], Fill::Positive)
        } else {
            self
        }
    }

    /// Fills `found` with the vertices within `gap` of the segment, in order, each with its share of the way.
    pub(crate) fn find_vertices_along(&self, segment: Segment, gap: f64, found: &mut Vec<(f64, usize)>) {
        found.clear();
        self.tree().any_near(segment, gap, |vertex| {
            if segment.distance_to(self.points[vertex]) <= gap {
                found.push((segment.closest_share(self.points[vertex]), vertex));
            }
            false
        });
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
    }

    /// For each vertex, the first one within `gap` that stays put. So none moves further than `gap`.
    fn merged_vertices(&self, gap: f64) -> Vec<Point> {
        let mut merged = self.points.clone();
        for (vertex, &point) in self.points.iter().enumerate() {
            let mut first = vertex;
            self.tree().any_near(Segment::new(point, point), gap, |other| {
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
