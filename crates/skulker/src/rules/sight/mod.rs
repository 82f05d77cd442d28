//! The one judge of what a guard notices. Every plan, from any source, is decided here.

pub(crate) mod cone;
mod encounter;
pub(crate) mod shadow;

use std::ops::ControlFlow;

use self::cone::ConeShape;
use self::encounter::Encounter;
use super::Margins;
use crate::geometry::{Arcs, Point, Rect, Region, Segment, direction};
use crate::level::{Leg, Level, Motion};
use crate::span::Span;

/// Coming this close to a cone, in units of the level's epsilon, is touching it, which is being seen.
pub(crate) const TOUCH: f64 = 1.0 / 16.0;

/// With slack the judge's bounds tighten only linearly, so it stops splitting at this many epsilons.
const FINEST_WITH_SLACK: f64 = 64.0;

/// Searches keep this many epsilons clear of sightings that rounding could decide either way.
pub(crate) const SAFETY: f64 = 2.0;

/// Something that goes straight and at an even pace, or stands still, between two times.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// When it sets off.
    pub start: f64,
    /// When it arrives.
    pub end: f64,
    /// Where it goes.
    pub path: Segment,
}

impl Move {
    /// Standing at one place.
    pub fn still(at: Point, start: f64, end: f64) -> Move {
        Move { start, end, path: Segment::new(at, at) }
    }

    /// Where it is at `time`.
    pub fn at(self, time: f64) -> Point {
        if time >= self.end {
            self.path.to
        } else {
            self.path.at((time - self.start) / (self.end - self.start))
        }
    }

    pub(crate) fn times(self) -> Span {
        Span::new(self.start, self.end)
    }

    pub(crate) fn during(self, times: Span) -> Move {
        Move {
            start: times.start,
            end: times.end,
            path: Segment::new(self.at(times.start), self.at(times.end)),
        }
    }
}

/// A guard sees something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// The guard's place in the level's list.
    pub guard: usize,
    /// When.
    pub time: f64,
    /// Where the thing seen is.
    pub at: Point,
}

/// Decides, in continuous time, whether a guard sees any point of a straight move.
#[derive(Clone)]
pub struct Judge<'a> {
    pub(crate) level: &'a Level,
    pub(crate) margins: Margins,
    /// With slack, what is still in doubt at this length counts as seen.
    pub(crate) finest_with_slack: f64,
    /// Where nothing is seen: cover and the inside of screens.
    pub(crate) shelter: Region,
    pub(crate) lookouts: Vec<Lookout>,
}

/// What is worked out once about a guard.
#[derive(Clone)]
pub(crate) struct Lookout {
    pub shape: ConeShape,
    /// Holds every place where the guard ever stands.
    pub beat: Rect,
    /// The facing at the start of each leg, as a unit vector.
    headings: Vec<Point>,
}

