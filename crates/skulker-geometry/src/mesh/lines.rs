//! The edges that a triangulation must have, divided and split until none crosses another.

use i_overlay::core::edge_overlay::{EdgeOverlay, InputEdge};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::ShapeType;
use i_overlay::core::overlay_rule::OverlayRule;

use crate::region::{Lattice, LatticePoint};
use crate::{Point, Region, Segment};

/// No piece is divided once it is this share of the region's size.
const SHORTEST_PIECE: f64 = 1e-6;
/// The overlay cancels edges that coincide in opposite senses, so all cuts are made to run this way.
/// It is a slope that no level is drawn at right angles to.
const CUT_SENSE: Point = Point::new(1.0, std::f64::consts::FRAC_1_PI);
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
        let boundary = pieces(region.edges());
        let cuts = pieces(&fitted_cuts(region, cuts, NEAR_MISS * lattice.step));
        let lines = Lines { boundary, cuts };
        let is_untouched = lines.cuts.is_empty() && lines.boundary.len() == region.edges().len();
        if is_untouched { lines } else { lines.split_at_crossings() }
    }

    fn split_at_crossings(self) -> Lines {
        let mut overlay = EdgeOverlay::new(self.boundary.len() + self.cuts.len());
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

/// The cuts within the region's rectangle, all running one way, led through the vertices that they miss by
/// at most `gap`. Crossings so near a pinch would be rounded to the same points on both sides, and open it.
fn fitted_cuts(region: &Region, cuts: &[Segment], gap: f64) -> Vec<Segment> {
    let (mut fitted, mut stops) = (Vec::with_capacity(cuts.len()), Vec::new());
    for cut in
        cuts.iter().filter(|cut| cut.vector().is_finite()).filter_map(|cut| cut.clipped_to(region.rect()))
    {
        region.find_vertices_along(cut, gap, &mut stops);
        let vertices = stops.iter().map(|&(_, vertex)| region.edges()[vertex].from);
        let [first, last] = [cut.from, cut.to]
            .map(|end| vertices.clone().find(|vertex| vertex.distance(end) <= gap).unwrap_or(end));
        let mut from = first;
        for to in vertices.chain([last]) {
            if from != to {
                let is_backward = (to - from).dot(CUT_SENSE) < 0.0;
                fitted.push(if is_backward { Segment::new(to, from) } else { Segment::new(from, to) });
            }
            from = to;
        }
    }
    fitted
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
