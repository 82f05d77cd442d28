//! Points that take in whatever misses them only by rounding.

use super::BoxTree;
use crate::{Point, Segment};

/// Numbered points, merged where they are within a gap of each other.
pub(crate) struct Anchors<'a> {
    points: &'a [Point],
    tree: &'a BoxTree,
    gap: f64,
    /// Where each point has gone: to the first one within the gap that stays put, so never further than that.
    pub merged: Vec<Point>,
}

impl<'a> Anchors<'a> {
    /// Box `i` of the tree must hold point `i`. The first `fixed` points do not move.
    pub fn new(points: &'a [Point], tree: &'a BoxTree, gap: f64, fixed: usize) -> Anchors<'a> {
        let mut merged = points.to_vec();
        for (number, &point) in points.iter().enumerate().skip(fixed) {
            let mut first = number;
            tree.any_near(Segment::new(point, point), gap, |other| {
                if other < first && merged[other] == points[other] && points[other].distance(point) <= gap {
                    first = other;
                }
                false
            });
            merged[number] = points[first];
        }
        Anchors { points, tree, gap, merged }
    }

    /// Extends `path` with the way from one point to another through the anchors beside it, without its end.
    pub fn add_path(&self, from: usize, to: usize, path: &mut Vec<Point>) {
        let segment = Segment::new(self.merged[from], self.merged[to]);
        path.push(segment.from);
        let first_stop = path.len();
        self.for_each_beside(segment, |_, point| path.push(point));
        path[first_stop..].sort_by(|&a, &b| segment.closest_share(a).total_cmp(&segment.closest_share(b)));
    }

    /// Visits each point that stayed put, within the gap of the segment and between its ends.
    pub fn for_each_beside(&self, segment: Segment, mut visit: impl FnMut(usize, Point)) {
        self.tree.any_near(segment, self.gap, |other| {
            let (point, share) = (self.points[other], segment.closest_share(self.points[other]));
            if self.merged[other] == point
                && 0.0 < share
                && share < 1.0
                && segment.distance_to(point) <= self.gap
            {
                visit(other, point);
            }
            false
        });
    }
}
