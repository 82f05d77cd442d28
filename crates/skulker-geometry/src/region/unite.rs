//! Making a region from polygons as people draw them.

use i_overlay::core::overlay_rule::OverlayRule;

use super::{Fill, Region, overlay};
use crate::index::BoxTree;
use crate::{Point, Rect, Segment};

/// Polygons piled deeper than this are united in halves. In one pass every edge could cross every other,
/// although nearly all of those crossings end up buried.
const DEEPEST_PILE: usize = 24;

impl Region {
    /// The union of polygons, each in either winding and filled even-odd.
    ///
    /// A polygon with no area, or with a coordinate that is NaN or beyond ±1e100, adds nothing.
    pub fn from_polygons<P: AsRef<[Point]>>(polygons: impl IntoIterator<Item = P>) -> Region {
        united(&polygons.into_iter().collect::<Vec<P>>())
    }

    /// One polygon less the union of others.
    pub(crate) fn from_outline_less<P: AsRef<[Point]>>(outline: &[Point], polygons: &[P]) -> Region {
        if are_piled_up(polygons) {
            return united(&[outline]).difference(&united(polygons));
        }
        overlay([outline], OverlayRule::Difference, polygons.iter().map(P::as_ref), Fill::EachEvenOdd)
    }
}

fn united<P: AsRef<[Point]>>(polygons: &[P]) -> Region {
    if are_piled_up(polygons) {
        let (first, second) = polygons.split_at(polygons.len() / 2);
        return united(first).union(&united(second));
    }
    overlay(polygons.iter().map(P::as_ref), OverlayRule::Subject, [], Fill::EachEvenOdd)
}

/// Judged by how many polygons' rectangles hold one polygon's first vertex.
fn are_piled_up<P: AsRef<[Point]>>(polygons: &[P]) -> bool {
    let polygons = polygons.iter().map(P::as_ref);
    let tree = BoxTree::new(polygons.clone().map(|polygon| Rect::around(polygon.iter().copied())));
    polygons.filter_map(<[Point]>::first).any(|&vertex| {
        let mut depth = 0;
        tree.any_near(Segment::new(vertex, vertex), 0.0, |_| {
            depth += 1;
            depth > DEEPEST_PILE
        })
    })
}
