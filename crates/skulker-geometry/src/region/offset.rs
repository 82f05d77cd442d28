//! Growing and shrinking a region by a disc.
//!
//! Each ring is replaced by a curve that winds once more round every point swept by an edge moving sideways
//! or by an arc at a corner (once less, when shrinking). Counting windings then gives the result,
//! however thin the region's features are.

use i_overlay::core::overlay_rule::OverlayRule;

use super::{Fill, Region, overlay};
use crate::{Arcs, Point, Segment, bearing};

/// Squares off a right angle with a single vertex.
const SQUARE_CORNERS: Arcs = Arcs::Outside { step: 1.6 };
/// A plug is made by growing this much further, so that it overlaps what it joins.
const PLUG_GROWTH: f64 = 1.25;

impl Region {
    /// Grown by a disc of radius `distance`, or shrunk if that is negative.
    ///
    /// Up to the rounding of coordinates, the boundary moves no further than the true offset with
    /// [`Arcs::Inside`], and no less far with [`Arcs::Outside`]. A distance that is not finite gives an
    /// empty region.
    pub fn offset(&self, distance: f64, arcs: Arcs) -> Region {
        if distance == 0.0 {
            return self.clone();
        }
        // Then straight edges alone sweep everything away, whichever way the arcs err.
        if -distance >= self.rect.size().length() || !distance.is_finite() {
            return Region::default();
        }
        let curves = self.offset_curves(distance, arcs);
        overlay(curves.iter().map(Vec::as_slice), OverlayRule::Subject, [], Fill::Positive)
    }

    /// Grown by `distance`, less the places that growth reaches from two sides, so that nothing is joined.
    pub(crate) fn grown_apart(&self, distance: f64) -> Region {
        let grown = self.offset_curves(distance, SQUARE_CORNERS);
        let mut reached_twice = self.offset_curves(distance * PLUG_GROWTH, SQUARE_CORNERS);
        // A clockwise ring round everything takes one off every winding number.
        reached_twice.push(self.rect.grown(4.0 * distance).corners().into_iter().rev().collect());
        let [grown, plugs] = [&grown, &reached_twice].map(|curves| curves.iter().map(Vec::as_slice));
        overlay(grown, OverlayRule::Difference, plugs, Fill::Positive)
    }

    fn offset_curves(&self, distance: f64, arcs: Arcs) -> Vec<Vec<Point>> {
        let curves = self.rings.iter().map(|ring| {
            let mut curve = Vec::with_capacity(2 * ring.len());
            for edge in ring.clone() {
                add_corner(
                    &mut curve,
                    self.edges[self.previous_edge(edge)],
                    self.edges[edge],
                    distance,
                    arcs,
                );
            }
            curve
        });
        curves.collect()
    }
}

/// Joins the shifted copies of two edges that follow one another.
fn add_corner(curve: &mut Vec<Point>, before: Segment, after: Segment, distance: f64, arcs: Arcs) {
    let corner = after.from;
    let (arriving, leaving) = (before.vector().normalize(), after.vector().normalize());
    let (start, end) = (-arriving.perp() * distance, -leaving.perp() * distance);
    let (cos, sin) = (arriving.dot(leaving), arriving.perp_dot(leaving));
    // At the tip of a needle only the exact test knows which way the ring turns.
    let turn = crate::shapes::side(before.from, corner, after.to);

    if turn != 0.0 && (turn > 0.0) == (distance > 0.0) {
        let sweep = bearing(Point::new(cos, sin.abs())).copysign(turn);
        let between = arcs.between_ends(start, sweep).map(|arm| corner + arm);
        match arcs {
            // The first and last tangents continue the shifted edges.
            Arcs::Outside { .. } => curve.extend(between),
            Arcs::Inside { .. } => {
                curve.extend([corner + start].into_iter().chain(between).chain([corner + end]))
            }
        }
        return;
    }
    // The copies cross. Cutting them short there is sound if what both sweep stays on this half of each edge.
    let cut_back = distance.abs() * (arriving - leaving).length() / (arriving + leaving).length();
    let shared = cut_back.max((distance * sin).abs());
    if 2.0 * shared <= before.length().min(after.length()) {
        curve.push(corner + (start - arriving * cut_back));
    } else {
        curve.extend([corner + start, corner, corner + end]);
    }
}
