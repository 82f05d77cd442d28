//! Growing and shrinking a region by a disc.
//!
//! Each ring is replaced by a curve that winds once more round every point swept by an edge moving sideways
//! or by an arc at a corner (once less, when shrinking). Counting windings then gives the result,
//! however thin the region's features are.

use i_overlay::core::overlay_rule::OverlayRule;

use super::{Fill, Region, overlay};
use crate::shapes::side;
use crate::{Arcs, Point, Segment, bearing};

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
        let curves: Vec<_> = self.rings().map(|ring| offset_curve(ring, distance, arcs)).collect();
        overlay(curves.iter().map(Vec::as_slice), OverlayRule::Subject, [], Fill::Positive)
    }
}

/// The curve for one ring.
pub(super) fn offset_curve(ring: &[Point], distance: f64, arcs: Arcs) -> Vec<Point> {
    let mut curve = Vec::with_capacity(2 * ring.len());
    let mut before = Segment::new(ring[ring.len() - 1], ring[0]);
    for &next in ring[1..].iter().chain(&ring[..1]) {
        let after = Segment::new(before.to, next);
        add_corner(&mut curve, before, after, distance, arcs);
        before = after;
    }
    curve
}

/// Joins the shifted copies of two edges that follow one another.
fn add_corner(curve: &mut Vec<Point>, before: Segment, after: Segment, distance: f64, arcs: Arcs) {
    let corner = after.from;
    let (arriving, leaving) = (before.vector().normalize(), after.vector().normalize());
    let (start, end) = (-arriving.perp() * distance, -leaving.perp() * distance);
    let (cos, sin) = (arriving.dot(leaving), arriving.perp_dot(leaving));
    // At the tip of a needle only the exact test knows which way the ring turns.
    let turn = side(before.from, corner, after.to);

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
