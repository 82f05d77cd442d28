//! The corners round which a taut route can bend, and which of them see each other.

use std::sync::OnceLock;

use crate::shapes::{by_coordinates, side};
use crate::{Point, Region, Visibility};

/// A point this share of the tolerance from a line is on it. Spaces have no features so thin.
const SLACK: f64 = 0.125;
/// A leg counts as longer by this share if it passes a corner on its right, so that rounding never decides
/// between two mirror-image routes.
const RIGHT_HAND_PENALTY: f64 = 1e-7;

/// A visibility graph that is filled in as searches reach it.
#[derive(Clone, Debug)]
pub(super) struct Corners {
    visibility: Visibility,
    /// Sorted by coordinates.
    corners: Vec<Corner>,
    slack: f64,
}

/// A vertex at which the region's angle is more than a half turn.
#[derive(Clone, Debug)]
struct Corner {
    at: Point,
    /// The edge that starts here.
    edge: usize,
    /// The displacements to the vertices before and after.
    arms: [Point; 2],
    legs: OnceLock<Vec<Leg>>,
}

/// A straight way to a corner that grazes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub corner: usize,
    pub cost: f64,
}

impl Corners {
    pub fn new(region: Region, tolerance: f64) -> Corners {
        let mut corners = Vec::new();
        for (edge, after) in region.edges().iter().enumerate() {
            let (before, at) = (region.edges()[region.previous_edge(edge)].from, after.from);
            if side(before, at, after.to) < 0.0 {
                corners.push(Corner { at, edge, arms: [before - at, after.vector()], legs: OnceLock::new() });
            }
        }
        corners.sort_by(|a, b| by_coordinates(a.at, b.at));
        // Every eye is strictly inside already, and must stay where it is.
        Corners { visibility: Visibility::new(&region, 0.0), corners, slack: SLACK * tolerance }
    }

    pub fn region(&self) -> &Region {
        self.visibility.region()
    }

    pub fn count(&self) -> usize {
        self.corners.len()
    }

    pub fn place(&self, corner: usize) -> Point {
        self.corners[corner].at
    }

    /// The legs from a point strictly inside.
    pub fn legs_from_point(&self, from: Point) -> impl Iterator<Item = Leg> {
        self.visibility.polygon(from).into_iter().filter_map(move |seen| {
            let corner = self.corners.binary_search_by(|corner| by_coordinates(corner.at, seen)).ok()?;
            let way = seen - from;
            let (left, right) = self.corners[corner].sides_blocked(way, self.slack);
            let penalty = if right { RIGHT_HAND_PENALTY } else { 0.0 };
            (!(left && right)).then(|| Leg { corner, cost: way.length() * (1.0 + penalty) })
        })
    }

    /// The legs that graze this corner too.
    pub fn legs_from_corner(&self, number: usize) -> &[Leg] {
        let corner = &self.corners[number];
        corner.legs.get_or_init(|| {
            let eye = self.region().just_inside_vertex(corner.edge);
            let legs = eye.into_iter().flat_map(|eye| self.legs_from_point(eye));
            legs.filter(|leg| {
                leg.corner != number
                    && corner.sides_blocked(self.place(leg.corner) - corner.at, self.slack) != (true, true)
            })
            .collect()
        })
    }
}

impl Corner {
    /// Whether the obstacle reaches left, and right, of a line through the corner.
    fn sides_blocked(&self, way: Point, slack: f64) -> (bool, bool) {
        let ([first, second], limit) = (self.arms.map(|arm| way.perp_dot(arm)), slack * way.length());
        (first.max(second) > limit, first.min(second) < -limit)
    }
}
