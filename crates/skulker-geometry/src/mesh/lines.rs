//! The edges that a triangulation must have, divided and split until none crosses another.

use i_overlay::core::edge_overlay::{EdgeOverlay, InputEdge};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::ShapeType;
use i_overlay::core::overlay_rule::OverlayRule;

use super::fit::fit_together;
use crate::region::{Lattice, LatticePoint, SOLVER};
use crate::{Region, Segment};

/// No piece is divided once it is this share of the region's size.
const SHORTEST_PIECE: f64 = 1e-6;
/// A cut that misses a vertex by no more lattice steps than this was meant to pass through it.
const NEAR_MISS: f64 = 64.0;

type Line = [LatticePoint; 2];

/// Lines that meet only at their ends.
pub(super) struct Lines {
    /// Those with the region on just one side.
    pub boundary: Vec<Line>,
    /// The others.
    pub cuts: Vec<Line>,
}

impl Lines {
    pub fn new(
        region: &Region,
        cuts: &[Segment],
        lattice: Lattice,
        longest: &dyn Fn(Segment) -> f64,
    ) -> Lines {
        let shortest = SHORTEST_PIECE * region.rect().longer_side();
        let pieces = |segments: &[Segment]| {
            let mut lines = Vec::with_capacity(segments.len());
            for &segment in segments {
                divide(segment, longest, shortest, &mut |piece| {
                    lines.push([piece.from, piece.to].map(|end| lattice.snap(end)));
                });
            }
            lines
        };
        let (boundary, cuts) = fit_together(region, cuts, NEAR_MISS * lattice.step);
        let lines = Lines { boundary: pieces(&boundary), cuts: pieces(&cuts) };
        let is_untouched = lines.cuts.is_empty() && lines.boundary.len() == region.edges().len();
        if is_untouched { lines } else { lines.split_at_crossings() }
    }

    fn split_at_crossings(self) -> Lines {
        let mut overlay = EdgeOverlay::new(self.boundary.len() + self.cuts.len());
        overlay.solver = SOLVER;
        for (lines, role) in [(self.boundary, ShapeType::Subject), (self.cuts, ShapeType::Clip)] {
            overlay.add_edges(lines.into_iter().map(|[a, b]| InputEdge { a, b, data: () }), role);
        }
        let boundary = overlay.build_vectors(OverlayRule::Subject, FillRule::Positive);
        let mut boundary: Vec<Line> = boundary.iter().map(|edge| [edge.a, edge.b]).collect();
        boundary.sort_unstable();
        let cuts = overlay.edges().filter(|line| boundary.binary_search(line).is_err()).collect();
        Lines { boundary, cuts }
    }
}

fn divide(segment: Segment, longest: &dyn Fn(Segment) -> f64, shortest: f64, keep: &mut dyn FnMut(Segment)) {
    let limit = longest(segment);
    let pieces = if limit > 0.0 { (segment.length() / limit.max(shortest)).ceil() } else { 1.0 };
    // Near the middle, but so that a constant limit gives equal pieces, as few as possible.
    let split = segment.at((pieces / 2.0).floor() / pieces);
    if pieces > 1.0 && split != segment.from && split != segment.to {
        divide(Segment::new(segment.from, split), longest, shortest, keep);
        divide(Segment::new(split, segment.to), longest, shortest, keep);
    } else {
        keep(segment);
    }
}
