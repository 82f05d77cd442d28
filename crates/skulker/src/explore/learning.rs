//! What the crowd learns about where not to leave a body.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Run;
use crate::geometry::Point;
use crate::level::{Level, rows};
use crate::plan::EventKind;

/// The default unsafe radius, as a share of the level's longer side.
const USUAL_RADIUS: f64 = 1.0 / 40.0;
/// Marks keep at least this share of the level's longer side apart, which bounds their number.
const LEAST_SPACING: f64 = 1.0 / 500.0;

/// The places where bodies were left in the open, by how that turned out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spots {
    /// How far from an exposed spot later runs would not drop a body.
    pub unsafe_radius: f64,
    /// Where a guard saw a body. One seen within the radius of an earlier spot adds nothing.
    #[serde(with = "rows")]
    pub exposed: Vec<Point>,
    /// Where a winning run left a body, outside the radius of every exposed spot.
    #[serde(with = "rows")]
    pub safe: Vec<Point>,
}

/// The exposed spots so far, in a grid.
pub(super) struct Lore {
    radius: f64,
    spacing: f64,
    origin: Point,
    exposed: Vec<Point>,
    cells: FxHashMap<[i64; 2], SmallVec<[Point; 2]>>,
}

impl Lore {
    pub fn new(level: &Level, radius: Option<f64>) -> Lore {
        let size = level.extent.longer_side();
        let radius = radius.unwrap_or(size * USUAL_RADIUS);
        let spacing = radius.max(size * LEAST_SPACING);
        Lore { radius, spacing, origin: level.extent.min, exposed: vec![], cells: FxHashMap::default() }
    }

    pub fn is_unsafe(&self, at: Point) -> bool {
        self.has_mark_within(at, self.radius)
    }

    pub fn learn(&mut self, exposed: Vec<Point>) {
        for at in exposed {
            if !self.has_mark_within(at, self.spacing) {
                self.cells.entry(self.cell(at)).or_default().push(at);
                self.exposed.push(at);
            }
        }
    }

    pub fn into_spots(self, level: &Level, runs: &[Run]) -> Spots {
        let events = runs.iter().flat_map(|run| &run.plan).flat_map(|plan| plan.timeline(level));
        let drops = events.filter(|event| matches!(event.kind, EventKind::Drop { stashed: false, .. }));
        let safe = drops.map(|drop| drop.at).filter(|&at| !self.is_unsafe(at)).collect();
        Spots { unsafe_radius: self.radius, exposed: self.exposed, safe }
    }

    fn cell(&self, at: Point) -> [i64; 2] {
        ((at - self.origin) / self.spacing).floor().to_array().map(|index| index as i64)
    }

    fn has_mark_within(&self, at: Point, distance: f64) -> bool {
        let [column, row] = self.cell(at);
        let around = (-1..=1).flat_map(|up| (-1..=1).map(move |across| [column + across, row + up]));
        let mut marks = around.filter_map(|cell| self.cells.get(&cell)).flatten();
        marks.any(|mark| mark.distance_squared(at) < distance * distance)
    }
}
