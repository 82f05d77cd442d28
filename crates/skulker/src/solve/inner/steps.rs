//! Moving and acting in the inner bound: timetables propose, and the judge decides.

use super::Roadmap;
use super::roadmap::bit;
use crate::geometry::{Point, Segment};
use crate::guard_set::{self, GuardSet};
use crate::rules::takedown::{self, Foiled};
use crate::rules::{Move, Sighting};
use crate::solve::schedule::{Exposure, Lighting};
use crate::solve::search::{Conditions, Link, Stay, Terrain};
use crate::span::Span;

/// How often a move, or a take-down, is put off before it is given up.
const MOST_DELAYS: usize = 12;
const MOST_STRIKES: usize = 128;
/// Departures are timed to this share of the time that it takes to cover the spacing.
const TIMING: f64 = 0.25;

impl Roadmap<'_> {
    /// Judges a move against the guards that its ends give reason to fear.
    fn sighting(&self, ends: [u32; 2], step: Move, down: &GuardSet) -> Option<Sighting> {
        let fringe = self.fringes[ends[0] as usize] & self.fringes[ends[1] as usize];
        let around_then = step.times().grown(step.times().length());
        let is_feared = |guard: usize| {
            let lit_then = |site: u32| Some(self.exposure(site).timetable(guard)?.meets(around_then));
            // Light that reaches neither end may still fall between them, at any time.
            let unless_ends_say =
                || ends.into_iter().filter_map(lit_then).reduce(|a, b| a || b).unwrap_or(true);
            self.always_judged.contains(guard) || fringe & bit(guard) != 0 && unless_ends_say()
        };
        let near = self.neighbours(ends[0]).iter().map(|&guard| guard as usize);
        near.filter(|&guard| !down.contains(guard) && is_feared(guard))
            .find_map(|guard| self.puzzle.wary_judge.sighting(guard, step))
    }

    /// Whether the player can stand at a site for part of a dark window. Timetables are exact about that,
    /// except at the edges of shadows when there is a clearance to keep.
    fn can_wait(&self, site: u32, times: Span, down: &GuardSet) -> bool {
        let wait = Move::still(self.points[site as usize], times.start, times.end);
        self.puzzle.judge.margins.clearance == 0.0 || self.sighting([site; 2], wait, down).is_none()
    }

    /// When `guard` stops lighting `point`, or `time` if it does not seem to.
    fn lit_until(&self, guard: usize, point: Point, time: f64) -> f64 {
        if self.puzzle.level.guards[guard].motion.is_still() {
            return f64::INFINITY;
        }
        let lit = Lighting::possibly(self.puzzle).timetable(guard, &[point]);
        lit.and_then(|lit| lit.holds_until(time)).unwrap_or(time)
    }
}

impl Terrain for Roadmap<'_> {
    type Front = ();
    const IS_OUTER: bool = false;

    fn site_count(&self) -> usize {
        self.points.len()
    }

    fn starts(&self) -> Vec<(u32, ())> {
        vec![(self.start, ())]
    }

    fn disc(&self, site: u32) -> (Point, f64) {
        (self.points[site as usize], 0.0)
    }

    fn links(&self, site: u32) -> &[Link] {
        self.links_of(site)
    }

    fn exposure(&self, site: u32) -> &Exposure {
        &self.survey(site).exposure
    }

    fn neighbours(&self, site: u32) -> &[u32] {
        &self.survey(site).neighbours
    }

    fn victims(&self, site: u32) -> impl Iterator<Item = usize> {
        self.survey(site).victims.iter().copied()
    }

    fn is_stash(&self, site: u32) -> bool {
        self.survey(site).is_stash
    }

    fn cross(&self, stay: &Stay<()>, link: usize, window: Span, now: Conditions) -> Option<(f64, ())> {
        let to = self.links_of(stay.site)[link].to;
        let path = Segment::new(self.points[stay.site as usize], self.points[to as usize]);
        let duration = path.length() / now.speed;
        let mut doubt = stay.times.shifted(duration).overlap(window)?;
        let sighting = |arrival: f64| {
            now.budget.charge(8);
            self.sighting([stay.site, to], Move { start: arrival - duration, end: arrival, path }, now.down)
        };
        // Put it off until the spot where it was seen is dark, or by ever longer steps if that is no help.
        let timing = TIMING * self.spacing / now.speed;
        let (mut arrival, mut step) = (doubt.start, timing);
        for delays in 0.. {
            let Some(seen) = sighting(arrival) else { break };
            doubt.start = arrival + (self.lit_until(seen.guard, seen.at, seen.time) - seen.time);
            if doubt.start >= doubt.end || delays == MOST_DELAYS {
                return None;
            }
            arrival = doubt.start.max(arrival + step).min(doubt.end);
            step *= 2.0;
        }
        while arrival - doubt.start > timing {
            let sooner = doubt.start.midpoint(arrival);
            if sighting(sooner).is_some() { doubt.start = sooner } else { arrival = sooner }
        }
        let wait = Span::new(stay.times.start, (arrival - duration).max(stay.times.start));
        self.can_wait(stay.site, wait, now.down).then_some((arrival, ()))
    }

    fn visit(&self, stay: &Stay<()>, point: Point, _speed: f64) -> Option<(f64, ())> {
        (self.points[stay.site as usize].distance(point) <= self.puzzle.player.goal_radius)
            .then_some((stay.times.start, ()))
    }

    fn strike(&self, stay: &Stay<()>, victim: usize, now: Conditions) -> Option<(f64, ())> {
        let (puzzle, at) = (self.puzzle, self.points[stay.site as usize]);
        let (itinerary, player) = (&puzzle.itineraries[victim], puzzle.player);
        let close = itinerary.within(at, player.reach, puzzle.judge.margins.slack)?;
        let mut time = stay.times.start;
        for _ in 0..MOST_STRIKES {
            now.budget.charge(16);
            time = time.max(close.next(time)?.start);
            if time > stay.times.end {
                return None;
            }
            let stretch = itinerary.onward(time, TIMING * self.spacing);
            time = match takedown::check(&puzzle.judge, player.reach, (time, at), victim, now.down) {
                Ok(()) => {
                    let rooted = Span::new(time, time + player.takedown_time);
                    let is_unseen = self.can_wait(stay.site, Span::new(stay.times.start, time), now.down)
                        && self.can_wait(stay.site, rooted, &guard_set::with(now.down, victim));
                    return is_unseen.then_some((time, ()));
                }
                Err(Foiled::Witnessed(witness)) if stretch.path.from == stretch.path.to => {
                    let soonest = time + TIMING * self.spacing / player.speed;
                    self.lit_until(witness, stretch.path.from, time).max(soonest).min(stretch.end)
                }
                Err(_) => stretch.end,
            };
            if time > stay.times.end {
                return None;
            }
        }
        None
    }

    fn change_pace(&self, _: &Stay<()>, _: f64, _: [f64; 2]) {}

    fn widen((): &mut (), (): &()) -> bool {
        false
    }
}