impl<'a> Judge<'a> {
    /// A judge that also convicts whatever comes within the margins.
    pub fn new(level: &'a Level, margins: Margins) -> Judge<'a> {
        let lookouts = level.guards.iter().map(|guard| {
            let legs = guard.motion.legs();
            Lookout {
                shape: ConeShape::new(guard.cone),
                beat: Rect::around(legs.iter().flat_map(|leg| [leg.from.at, leg.to.at])),
                headings: legs.iter().map(|leg| direction(leg.from.facing)).collect(),
            }
        });
        // Growing it closes the cracks that rounding leaves between shapes that touch.
        let shelter = level.cover.union(&Region::from_polygons(&level.file.screen));
        let shelter = shelter.offset(level.epsilon / 2.0, Arcs::Inside { step: 2.0 });
        Judge {
            level,
            margins,
            finest_with_slack: FINEST_WITH_SLACK * level.epsilon,
            shelter,
            lookouts: lookouts.collect(),
        }
    }

    /// Some sighting of the player's move by this guard, if there is any.
    pub fn sighting(&self, guard: usize, player: Move) -> Option<Sighting> {
        self.look(guard, player, player.times().grown(self.margins.slack), self.margins)
    }

    /// Some sighting of a body that lies at one place. Bodies need no clearance.
    pub fn body_sighting(&self, guard: usize, body: Move) -> Option<Sighting> {
        let margins = Margins { clearance: 0.0, ..self.margins };
        self.look(guard, body, body.times().grown(margins.slack), margins)
    }

    /// Whether `witness` sees where `victim` is at `time`, each of them early or late by the slack.
    pub(crate) fn witnesses(&self, witness: usize, victim: usize, time: f64) -> bool {
        let times = Span::instant(time).grown(self.margins.slack);
        let apart = Margins { slack: times.length(), clearance: 0.0 };
        self.any_step(victim, times, |step| self.look(witness, step, times, apart).is_some())
    }

    /// Whether `test` holds for any straight piece of the guard's way during `times`.
    pub(crate) fn any_step(&self, guard: usize, times: Span, mut test: impl FnMut(Move) -> bool) -> bool {
        each_leg(&self.level.guards[guard].motion, times, |_, leg, shared| {
            let path = Segment::new(leg.pose_at(shared.start).at, leg.pose_at(shared.end).at);
            let hit = test(Move { start: shared.start, end: shared.end, path });
            if hit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
        .is_break()
    }

    /// Whether the guard could ever see, or be, within `distance` of `place`, walls aside.
    pub(crate) fn is_near(&self, guard: usize, place: Rect, distance: f64) -> bool {
        let lookout = &self.lookouts[guard];
        let gap = (place.min - lookout.beat.max).max(lookout.beat.min - place.max).max(Point::ZERO);
        gap.length_squared() <= (lookout.shape.radius + distance).powi(2)
    }

    /// Whether all within `clearance` of `path` is in cover or inside a screen.
    pub(crate) fn is_sheltered(&self, path: Segment, clearance: f64) -> bool {
        !self.shelter.is_empty()
            && self.shelter.contains(path.from)
            && !self.shelter.touches_boundary(path, clearance)
    }

    /// Compares `target` with the guard's poses during `watch` that are within the slack of it.
    fn look(&self, guard: usize, target: Move, mut watch: Span, margins: Margins) -> Option<Sighting> {
        let clearance = margins.clearance + TOUCH * self.level.epsilon;
        if !self.is_near(guard, target.path.rect(), clearance) {
            return None;
        }
        let (motion, lookout) = (&self.level.guards[guard].motion, &self.lookouts[guard]);
        if let Some(period) = motion.period().filter(|_| target.path.from == target.path.to) {
            watch.end = watch.end.min(watch.start + period);
        }
        each_leg(motion, watch, |index, leg, shared| {
            let heading = lookout.headings[index];
            let (shape, lag) = (&lookout.shape, margins.slack);
            let encounter = Encounter { judge: self, shape, leg, heading, target, lag, clearance };
            encounter.search(target.times(), shared).map_or(ControlFlow::Continue(()), ControlFlow::Break)
        })
        .break_value()
        .map(|time| Sighting { guard, time, at: target.at(time) })
    }
}

/// Visits each leg that `times` touches, moved to its own lap, with its index and the times shared.
#[inline]
fn each_leg<T>(
    motion: &Motion,
    times: Span,
    mut visit: impl FnMut(usize, Leg, Span) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let legs = motion.legs();
    let period = motion.period();
    if period.is_none() && times.start < 0.0 {
        let held = Leg { start: times.start, end: 0.0, from: legs[0].from, to: legs[0].from };
        visit(0, held, Span::new(times.start, times.end.min(0.0)))?;
    }
    let mut lap = period.map_or(0.0, |period| (times.start / period).floor());
    loop {
        let offset = lap * period.unwrap_or(0.0);
        let first = legs.partition_point(|leg| leg.end + offset < times.start);
        for (index, leg) in legs.iter().enumerate().skip(first) {
            let leg = Leg { start: leg.start + offset, end: leg.end + offset, ..*leg };
            // Rounding may put the lap's start a hair after a time that belongs to it.
            if leg.start - times.end > leg.start.abs() * f64::EPSILON {
                return ControlFlow::Continue(());
            }
            let shared = Span::new(times.start.max(leg.start).min(times.end), times.end.min(leg.end));
            visit(index, leg, shared)?;
        }
        if period.is_none() {
            return ControlFlow::Continue(());
        }
        lap += 1.0;
    }
}
