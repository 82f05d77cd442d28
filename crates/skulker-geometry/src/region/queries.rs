//! Questions about where a point or a segment lies in a region.

use super::{Lattice, Region};
use crate::index::{BoxTree, Clearings};
use crate::shapes::side;
use crate::{Point, Segment};

impl Region {
    /// Whether the point is inside, decided exactly. A point on the boundary may count either way.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let (inside, known) = self.clearings().nearest_known(point);
        inside ^ known.is_some_and(|known| self.is_crossed_oddly(Segment::new(point, known)))
    }

    /// Offers `test` the number of every edge within `distance` of the segment, and of some that are not,
    /// each at most once. Stops and returns true as soon as `test` does. Allocates nothing.
    #[inline]
    pub fn any_edge_near(&self, segment: Segment, distance: f64, test: impl FnMut(usize) -> bool) -> bool {
        !self.clearings().is_far_from_edges(segment, distance)
            && self.tree().any_near(segment, distance, test)
    }

    /// Whether some edge is within `distance` of the segment. At 0, whether one is crossed or touched.
    pub fn touches_boundary(&self, segment: Segment, distance: f64) -> bool {
        self.any_edge_near(segment, distance, |edge| self.edges[edge].is_within(segment, distance))
    }

    /// A vertex in line with the segment counts as right of it, so passing through one counts once or not at all.
    fn is_crossed_oddly(&self, segment: Segment) -> bool {
        let separates = |line: Segment, ends: Segment| {
            (side(line.from, line.to, ends.from) > 0.0) != (side(line.from, line.to, ends.to) > 0.0)
        };
        let mut is_odd = false;
        self.tree().any_near(segment, 0.0, |edge| {
            is_odd ^= separates(segment, self.edges[edge]) & separates(self.edges[edge], segment);
            false
        });
        is_odd
    }

    /// Builds the index now, so that no query allocates.
    pub(crate) fn indexed(self) -> Region {
        self.tree();
        self.clearings();
        self
    }

    #[inline]
    pub(super) fn tree(&self) -> &BoxTree {
        self.tree.get_or_init(|| BoxTree::new(self.edges.iter().map(|edge| edge.rect())))
    }

    #[inline]
    fn clearings(&self) -> &Clearings {
        self.clearings
            .get_or_init(|| Clearings::new(&self.edges, self.rect, Lattice::covering(self.rect).step))
    }
}
