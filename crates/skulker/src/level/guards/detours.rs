//! Routes for guards.

use crate::geometry::{Point, Segment, Space};

pub(super) struct Detours<'a> {
    ground: &'a Space,
}

impl<'a> Detours<'a> {
    pub fn new(_bounds: &'a [Point], ground: &'a Space) -> Self {
        Self { ground }
    }

    pub fn is_open(&self, point: Point) -> bool {
        self.ground.contains(point)
    }

    /// The straight way between two points, if it is clear.
    pub fn route(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        self.ground.is_clear(Segment::new(from, to)).then(|| vec![from, to])
    }
}
