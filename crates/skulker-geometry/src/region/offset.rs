//! Growing and shrinking a region by a disc.
//!
//! Each ring is replaced by a curve that winds once more round every point swept by an edge moving sideways
//! or by an arc at a corner (once less, when shrinking). Counting windings then gives the result,
//! however thin the region's features are.

use i_overlay::core::overlay_rule::OverlayRule;

use super::{Fill, Region, overlay};
use crate::shapes::{by_coordinates, side};
use crate::{Arcs, Point, Rect, Segment, bearing};

/// A ring that turns by less than about this many radians at a vertex is following a curve there.
const GENTLE_TURN: f64 = 0.1;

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
        if !distance.is_finite() {
            return Region::default();
        }
        let trace = |distance: f64, arcs: Arcs| -> Vec<Curve> {
            let lasting = self.rings().filter(|ring| !closes_up(ring, distance));
            lasting.map(|ring| Curve::new(ring, distance, arcs)).collect()
        };
        let curves = trace(distance, arcs);
        let swept = curves.iter().map(Curve::points);
        if matches!(arcs, Arcs::Outside { .. }) || !curves.iter().any(|curve| curve.has_short_cuts) {
            return overlay(swept, OverlayRule::Subject, [], Fill::Positive);
        }
        // With chords, short cuts can leave pockets unswept. A smaller offset with tangents sweeps those.
        let step = arcs.step();
        let backing = trace(distance * libm::cos(step / 2.0), Arcs::Outside { step });
        let rule = if distance > 0.0 { OverlayRule::Union } else { OverlayRule::Intersect };
        overlay(swept, rule, backing.iter().map(Curve::points), Fill::Positive)
    }
}

/// Whether the ring moves inward and is too small to hold the disc.
fn closes_up(ring: &[Point], distance: f64) -> bool {
    Rect::around(ring.iter().copied()).size().min_element() <= 2.0 * distance.abs()
        && is_hole(ring) == (distance > 0.0)
}

/// Decided exactly, since the area of a sliver can round to either sign. Only a hole turns right at its least
/// point, which a ring with a pinch may pass several times.
fn is_hole(ring: &[Point]) -> bool {
    let least = ring.iter().copied().min_by(|&a, &b| by_coordinates(a, b));
    let corner = |number: usize| ring[number % ring.len()];
    (0..ring.len())
        .any(|at| Some(corner(at + 1)) == least && side(corner(at), corner(at + 1), corner(at + 2)) < 0.0)
}

/// What replaces one ring. It may cross itself.
pub(super) struct Curve {
    points: Vec<Point>,
    has_short_cuts: bool,
    /// Whether the shifted edges at some corner are too short to be cut back to where they cross.
    pub has_loops: bool,
}

impl Curve {
    pub fn new(ring: &[Point], distance: f64, arcs: Arcs) -> Curve {
        let mut curve =
            Curve { points: Vec::with_capacity(2 * ring.len()), has_short_cuts: false, has_loops: false };
        let mut before = Segment::new(ring[ring.len() - 1], ring[0]);
        for &next in ring[1..].iter().chain(&ring[..1]) {
            let after = Segment::new(before.to, next);
            curve.add_corner(before, after, distance, arcs);
            before = after;
        }
        curve
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// Joins the shifted copies of two edges that follow one another.
    fn add_corner(&mut self, before: Segment, after: Segment, distance: f64, arcs: Arcs) {
        let corner = after.from;
        let (arriving, leaving) = (before.vector().normalize(), after.vector().normalize());
        let (start, end) = (-arriving.perp() * distance, -leaving.perp() * distance);
        let (cos, sin) = (arriving.dot(leaving), arriving.perp_dot(leaving).abs());
        // At the tip of a needle only the exact test knows which way the ring turns.
        let turn = side(before.from, corner, after.to);

        if turn != 0.0 && (turn > 0.0) == (distance > 0.0) {
            let sweep = bearing(Point::new(cos, sin)).copysign(turn);
            // The first and last tangents continue the shifted edges, so only chords need the arc's ends.
            let [first, last] = [start, end].map(|arm| matches!(arcs, Arcs::Inside { .. }).then_some(arm));
            let arms = first.into_iter().chain(arcs.between_ends(start, sweep)).chain(last);
            return self.points.extend(arms.map(|arm| corner + arm));
        }
        let cut_back = distance.abs() * (arriving - leaving).length() / (arriving + leaving).length();
        if 2.0 * cut_back.max(distance.abs() * sin) <= before.length().min(after.length()) {
            // The copies cross, and what both sweep stays on this half of each edge.
            return self.points.push(corner + (start - arriving * cut_back));
        }
        self.has_loops = true;
        if cos > 0.0 && sin < GENTLE_TURN {
            // Going back to each corner of a tight curve would make every such spoke cross every other.
            // Without them the winding still counts the pieces, less the holes, in which a disc round the
            // point meets the side that is growing, and only a ring that closes up can make a hole.
            self.points.extend([corner + start, corner + end]);
            self.has_short_cuts = true;
        } else {
            self.points.extend([corner + start, corner, corner + end]);
        }
    }
}
