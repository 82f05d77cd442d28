//! Finding where in the triangulation an eye stands.

use super::Visibility;
use crate::shapes::side;
use crate::{Point, Segment};

/// An eye strictly inside the region, and the triangle that it is in or on the edge of.
#[derive(Clone, Copy)]
pub(super) struct Eye {
    pub at: Point,
    pub triangle: usize,
}

impl Visibility {
    /// An eye on the boundary is moved inside by a few times the rounding of its coordinates.
    pub(super) fn place_eye(&self, at: Point) -> Option<Eye> {
        if !self.region.rect().grown(self.tolerance).contains(at) {
            return None;
        }
        let at = self.region.off_the_boundary(at, self.tolerance)?;
        let mut found = None;
        self.triangles.any_near(Segment::new(at, at), 0.0, |triangle| {
            let [a, b, c] = self.doors.corners(triangle);
            let is_inside = (side(a, b, at) >= 0.0) & (side(b, c, at) >= 0.0) & (side(c, a, at) >= 0.0);
            found = is_inside.then_some(Eye { at, triangle });
            is_inside
        });
        found
    }
}
