//! The room left between obstacles, with a tolerance for rounding.

use std::sync::OnceLock;

use crate::region::FAN;
use crate::{Point, Region, Segment};

/// Gaps narrower than this share of the tolerance are taken for rounding, and closed.
const CRACK: f64 = 0.25;

/// What is left of an outline once obstacles are taken out. Obstacles that touch leave no gap.
#[derive(Clone, Debug)]
pub struct Space {
    open: Region,
    lenient: OnceLock<Region>,
    /// Whether no two surfaces are within a few tolerances of each other, as in most levels.
    is_roomy: bool,
    tolerance: f64,
}

impl Space {
    /// Takes `obstacles` out of `outline`. All are in either winding and filled even-odd, and may overlap.
    ///
    /// `tolerance` is how far into an obstacle still counts as on its surface. It must be well above the
    /// rounding of the coordinates; a millionth of the outline's size suits most uses.
    pub fn new<P: AsRef<[Point]>>(
        outline: &[Point],
        obstacles: impl IntoIterator<Item = P>,
        tolerance: f64,
    ) -> Space {
        let obstacles: Vec<P> = obstacles.into_iter().collect();
        let tolerance = tolerance.max(0.0);
        let mut open = Region::from_outline_less(outline, &obstacles);
        let mut is_roomy = open.has_room_to_grow(tolerance);
        if !is_roomy {
            open = open.welded(CRACK * tolerance);
            is_roomy = open.has_room_to_grow(tolerance);
        }
        Space { open, lenient: OnceLock::new(), is_roomy, tolerance }
    }

    /// The space in its true coordinates, without cracks or slivers thinner than a quarter of the tolerance.
    #[inline]
    pub fn open(&self) -> &Region {
        &self.open
    }

    /// [`open`](Self::open) grown by the tolerance, so that a point on a surface is strictly inside.
    ///
    /// Where obstacles only touch, or are too thin to survive that, a plug a few tolerances across remains.
    #[inline]
    pub fn lenient(&self) -> &Region {
        self.lenient.get_or_init(|| {
            let freely = self.is_roomy.then(|| self.open.grown_freely(self.tolerance));
            freely.flatten().unwrap_or_else(|| self.open.grown_apart(self.tolerance))
        })
    }

    /// How far into an obstacle still counts as on its surface.
    pub fn tolerance(&self) -> f64 {
        self.tolerance
    }

    /// Whether the point is in the space or on a surface.
    pub fn contains(&self, point: Point) -> bool {
        self.lenient().contains(point)
    }

    /// Whether there is a line of sight along the segment. It may graze a surface.
    pub fn is_clear(&self, segment: Segment) -> bool {
        holds(self.lenient(), segment, 0.0)
    }

    /// Whether a disc can slide along the segment, cutting into obstacles by at most the tolerance.
    /// A disc no larger than the tolerance is a point.
    pub fn fits(&self, segment: Segment, radius: f64) -> bool {
        let (region, clearance) = self.room_for(radius);
        holds(region, segment, clearance)
    }

    /// For each of `ends`, whether a disc that fits at `hub` can slide straight there. It is [`fits`](Self::fits)
    /// for many short moves at once, with vector instructions, and may differ from it by rounding.
    pub fn fits_toward(&self, hub: Point, ends: &[Point], radius: f64) -> impl Iterator<Item = bool> {
        let (region, clearance) = self.room_for(radius);
        ends.chunks(FAN).flat_map(move |fan| {
            let blocked = region.fan_touches_boundary(hub, fan, clearance);
            (0..fan.len()).map(move |lane| blocked >> lane & 1 == 0)
        })
    }

    /// The region that a disc's centre must stay in, and by how much.
    fn room_for(&self, radius: f64) -> (&Region, f64) {
        if radius <= self.tolerance { (self.lenient(), 0.0) } else { (&self.open, radius - self.tolerance) }
    }
}

fn holds(region: &Region, segment: Segment, clearance: f64) -> bool {
    region.rect().contains(segment.to)
        && region.contains(segment.from)
        && !region.touches_boundary(segment, clearance)
}
