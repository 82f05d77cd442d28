//! Closing the cracks that rounding leaves between shapes that were meant to touch.

use i_overlay::core::overlay_rule::OverlayRule;

use super::{Fill, Region, overlay};
use crate::index::Anchors;

impl Region {
    /// With vertices within `gap` of each other merged, and edges bent through vertices within `gap` of them.
    /// The two sides of a crack then coincide and cancel, and a near touch becomes an exact pinch.
    pub(crate) fn welded(self, gap: f64) -> Region {
        let anchors = Anchors::new(&self.points, self.tree(), gap, 0);
        let mut points = Vec::with_capacity(self.points.len());
        let mut rings = Vec::with_capacity(self.rings.len());
        for ring in &self.rings {
            let start = points.len();
            ring.clone().for_each(|edge| anchors.add_path(edge, self.next_edge(edge), &mut points));
            rings.push(start..points.len());
        }
        if points == self.points {
            return self;
        }
        overlay(rings.into_iter().map(|ring| &points[ring]), OverlayRule::Subject, [], Fill::Positive)
    }
}
