//! A level made ready for solving: what both bounds share.

use smallvec::SmallVec;

use super::Precedence;
use super::schedule::Itinerary;
use crate::geometry::{Point, Rect, Segment};
use crate::guard_set::GuardSet;
use crate::level::{Bodies, Level, LevelError, Player, Takedowns};
use crate::rules::sight::SAFETY;
use crate::rules::{Judge, Margins, takedown};

/// With slack the judge is coarser, so a search keeps this many epsilons clear instead.
const SAFETY_WITH_SLACK: f64 = 256.0;
/// With slack, a search judges moves only to this fraction of the spacing, and refuses those in doubt.
const SEARCH_PRECISION: f64 = 32.0;
/// Proofs take a carrying speed below this share of the top speed to be that much, to keep their precision.
const CRAWL: f64 = 1e-3;
/// The first roadmap has this many points along a typical guard's range…
const POINTS_PER_RANGE: f64 = 8.0;
/// …unless that would make fewer or more than these in all.
const POINTS: (f64, f64) = (500.0, 40_000.0);

pub(super) type NearGuards = SmallVec<[u32; 12]>;

pub(super) struct Puzzle<'a> {
    pub level: &'a Level,
    pub player: &'a Player,
    /// Keeps the margins that were asked for.
    pub judge: Judge<'a>,
    /// Keeps a little more, and judges each step of a search.
    pub wary_judge: Judge<'a>,
    pub itineraries: Vec<Itinerary<'a>>,
    /// The guards that the rules allow to be taken down.
    pub vulnerable: GuardSet,
    pub precedence: Precedence,
    /// The distance between neighbouring points of the first roadmap.
    pub spacing: f64,
}

impl<'a> Puzzle<'a> {
    pub fn new(level: &'a Level, margins: Margins) -> Result<Puzzle<'a>, LevelError> {
        let player = level.require_player()?;
        let judge = Judge::new(level, margins);
        let mut wary_judge = judge.clone();
        wary_judge.margins.clearance +=
            level.epsilon * if margins.slack > 0.0 { SAFETY_WITH_SLACK } else { SAFETY };
        let spacing = first_spacing(level);
        wary_judge.finest_with_slack = judge.finest_with_slack.max(spacing / SEARCH_PRECISION);
        let itineraries = level.guards.iter().map(|guard| Itinerary::new(&guard.motion)).collect();
        let vulnerable = takedown::vulnerable(level);
        Ok(Puzzle {
            level,
            player,
            judge,
            wary_judge,
            itineraries,
            vulnerable,
            precedence: Precedence::default(),
            spacing,
        })
    }

    pub fn nobody(&self) -> GuardSet {
        GuardSet::with_capacity(self.level.guards.len())
    }

    pub fn leaves_bodies(&self) -> bool {
        self.level.rules.bodies != Bodies::Vanish
    }

    pub fn top_speed(&self, carrying: bool) -> f64 {
        if carrying { self.player.carry_speed.min(self.player.speed) } else { self.player.speed }
    }

    /// Seconds per unit of length at `speed`, less all that the rules forgive as rounding.
    pub fn least_slowness(&self, speed: f64) -> f64 {
        (1.0 - 4e-6) / speed.max(CRAWL * self.player.speed)
    }

    /// The goal radius, and more than the rules forgive as rounding.
    pub fn widest_goal_radius(&self) -> f64 {
        self.player.goal_radius + self.leeway()
    }

    /// More distance than the rules forgive as rounding.
    pub fn leeway(&self) -> f64 {
        2.0 * self.level.epsilon
    }

    /// The points to come near, in order: each via point, then the goal.
    pub fn errands(&self) -> impl Iterator<Item = Point> + '_ {
        self.player.via.iter().copied().chain([self.player.goal])
    }

    pub fn errand(&self, index: usize) -> Point {
        self.player.via.get(index).copied().unwrap_or(self.player.goal)
    }

    /// The guards that could see, or be reached from, some point within `distance` of `place`.
    pub fn guards_near(&self, place: Rect, distance: f64) -> NearGuards {
        let distance =
            distance + self.player.reach.max(self.wary_judge.margins.clearance) + 4.0 * self.level.epsilon;
        (0..self.level.guards.len() as u32)
            .filter(|&guard| self.judge.is_near(guard as usize, place, distance))
            .collect()
    }

    /// The points in `area` of a square lattice that is fixed to the level's corner.
    pub fn lattice(&self, area: Rect, spacing: f64) -> impl Iterator<Item = Point> + use<> {
        let origin = self.level.extent.min;
        let (first, last) = (((area.min - origin) / spacing).ceil(), ((area.max - origin) / spacing).floor());
        (first.y as i64..=last.y as i64).flat_map(move |row| {
            (first.x as i64..=last.x as i64)
                .map(move |column| origin + Point::new(column as f64, row as f64) * spacing)
        })
    }

    /// Whether the player can slide along `path`, using only half of what the rules forgive.
    pub fn fits(&self, path: Segment) -> bool {
        self.level.ground.fits(path, self.level.wary_radius(self.player))
    }

    /// Those of `candidates`, each a number and a point, that the player can slide to from `hub`.
    pub fn in_clear_line(
        &self,
        hub: Point,
        candidates: impl Iterator<Item = (usize, Point)>,
    ) -> SmallVec<[u32; 32]> {
        let (numbers, ends): (SmallVec<[usize; 32]>, SmallVec<[Point; 32]>) = candidates.unzip();
        let fitting = self.level.ground.fits_toward(hub, &ends, self.level.wary_radius(self.player));
        numbers.into_iter().zip(fitting).filter_map(|(number, fits)| fits.then_some(number as u32)).collect()
    }

    pub fn is_due(&self, guard: usize, down: &GuardSet) -> bool {
        self.precedence.is_due(guard, down)
    }

    /// Whether the rules let the plan end with only these guards down.
    pub fn may_finish(&self, down: &GuardSet) -> bool {
        self.level.rules.takedowns != Takedowns::Required || self.vulnerable.is_subset(down)
    }
}

fn first_spacing(level: &Level) -> f64 {
    let open = level.ground.open();
    let for_points = |count: f64| (open.area() / count).sqrt();
    let mut ranges: Vec<f64> =
        level.guards.iter().map(|guard| guard.cone.range.max(guard.cone.near)).collect();
    ranges.sort_by(f64::total_cmp);
    let for_guards = ranges.get(ranges.len() / 2).map_or(f64::INFINITY, |range| range / POINTS_PER_RANGE);
    let for_corners = for_points(2.0 * open.edges().len() as f64);
    // A long thin level has little area, but its walls still need points along them.
    let for_walls = open.edges().iter().map(|edge| edge.length()).sum::<f64>() / (4.0 * POINTS.1);
    for_guards.min(for_corners).min(for_points(POINTS.0)).max(for_points(POINTS.1)).max(for_walls)
}
