//! Routes for guards whose straight line to a waypoint is blocked.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::geometry::{Point, Region, Router, Segment, Space};
use crate::level::error::key_path;
use crate::level::{LevelError, limits};

/// How far a guard swings out from a corner, as a share of the square root of the area within the bounds.
/// Unlike the level's longer side, that stays the same when the level is turned.
const CLEARANCE: f64 = 0.01;

/// How often the clearance is halved at a tight corner before the guard brushes the corner itself.
const HALVINGS: usize = 8;

pub(super) struct Detours<'a> {
    bounds: &'a [Point],
    ground: &'a Space,
    /// The router and the clearance. Most levels never need them.
    prepared: OnceLock<(Router, f64)>,
    /// The corners in all routes so far.
    corners: AtomicUsize,
}

impl<'a> Detours<'a> {
    pub fn new(bounds: &'a [Point], ground: &'a Space) -> Self {
        Self { bounds, ground, prepared: OnceLock::new(), corners: AtomicUsize::new(0) }
    }

    /// One step through a maze can turn every corner in the level, so the limit on steps is no bound on this.
    pub fn check_count(&self) -> Result<(), LevelError> {
        if self.corners.load(Ordering::Relaxed) > limits::DETOUR_CORNERS {
            let cause =
                format!("the patrols go round more corners than the limit of {}", limits::DETOUR_CORNERS);
            return Err(key_path![].error(cause, "shorten the patrols, or simplify the walls in their way"));
        }
        Ok(())
    }

    pub fn is_open(&self, point: Point) -> bool {
        self.ground.contains(point)
    }

    /// The corners of a guard's way between two points, both ends included.
    ///
    /// It is the shortest way for a point, eased out from each corner afterwards. Routing a disc instead would
    /// send a guard the long way round whenever a door is narrow.
    pub fn route(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        if self.ground.is_clear(Segment::new(from, to)) {
            return Some(vec![from, to]);
        }
        let (router, clearance) = self.prepared.get_or_init(|| {
            (Router::new(self.ground, 0.0), CLEARANCE * Region::from_polygons([self.bounds]).area().sqrt())
        });
        let taut = router.route(from, to)?;
        self.corners.fetch_add(taut.len() - 2, Ordering::Relaxed);
        let mut eased = taut.clone();
        for (before, bend) in taut.windows(3).enumerate() {
            let [previous, corner, next] = [bend[0], bend[1], bend[2]];
            let outward = (corner - previous).normalize_or_zero() + (corner - next).normalize_or_zero();
            let distances = std::iter::successors(Some(*clearance), |distance| Some(distance / 2.0));
            eased[before + 1] = distances
                .take(HALVINGS + 1)
                .map(|distance| (corner + outward.normalize_or_zero() * distance, distance))
                .find(|&(point, distance)| {
                    self.ground.fits(Segment::new(point, point), distance)
                        && self.ground.is_clear(Segment::new(eased[before], point))
                        && self.ground.is_clear(Segment::new(point, next))
                })
                .map_or(corner, |(point, _)| point);
        }
        Some(eased)
    }
}
