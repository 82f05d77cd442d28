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
        let at = self.off_the_boundary(at)?;
        let mut found = None;
        self.triangles.any_near(Segment::new(at, at), 0.0, |triangle| {
            let [a, b, c] = self.doors.corners(triangle);
            let is_inside = (side(a, b, at) >= 0.0) & (side(b, c, at) >= 0.0) & (side(c, a, at) >= 0.0);
            found = is_inside.then_some(Eye { at, triangle });
            is_inside
        });
        found
    }

    fn off_the_boundary(&self, at: Point) -> Option<Point> {
        let (region, spot) = (&self.region, Segment::new(at, at));
        let (mut nearest_vertex, mut nearest_edge) = (None, None);
        let keep_nearer = |nearest: &mut Option<(f64, usize)>, gap: f64, edge: usize| {
            if nearest.is_none_or(|(least, _)| gap < least) {
                *nearest = Some((gap, edge));
            }
        };
        region.any_edge_near(spot, self.tolerance, |number| {
            let edge = region.edges()[number];
            if edge.is_within(spot, self.tolerance) {
                keep_nearer(&mut nearest_edge, edge.distance_to(at), number);
                if edge.from.distance(at) <= self.tolerance {
                    keep_nearer(&mut nearest_vertex, edge.from.distance(at), number);
                }
            }
            false
        });
        match (nearest_vertex, nearest_edge) {
            (Some((_, vertex)), _) => region.just_inside_vertex(vertex),
            (None, Some((_, edge))) if !region.strictly_contains(at) => region.just_inside_edge(edge, at),
            _ => Some(at),
        }
    }
}
