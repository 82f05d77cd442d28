//! Shortest routes for a disc.

mod corners;
mod search;

use std::f64::consts::FRAC_PI_8;
use std::sync::OnceLock;

use crate::{Arcs, Point, Segment, Space};
use corners::Corners;

/// A route rounds a corner along tangents, and so keeps up to 2% more than the radius from it.
const ROUND_CORNERS: Arcs = Arcs::Outside { step: FRAC_PI_8 };
/// How many radii from a cramped end to look for room for the disc.
const REACH_FOR_ROOM: f64 = 4.0;

/// Finds shortest routes through a space for a disc of one size.
///
/// It prepares itself when a route first has to bend, and remembers which corners see each other.
#[derive(Clone, Debug)]
pub struct Router {
    space: Space,
    radius: f64,
    for_disc: OnceLock<Corners>,
    for_point: OnceLock<Corners>,
}

impl Router {
    /// A router for a disc. One no larger than the space's tolerance is a point.
    pub fn new(space: &Space, radius: f64) -> Router {
        Router { space: space.clone(), radius, for_disc: OnceLock::new(), for_point: OnceLock::new() }
    }

    /// The corners of a shortest route, both ends included. None if an end is outside the space or there is
    /// no way through.
    ///
    /// An end that is too near a wall for the disc is joined straight to the nearest place in sight with room.
    /// If there is none within four radii, the whole route is that of a point.
    pub fn route(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        if !self.space.contains(from) || !self.space.contains(to) {
            return None;
        }
        if from == to || self.space.fits(Segment::new(from, to), self.radius) {
            return Some(vec![from, to]);
        }
        let tolerance = self.space.tolerance();
        if self.radius > tolerance {
            // Half the tolerance keeps open a passage that is exactly as wide as the disc.
            let shrunk = || self.space.open().offset(tolerance / 2.0 - self.radius, ROUND_CORNERS);
            let corners = self.for_disc.get_or_init(|| Corners::new(shrunk(), tolerance));
            if let Some(entries) = self.entries(corners, [from, to], REACH_FOR_ROOM * self.radius) {
                return self.join(corners, self.radius, [from, to], entries);
            }
        }
        if self.space.is_clear(Segment::new(from, to)) {
            return Some(vec![from, to]);
        }
        let corners = self.for_point.get_or_init(|| Corners::new(self.space.open().clone(), tolerance));
        self.join(corners, 0.0, [from, to], self.entries(corners, [from, to], REACH_FOR_ROOM * tolerance)?)
    }

    /// For each end, the nearest point in sight and within `reach` that is strictly inside the corners' region.
    fn entries(&self, corners: &Corners, ends: [Point; 2], reach: f64) -> Option<[Point; 2]> {
        let room = corners.region();
        let entry = |end: Point| {
            let settled = room.off_the_boundary(end, self.space.tolerance());
            if let Some(entry) = settled.filter(|&entry| room.contains(entry)) {
                return Some(entry);
            }
            let edges = room.edges_by_distance(end, reach).into_iter();
            edges
                .filter_map(|edge| room.just_inside_edge(edge, end))
                .find(|&entry| self.space.is_clear(Segment::new(end, entry)))
        };
        Some([entry(ends[0])?, entry(ends[1])?])
    }

    /// The route by way of the entries, without the corners at which it does not really turn.
    fn join(
        &self,
        corners: &Corners,
        radius: f64,
        [from, to]: [Point; 2],
        [first, last]: [Point; 2],
    ) -> Option<Vec<Point>> {
        let mut stops = vec![first];
        stops.extend(search::turns_between(corners, first, last)?);
        stops.extend([last, to]);
        let mut route = vec![from];
        for pair in stops.windows(2) {
            let short_cut = Segment::new(route[route.len() - 1], pair[1]);
            let is_idle = short_cut.distance_to(pair[0]) <= self.space.tolerance()
                && self.space.fits(short_cut, radius);
            if !is_idle {
                route.push(pair[0]);
            }
        }
        route.push(to);
        Some(route)
    }
}
