//! Stepping from the boundary to a point just inside, so that callers never work on the boundary itself.

use super::{Lattice, Region};
use crate::shapes::side;
use crate::{Point, Segment};

/// The lengths of step to try, in units of the coordinates' rounding. Sharper corners need longer ones.
const STEPS: [f64; 4] = [16.0, 256.0, 4096.0, 65536.0];

impl Region {
    /// A point strictly inside, next to the vertex at which the edge starts.
    pub(crate) fn just_inside_vertex(&self, edge: usize) -> Option<Point> {
        let (before, after) = (self.edges[self.previous_edge(edge)], self.edges[edge]);
        let (arriving, leaving) = (before.vector().normalize(), after.vector().normalize());
        // Both terms lie along the bisector, and they never vanish together.
        let turn = side(before.from, after.from, after.to).signum();
        self.step_inside(after.from, ((arriving + leaving).perp() + (leaving - arriving) * turn).normalize())
    }

    /// A point strictly inside, next to the edge's nearest point to `point`.
    pub(crate) fn just_inside_edge(&self, edge: usize, point: Point) -> Option<Point> {
        let segment = self.edges[edge];
        let share = segment.closest_share(point);
        let beside = (0.0 < share && share < 1.0)
            .then(|| self.step_inside(segment.at(share), segment.vector().normalize().perp()));
        beside
            .flatten()
            .or_else(|| self.just_inside_vertex(if share < 0.5 { edge } else { self.next_edge(edge) }))
    }

    /// Whether the point is inside and not on the boundary.
    pub(crate) fn strictly_contains(&self, point: Point) -> bool {
        self.contains(point) && !self.touches_boundary(Segment::new(point, point), 0.0)
    }

    /// The edges within `distance` of the point, nearest first.
    pub(crate) fn edges_by_distance(&self, point: Point, distance: f64) -> Vec<usize> {
        let mut found = Vec::new();
        self.any_edge_near(Segment::new(point, point), distance, |edge| {
            found.push((self.edges[edge].distance_to(point), edge));
            false
        });
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.into_iter().filter(|&(gap, _)| gap <= distance).map(|(_, edge)| edge).collect()
    }

    fn step_inside(&self, from: Point, inward: Point) -> Option<Point> {
        let unit = inward * Lattice::covering(self.rect).step;
        STEPS.into_iter().map(|steps| from + unit * steps).find(|&point| self.strictly_contains(point))
    }
}
