//! Growing a region slightly without joining any of its parts.

use std::ops::Range;

use i_overlay::core::overlay_rule::OverlayRule;

use super::offset::Curve;
use super::{Fill, Lattice, Region, overlay};
use crate::{Arcs, Point, Segment};

/// Squares off a right angle with a single vertex.
const SQUARE_CORNERS: Arcs = Arcs::Outside { step: 1.6 };
/// A plug is made by growing this much further, so that it overlaps what it joins.
const PLUG_GROWTH: f64 = 1.25;
/// How far a wedge is cut back from a pinch, in units of the growth. Enough for obstacles as sharp as 10°.
const CUT_BACK: f64 = 16.0;
/// Growth, plugs included, cannot meet between edges that are this many times as far apart.
const ROOM: f64 = 4.0;
/// Nor can rounding matter, if the growth is this many steps of the lattice.
const CLEAR_OF_ROUNDING: f64 = 64.0;

impl Region {
    /// Whether each vertex is so far from all edges but its own that growing by `distance` joins nothing.
    pub(crate) fn has_room_to_grow(&self, distance: f64) -> bool {
        let room = ROOM * distance;
        let is_crowded = |(vertex, &at): (usize, &Point)| {
            self.tree().any_near(Segment::new(at, at), room, |edge| {
                edge != vertex
                    && edge != self.previous_edge(vertex)
                    && self.edges[edge].distance_to(at) <= room
            })
        };
        distance >= CLEAR_OF_ROUNDING * Lattice::covering(self.rect).step
            && !self.points.iter().enumerate().any(is_crowded)
    }

    /// [`grown_apart`](Self::grown_apart) for a region that has room to grow, which needs no overlay.
    /// None if a corner is too sharp for that.
    pub(crate) fn grown_freely(&self, distance: f64) -> Option<Region> {
        let lattice = Lattice::covering(self.rect.grown(ROOM * distance));
        let (mut points, mut rings) = (Vec::with_capacity(self.points.len()), Vec::new());
        for ring in self.rings() {
            let (curve, start) = (Curve::new(ring, distance, SQUARE_CORNERS), points.len());
            if curve.has_loops {
                return None;
            }
            points.extend(curve.points().iter().map(|&point| lattice.point(lattice.snap(point))));
            rings.push(start..points.len());
        }
        Some(Region::from_clean_rings(points, rings))
    }

    /// Grown by `distance`, less the places that growth reaches from two sides: those stay as plugs.
    pub(crate) fn grown_apart(&self, distance: f64) -> Region {
        let rings: Vec<_> = self.rings.iter().map(|ring| self.giving_way(ring.clone(), distance)).collect();
        let [grown, further] = [distance, distance * PLUG_GROWTH].map(|growth| {
            rings.iter().map(|ring| Curve::new(ring, growth, SQUARE_CORNERS)).collect::<Vec<_>>()
        });
        // A clockwise ring round everything takes one off every winding number.
        let mut frame = self.rect.grown(4.0 * distance).corners();
        frame.reverse();
        let reached_twice = further.iter().map(Curve::points).chain([frame.as_slice()]);
        overlay(grown.iter().map(Curve::points), OverlayRule::Difference, reached_twice, Fill::Positive)
    }

    /// A straight line can graze a pinch at which one wedge is a half turn or more, so no plug may stand out
    /// there. This is the ring with the tips of the other wedges cut off instead.
    fn giving_way(&self, ring: Range<usize>, distance: f64) -> Vec<Point> {
        let mut points = Vec::with_capacity(ring.len());
        for edge in ring {
            let tip = self.points[edge];
            if self.widest_wedge_at(edge) != edge {
                let arms = [self.previous_edge(edge), self.next_edge(edge)].map(|end| self.points[end] - tip);
                points.extend(arms.map(|arm| tip + (arm / 3.0).clamp_length_max(CUT_BACK * distance)));
            } else {
                points.push(tip);
            }
        }
        points.dedup();
        points
    }
}
