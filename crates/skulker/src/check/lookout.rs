//! Whether any guard ever sees a point, or any point of an area.
//!
//! A view is star-shaped round its eye. So a guard who sees into an area sees a point of its outline too,
//! unless it stands inside, and only the outline has to be put to the judge.

use std::sync::atomic::Ordering;
use std::time::Instant;

use crate::geometry::{Arcs, Point, Region, Segment};
use crate::level::Level;
use crate::rules::sight::TOUCH;
use crate::rules::{Judge, Margins, Move, Sighting, onset};
use crate::solve::SolveOptions;

/// How many doubtful pieces of outline one area may have split, at an effort of 1.
const SPLITS: f64 = 200_000.0;
/// An area is shrunk by this many epsilons, which drops the slivers left where it only touches something.
const INSET: f64 = 0.25;
/// Enough to find the start of a sighting to well under a microsecond in a day.
const HALVINGS: usize = 44;
/// The share of a guard's time in which an edge is run along, when it is judged against all of that time.
const DASH: f64 = 1e-6;

/// The work ran out before an area was decided. The doubt lies at this point.
pub(super) struct Doubt(pub Point);

pub(super) struct Lookout<'a> {
    pub level: &'a Level,
    options: &'a SolveOptions<'a>,
    judge: Judge<'a>,
}

impl<'a> Lookout<'a> {
    pub fn new(level: &'a Level, options: &'a SolveOptions<'a>) -> Self {
        Self { level, options, judge: Judge::new(level, Margins::default()) }
    }

    /// The first sighting of a point within the time limit.
    pub fn point(&self, at: Point) -> Option<Sighting> {
        let guards = 0..self.level.guards.len();
        guards.filter_map(|guard| self.first_by(guard, at)).min_by(|a, b| a.time.total_cmp(&b.time))
    }

    /// A sighting of some point of an area within the time limit, if there is any.
    pub fn area(&self, area: &Region) -> Result<Option<Sighting>, Doubt> {
        let exposed = (area.intersection(self.level.air.open()).difference(&self.judge.shelter))
            .offset(-INSET * self.level.epsilon, Arcs::Inside { step: 1.0 });
        if exposed.is_empty() {
            return Ok(None);
        }
        let splits_left = (SPLITS * self.options.effort) as usize;
        let mut sweep = Sweep { lookout: self, wary: self.judge.clone(), splits_left, began: Instant::now() };
        let mut doubt = None;
        for guard in 0..self.level.guards.len() {
            if !self.judge.is_near(guard, exposed.rect(), self.level.epsilon) {
                continue;
            }
            let posts = self.level.guards[guard].motion.legs().iter().map(|leg| leg.from.at);
            let mut inside = posts.filter(|&at| exposed.contains(at));
            if let Some(at) = inside.find(|&at| self.sees(guard, at)) {
                return Ok(self.point(at));
            }
            for &edge in exposed.edges() {
                match sweep.along(guard, edge) {
                    Ok(Some(at)) => return Ok(self.point(at)),
                    Ok(None) => {}
                    // Another edge or guard may yet settle it.
                    Err(new) => doubt = doubt.or(Some(new)),
                }
            }
        }
        doubt.map_or(Ok(None), Err)
    }

    /// The time after which a guard does nothing new that counts.
    fn horizon(&self, guard: usize) -> f64 {
        let limit = self.level.rules.time_limit;
        self.level.guards[guard].motion.period().map_or(limit, |period| period.min(limit))
    }

    fn vigil(&self, guard: usize, at: Point) -> Move {
        Move::still(at, 0.0, self.horizon(guard))
    }

    fn sees(&self, guard: usize, at: Point) -> bool {
        self.judge.sighting(guard, self.vigil(guard, at)).is_some()
    }

    fn first_by(&self, guard: usize, at: Point) -> Option<Sighting> {
        let some = self.judge.sighting(guard, self.vigil(guard, at))?;
        let is_seen = |part| self.judge.sighting(guard, part).is_some();
        let time = if is_seen(Move::still(at, 0.0, 0.0)) {
            0.0
        } else {
            onset(Move::still(at, 0.0, some.time), HALVINGS, is_seen).end
        };
        Some(Sighting { time, ..some })
    }
}

/// The search along one area's outline.
struct Sweep<'a> {
    lookout: &'a Lookout<'a>,
    /// A judge whose margins stand in for the extent of a piece of outline.
    wary: Judge<'a>,
    splits_left: usize,
    began: Instant,
}

impl Sweep<'_> {
    /// A point of `piece` that the guard sees, or none if it is proven that there is none.
    fn along(&mut self, guard: usize, piece: Segment) -> Result<Option<Point>, Doubt> {
        let (middle, radius) = (piece.at(0.5), piece.length() / 2.0);
        if self.is_called_off() {
            return Err(Doubt(middle));
        }
        let Some(suspect) = self.suspect(guard, piece) else { return Ok(None) };
        if let Some(seen) = [middle, suspect].into_iter().find(|&at| self.lookout.sees(guard, at)) {
            return Ok(Some(seen));
        }
        // The judge allows this much round any point, so the middle has spoken for the whole piece.
        if radius <= TOUCH * self.lookout.level.epsilon || self.is_disc_unseen(guard, middle, radius) {
            return Ok(None);
        }
        self.splits_left = self.splits_left.checked_sub(1).ok_or(Doubt(suspect))?;
        match self.along(guard, Segment::new(piece.from, middle))? {
            None => self.along(guard, Segment::new(middle, piece.to)),
            seen => Ok(seen),
        }
    }

    /// A point of `piece` that is seen or very nearly so. A dash along it, with so much slack that the
    /// guard may be anywhere in its time, pairs each of its points with each of the guard's poses.
    fn suspect(&mut self, guard: usize, piece: Segment) -> Option<Point> {
        let horizon = self.lookout.horizon(guard);
        let dash = Move { start: horizon / 2.0, end: horizon * (0.5 + DASH), path: piece };
        self.wary.margins = Margins { slack: dash.end, clearance: 0.0 };
        self.wary.sighting(guard, dash).map(|sighting| sighting.at)
    }

    /// Slower than a dash along walls, but sharp where a dash leaves a doubt.
    fn is_disc_unseen(&mut self, guard: usize, centre: Point, radius: f64) -> bool {
        self.wary.margins = Margins { slack: 0.0, clearance: radius };
        self.wary.sighting(guard, self.lookout.vigil(guard, centre)).is_none()
    }

    fn is_called_off(&self) -> bool {
        let SolveOptions { cancel, timeout, .. } = self.lookout.options;
        cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || timeout.is_some_and(|timeout| self.began.elapsed() >= timeout)
    }
}
