//! Boolean operations on rings, by `i_overlay`.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::core::solver::{Precision, Solver};
use i_overlay::i_shape::flat::buffer::FlatContoursBuffer;

use super::Region;
use super::lattice::{GREATEST_COORDINATE, Lattice, LatticePoint};
use super::retrace::retraced;
use crate::shapes::side;
use crate::{Point, Rect};

/// Rounding a crossing can make new ones, and among edges that are almost in line their number then doubles
/// with every pass. Such a crossing is always beside a vertex that almost lies on the other edge, so from the
/// second pass on it is moved to the nearest vertex, however far along the edges that is.
pub(crate) const SOLVER: Solver =
    Solver { precision: Precision { start: 0, progression: 120 }, ..Solver::AUTO };

/// How rings mark out an area.
#[derive(Clone, Copy)]
pub(crate) enum Fill {
    /// Each ring is filled even-odd by itself, and the results are united.
    EachEvenOdd,
    /// Wherever the rings, taken together, wind anticlockwise more often than clockwise.
    Positive,
    /// The rings, taken together, by this rule.
    Together(Winding),
}

/// Which points several rings enclose, by how often they wind round them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winding {
    /// An odd number of times.
    EvenOdd,
    /// More often one way than the other.
    NonZero,
}

/// Combines two areas. Rings with fewer than three points, or an unusable coordinate, are left out.
pub(crate) fn overlay<'a>(
    subject: impl IntoIterator<Item = &'a [Point]>,
    rule: OverlayRule,
    clip: impl IntoIterator<Item = &'a [Point]>,
    fill: Fill,
) -> Region {
    let usable = Rect::around([Point::ZERO]).grown(GREATEST_COORDINATE);
    let subject = subject.into_iter().map(|ring| (ring, ShapeType::Subject));
    let rings: Vec<_> = subject
        .chain(clip.into_iter().map(|ring| (ring, ShapeType::Clip)))
        .filter(|(ring, _)| ring.len() >= 3 && ring.iter().all(|&point| usable.contains(point)))
        .collect();
    let lattice = Lattice::covering(Rect::around(rings.iter().flat_map(|(ring, _)| ring.iter().copied())));

    let edge_count = rings.iter().map(|(ring, _)| ring.len()).sum();
    let mut all = Overlay::new_custom(edge_count, IntOverlayOptions::keep_output_points(), SOLVER);
    let mut single = Overlay::new_custom(0, IntOverlayOptions::default(), SOLVER);
    let mut snapped = Vec::new();
    for (ring, role) in rings {
        snapped.clear();
        snapped.extend(ring.iter().map(|&point| lattice.snap(point)));
        let untangled = match fill {
            Fill::EachEvenOdd if let Some(is_anticlockwise) = convex_sense(&snapped, lattice) => {
                if !is_anticlockwise {
                    snapped.reverse();
                }
                None
            }
            Fill::EachEvenOdd => single.simplify_contour(&snapped, FillRule::EvenOdd),
            Fill::Positive | Fill::Together(_) => None,
        };
        match untangled {
            Some(shapes) => all.add_source(&shapes, role),
            None => all.add_contour(&snapped, role),
        }
    }
    let mut result = FlatContoursBuffer::default();
    let fill_rule = match fill {
        Fill::Together(Winding::EvenOdd) => FillRule::EvenOdd,
        Fill::Together(Winding::NonZero) => FillRule::NonZero,
        Fill::EachEvenOdd | Fill::Positive => FillRule::Positive,
    };
    all.overlay_into(rule, fill_rule, &mut result);
    let points: Vec<Point> = result.points.iter().map(|&point| lattice.point(point)).collect();
    retraced(&points, &result.ranges)
}

/// Whether a triangle or a convex quadrilateral, as most walls are, runs anticlockwise. None for other rings.
fn convex_sense(ring: &[LatticePoint], lattice: Lattice) -> Option<bool> {
    let corner = |number: usize| lattice.point(ring[number % ring.len()]);
    let mut turns = (0..ring.len()).map(|at| side(corner(at), corner(at + 1), corner(at + 2)));
    let first = turns.next().filter(|_| ring.len() <= 4)?;
    turns.all(|turn| turn.signum() * first > 0.0 && turn != 0.0).then_some(first > 0.0)
}
