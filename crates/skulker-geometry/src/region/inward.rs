//! Stepping from the boundary to a point just inside, so that callers never work on the boundary itself.

use super::{Lattice, Region};
use crate::shapes::side;
use crate::{Point, Segment};

/// The lengths of step to try, in units of the coordinates' rounding. Sharper corners need longer ones.
const STEPS: [f64; 4] = [16.0, 256.0, 4096.0, 65536.0];
/// A ring that turns left by less than this many radians runs straight on, but for rounding.
const STRAIGHT: f64 = 1e-6;

impl Region {
    /// The point itself, unless it is within `tolerance` of a vertex, or within `tolerance` of an edge and not
    /// strictly inside. Then a point strictly inside next to that vertex or edge.
    pub(crate) fn off_the_boundary(&self, point: Point, tolerance: f64) -> Option<Point> {
        let (mut nearest_vertex, mut nearest_edge) = (None, None);
        let keep_nearer = |nearest: &mut Option<(f64, usize)>, gap: f64, edge: usize| {
            if gap <= tolerance && nearest.is_none_or(|(least, _)| gap < least) {
                *nearest = Some((gap, edge));
            }
        };
        let spot = Segment::new(point, point);
        self.any_edge_near(spot, tolerance, |number| {
            let edge = self.edges[number];
            if edge.is_within(spot, tolerance) {
                // Rounding can give a distance to an edge that the point is exactly on.
                keep_nearer(&mut nearest_edge, edge.distance_to(point).min(tolerance), number);
                keep_nearer(&mut nearest_vertex, edge.from.distance(point), number);
            }
            false
        });
        match (nearest_vertex, nearest_edge) {
            (Some((_, vertex)), _) => self.just_inside_vertex(self.widest_wedge_at(vertex)),
            (None, Some((_, edge))) if !self.strictly_contains(point) => self.just_inside_edge(edge, point),
            _ => Some(point),
        }
    }

    /// Of the edges that start where this one does, one at which the inside spans a half turn or more.
    /// Failing that, this one.
    pub(super) fn widest_wedge_at(&self, edge: usize) -> usize {
        let is_wide = |edge: usize| {
            let (arriving, leaving) =
                (self.edges[self.previous_edge(edge)].vector(), self.edges[edge].vector());
            arriving.perp_dot(leaving) <= STRAIGHT * arriving.dot(leaving).max(0.0)
        };
        let (tip, mut widest) = (self.points[edge], edge);
        if !is_wide(edge) {
            self.tree().any_near(Segment::new(tip, tip), 0.0, |other| {
                if self.points[other] == tip && is_wide(other) {
                    widest = other;
                }
                widest != edge
            });
        }
        widest
    }

    /// A point strictly inside, next to the vertex at which the edge starts.
    pub(crate) fn just_inside_vertex(&self, edge: usize) -> Option<Point> {
        let (before, after) = (self.edges[self.previous_edge(edge)], self.edges[edge]);
        let (arriving, leaving) = (before.vector().normalize(), after.vector().normalize());
        // Both terms lie along the bisector, and they never vanish together.
        let turn = side(before.from, after.from, after.to).signum();
        let bisector = ((arriving + leaving).perp() + (leaving - arriving) * turn).normalize();
        // Rounding can put a short step from a sharp tip behind one of its faces, which then hides too much.
        let faces_both =
            |point: &Point| [before, after].iter().all(|face| side(face.from, face.to, *point) > 0.0);
        let steps = || self.steps_inside(after.from, bisector);
        steps().find(faces_both).or_else(|| steps().next())
    }

    /// A point strictly inside, next to the edge's nearest point to `point`.
    pub(crate) fn just_inside_edge(&self, edge: usize, point: Point) -> Option<Point> {
        let segment = self.edges[edge];
        let share = segment.closest_share(point);
        let beside = (0.0 < share && share < 1.0)
            .then(|| self.steps_inside(segment.at(share), segment.vector().normalize().perp()).next());
        beside
            .flatten()
            .or_else(|| self.just_inside_vertex(if share < 0.5 { edge } else { self.next_edge(edge) }))
    }

    /// Whether the point is inside and not on the boundary.
    fn strictly_contains(&self, point: Point) -> bool {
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

    fn steps_inside(&self, from: Point, inward: Point) -> impl Iterator<Item = Point> {
        let unit = inward * Lattice::covering(self.rect).step;
        STEPS.into_iter().map(move |steps| from + unit * steps).filter(|&point| self.strictly_contains(point))
    }
}
