//! Moving and acting in the inner bound: timetables propose, and the judge decides.

use super::Roadmap;

use crate::geometry::{Point, Segment};
use crate::guard_set::{self, GuardSet};
use crate::rules::takedown::{self, Foiled};
use crate::rules::{Move, Sighting};
use crate::solve::schedule::{Exposure, Lighting};
use crate::solve::search::{Conditions, Link, Passage, Stay, Terrain};
use crate::span::Span;

/// How often a move, or a take-down, is put off before it is given up.
const MOST_DELAYS: usize = 12;
const MOST_STRIKES: usize = 128;
/// Departures are timed to this share of the time that it takes to cover the spacing.
const TIMING: f64 = 0.25;

/// Windows at neighbouring sites that share less than this, in the same measure, barely meet.
const BRIEF: f64 = 0.5;

impl Roadmap<'_> {
    fn sighting(
        &self,
        site: u32,
        step: Move,
        Conditions { down, budget, .. }: Conditions,
    ) -> Option<Sighting> {
        let near = self.neighbours(site).iter().map(|&guard| guard as usize);
        near.filter(|&guard| !down.contains(guard)).find_map(|guard| {
            budget.charge(if self.puzzle.judge.margins.slack > 0.0 { 12 } else { 8 });
            self.puzzle.wary_judge.sighting(guard, step)
        })
    }

    /// Whether the player can stand at a site for part of a dark window. Timetables are exact about that,
    /// except at the edges of shadows when there is a clearance to keep.
    fn can_wait(&self, site: u32, times: Span, now: Conditions) -> bool {
        let wait = Move::still(self.points[site as usize], times.start, times.end);
        self.puzzle.judge.margins.clearance == 0.0 || self.sighting(site, wait, now).is_none()
    }

    /// Whether a band of light seems to lie between a stay and a window at a neighbouring site, which `opens`:
    /// they do not meet, or barely meet while one guard's light goes from that site to this.
    fn is_cut_off(&self, stay: &Stay<()>, to: u32, opens: f64, now: Conditions) -> bool {
        let (shared, brief) = (stay.times.end - opens, BRIEF * self.spacing / now.speed);
        let is_one_band = |guard: usize| {
            let [here, there] = [stay.site, to].map(|site| self.exposure(site).timetable(guard));
            here.is_some_and(|lit| lit.holds_until(stay.times.end).is_some())
                && there.is_some_and(|lit| lit.holds_until(opens.next_down()).is_some())
        };
        let has_just_opened = || self.exposure(to).dark(now.down, Span::instant(opens.next_down())).is_none();
        shared < -brief && has_just_opened()
            || shared < brief && self.exposure(to).watchers().any(is_one_band)
    }

    /// When `guard` stops lighting `point`, or the start of `times` if it does not seem to. Any time after
    /// `times` is as good as another.
    fn lit_until(&self, guard: usize, point: Point, times: Span) -> f64 {
        let lit = Lighting::possibly(self.puzzle, self.spacing).timetable_during(guard, &[point], times);
        lit.and_then(|lit| lit.holds_until(times.start)).unwrap_or(times.start)
    }
}

