//! Finding where in the triangulation an eye stands.

use std::hint::select_unpredictable;

use super::Visibility;
use super::walk::WALL;
use crate::shapes::side;
use crate::{Point, Segment};

/// A walk from a hint that takes more steps than this is given up.
const MOST_STEPS: usize = 8;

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
        self.walk_to(at).or_else(|| self.search_for(at))
    }

    /// The quick way, which works unless a wall is in the way or the eye is near an edge of its triangle.
    fn walk_to(&self, at: Point) -> Option<Eye> {
        let mut triangle = self.hints.near(at)?;
        for _ in 0..MOST_STEPS {
            // How far inside each edge the eye is, less the tolerance, times the edge's length.
            let [first, second, third] = self.doors.first_beams(Eye { at, triangle }).map(|beam| {
                let along = beam.left - beam.right;
                (along.perp_dot(at - beam.right) - self.tolerance * along.abs().element_sum(), beam.exit)
            });
            let lesser = |a: (f64, u32), b: (f64, u32)| select_unpredictable(a.0 < b.0, a, b);
            let (depth, exit) = lesser(lesser(first, second), third);
            if depth > self.rounding {
                return Some(Eye { at, triangle });
            }
            triangle = (exit & WALL == 0).then_some(exit as usize / 3)?;
        }
        None
    }

    fn search_for(&self, at: Point) -> Option<Eye> {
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
