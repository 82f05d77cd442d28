//! Areas of the plane, and what can be made from them.

mod fan;
mod grow_apart;
mod inward;
mod lattice;
mod offset;
mod overlay;
mod queries;
mod retrace;
mod unite;
mod weld;

pub(crate) use fan::FAN;
use std::ops::Range;
use std::sync::OnceLock;

use i_overlay::core::overlay_rule::OverlayRule;

use crate::index::{BoxTree, Clearings};
use crate::shapes::side;
use crate::{Point, Rect, Segment};
pub(crate) use lattice::{Lattice, LatticePoint};
pub(crate) use overlay::SOLVER;
pub use overlay::Winding;
use overlay::{Fill, overlay};

/// An area bounded by rings that do not cross, with the inside on the left of each edge.
///
/// Rings may touch, at a vertex of both. A ring that arrives at such a pinch leaves it along the same
/// wedge of the inside. Queries use a spatial index, built on first use.
#[derive(Clone, Debug, Default)]
pub struct Region {
    points: Vec<Point>,
    rings: Vec<Range<usize>>,
    /// Edge `i` starts at point `i`.
    edges: Vec<Segment>,
    previous_and_next: Vec<[u32; 2]>,
    rect: Rect,
    tree: OnceLock<BoxTree>,
    clearings: OnceLock<Clearings>,
}

impl Region {
    fn from_clean_rings(points: Vec<Point>, rings: Vec<Range<usize>>) -> Region {
        let mut edges = Vec::with_capacity(points.len());
        let mut previous_and_next = Vec::with_capacity(points.len());
        for ring in &rings {
            for edge in ring.clone() {
                let previous = if edge == ring.start { ring.end - 1 } else { edge - 1 };
                let next = if edge + 1 == ring.end { ring.start } else { edge + 1 };
                edges.push(Segment::new(points[edge], points[next]));
                previous_and_next.push([previous as u32, next as u32]);
            }
        }
        let rect = Rect::around(points.iter().copied());
        Region { points, rings, edges, previous_and_next, rect, ..Region::default() }
    }

    /// What some rings enclose together, so that one may be a hole in another.
    pub fn from_rings<P: AsRef<[Point]>>(rings: &[P], winding: Winding) -> Region {
        overlay(rings.iter().map(P::as_ref), OverlayRule::Subject, [], Fill::Together(winding))
    }

    /// What is in either.
    pub fn union(&self, other: &Region) -> Region {
        overlay(self.rings(), OverlayRule::Union, other.rings(), Fill::Positive)
    }

    /// What is in this one but not the other.
    pub fn difference(&self, other: &Region) -> Region {
        overlay(self.rings(), OverlayRule::Difference, other.rings(), Fill::Positive)
    }

    /// What is in both.
    pub fn intersection(&self, other: &Region) -> Region {
        overlay(self.rings(), OverlayRule::Intersect, other.rings(), Fill::Positive)
    }

    /// Whether it has no area.
    pub fn is_empty(&self) -> bool {
        self.rings.is_empty()
    }

    /// Its area, without the holes.
    pub fn area(&self) -> f64 {
        self.rings().map(signed_area).fold(0.0, |sum, area| sum + area)
    }

    /// The least rectangle that holds it.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// Its outlines, anticlockwise, and its holes, clockwise. No ring repeats its first point at the end.
    pub fn rings(&self) -> impl Iterator<Item = &[Point]> {
        self.rings.iter().map(|ring| &self.points[ring.clone()])
    }

    /// The edges of all rings, ring after ring.
    #[inline]
    pub fn edges(&self) -> &[Segment] {
        &self.edges
    }

    /// The edge that starts where this one ends.
    #[inline]
    pub fn next_edge(&self, edge: usize) -> usize {
        self.previous_and_next[edge][1] as usize
    }

    /// The edge that ends where this one starts.
    #[inline]
    pub fn previous_edge(&self, edge: usize) -> usize {
        self.previous_and_next[edge][0] as usize
    }
}

/// The area inside a ring: positive if it runs anticlockwise.
pub fn signed_area(ring: &[Point]) -> f64 {
    let fan = ring.windows(2).map(|edge| (edge[0] - ring[0]).perp_dot(edge[1] - ring[0]));
    fan.fold(0.0, |sum, twice| sum + twice) / 2.0
}

/// Whether a ring, filled even-odd, holds the point. For many points a [`Region`] is faster.
/// A point on the ring may count either way.
pub fn encloses(ring: &[Point], point: Point) -> bool {
    let edges = ring.iter().zip(ring.iter().cycle().skip(1));
    let level_with_it = edges.filter(|(from, to)| (from.y > point.y) != (to.y > point.y));
    level_with_it.filter(|&(&from, &to)| (side(from, to, point) > 0.0) == (to.y > from.y)).count() % 2 == 1
}