impl Terrain for Roadmap<'_> {
    type Front = ();
    const IS_OUTER: bool = false;

    fn site_count(&self) -> usize {
        self.points.len()
    }

    fn grain(&self) -> f64 {
        self.spacing
    }

    fn starts(&self, down: &GuardSet) -> Vec<Stay<()>> {
        // A timetable errs toward lit, so the judge has the last word on the first moments.
        let (puzzle, site) = (self.puzzle, self.start);
        let is_unseen_until = |dark: &Span| {
            let wait = Move::still(self.points[site as usize], 0.0, dark.start);
            down.zeroes().all(|guard| puzzle.judge.sighting(guard, wait).is_none())
        };
        let dark = self.exposure(site).dark(down, Span::new(0.0, puzzle.level.rules.time_limit));
        vec![Stay {
            site,
            times: Span::new(0.0, dark.filter(is_unseen_until).map_or(0.0, |dark| dark.end)),
            front: (),
        }]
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

    fn is_held_back_by(&self, site: u32, guard: usize) -> bool {
        let lights = |site: u32| self.exposure(site).timetable(guard).is_some();
        let is_close = || {
            self.puzzle.judge.lookouts[guard].beat.distance_to(self.points[site as usize])
                <= 2.0 * self.spacing
        };
        self.neighbours(site).contains(&(guard as u32))
            && (lights(site)
                || is_close()
                || self.victims(site).next().is_some()
                || self.links_of(site).iter().any(|link| lights(link.to)))
    }

    fn victims(&self, site: u32) -> impl Iterator<Item = usize> {
        self.survey(site).victims.iter().copied()
    }

    fn is_stash(&self, site: u32) -> bool {
        self.survey(site).is_stash
    }

    fn cross(
        &self,
        stay: &Stay<()>,
        link: usize,
        window: Span,
        is_retry: bool,
        now: Conditions,
    ) -> Passage<()> {
        let to = self.links_of(stay.site)[link].to;
        let path = Segment::new(self.points[stay.site as usize], self.points[to as usize]);
        let duration = path.length() / now.speed;
        if self.is_lattice && self.is_cut_off(stay, to, window.start, now) {
            return Passage::Barred;
        }
        let Some(mut doubt) = stay.times.shifted(duration).overlap(window) else { return Passage::Barred };
        let sighting = |arrival: f64| {
            self.sighting(stay.site, Move { start: arrival - duration, end: arrival, path }, now)
        };
        // Put it off until the spot where it was seen is dark, or by ever longer steps if that is no help.
        let timing = TIMING * self.spacing / now.speed;
        let (mut arrival, mut step) = (doubt.start, timing);
        for delays in 0.. {
            let Some(seen) = sighting(arrival) else { break };
            if self.puzzle.level.guards[seen.guard].motion.is_still() {
                return Passage::Barred;
            }
            if !is_retry && doubt.length() > 2.0 * timing {
                return Passage::NotBefore(arrival + timing);
            }
            now.budget.charge(16);
            let useful = Span::new(seen.time, seen.time + (doubt.end - arrival));
            doubt.start = arrival + (self.lit_until(seen.guard, seen.at, useful) - seen.time);
            if doubt.start >= doubt.end || delays == MOST_DELAYS {
                return Passage::Barred;
            }
            arrival = doubt.start.max(arrival + step).min(doubt.end);
            step *= 2.0;
        }
        while arrival - doubt.start > timing {
            let sooner = doubt.start.midpoint(arrival);
            if sighting(sooner).is_some() { doubt.start = sooner } else { arrival = sooner }
        }
        let wait = Span::new(stay.times.start, (arrival - duration).max(stay.times.start));
        if self.can_wait(stay.site, wait, now) { Passage::Made(arrival, ()) } else { Passage::Barred }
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
                    let is_unseen = self.can_wait(stay.site, Span::new(stay.times.start, time), now)
                        && self.can_wait(
                            stay.site,
                            rooted,
                            Conditions { down: &guard_set::with(now.down, victim), ..now },
                        );
                    return is_unseen.then_some((time, ()));
                }
                Err(Foiled::Witnessed(witness)) if stretch.path.from == stretch.path.to => {
                    let soonest = time + TIMING * self.spacing / player.speed;
                    self.lit_until(witness, stretch.path.from, Span::new(time, stretch.end))
                        .max(soonest)
                        .min(stretch.end)
                }
                Err(_) => stretch.end,
            };
            if time > stay.times.end {
                return None;
            }
        }
        None
    }

    fn change_pace(&self, _: &Stay<()>, _: [f64; 2]) {}

    fn delayed((): (), _: f64) {}

    fn widen((): &mut (), (): &()) -> bool {
        false
    }
}
