//! A plan as the solver works on it: a row of halts.

use super::Roadmap;
use crate::geometry::{Point, Segment};
use crate::guard_set::GuardSet;

use crate::plan::{Action, ActionKind, Plan, Waypoint};
use crate::rules::Move;
use crate::solve::puzzle::Puzzle;
use crate::solve::search::{Step, Trace};
use crate::span::Span;

/// A shorter wait than this many seconds is rounding.
const LEAST_WAIT: f64 = 1e-9;
/// A short cut is sought this many halts beyond the last that had one.
const LOOK_AHEAD: usize = 4;

#[derive(Clone)]
pub(in crate::solve) struct Route {
    pub(super) halts: Vec<Halt>,
}

#[derive(Clone)]
pub(super) struct Halt {
    pub at: Point,
    pub times: Span,
    /// What is done here, and when.
    pub deeds: Vec<(f64, Step)>,
}

impl Halt {
    pub fn victims(&self) -> impl Iterator<Item = usize> {
        self.deeds
            .iter()
            .filter_map(|deed| if let Step::TakeDown(victim) = deed.1 { Some(victim as usize) } else { None })
    }
}

impl Route {
    pub(super) fn new(roadmap: &Roadmap, way: &[Trace]) -> Route {
        let (puzzle, mut carrying) = (roadmap.puzzle, false);
        let mut halts = vec![Halt { at: puzzle.player.start, times: Span::instant(0.0), deeds: vec![] }];
        for pair in way.windows(2) {
            let (Trace { site, time, step }, here) = (pair[1], halts.len() - 1);
            let (at, halt) = (roadmap.points[site as usize], &mut halts[here]);
            carrying = carrying_after(puzzle, carrying, step);
            match step {
                Step::Start | Step::Walk if at == halt.at || time <= halt.times.end => {
                    halt.times.end = time.max(halt.times.end)
                }
                Step::Start | Step::Walk => {
                    let leaves = time - at.distance(halt.at) / puzzle.top_speed(carrying);
                    halt.times.end =
                        if leaves > halt.times.end + LEAST_WAIT { leaves } else { halt.times.end };
                    halts.push(Halt { at, times: Span::instant(time), deeds: vec![] });
                }
                Step::TakeDown(_) => {
                    halt.deeds.push(((time - puzzle.player.takedown_time).max(halt.times.end), step));
                    halt.times.end = time;
                }
                Step::PassVia | Step::Drop => halt.deeds.push((halt.times.end, step)),
            }
        }
        Route { halts }
    }

    pub fn arrival(&self) -> f64 {
        self.halts[self.halts.len() - 1].times.end
    }

    /// Whether `guard`, left standing, would see the player or a take-down of someone else.
    pub(super) fn is_foiled_by(&self, puzzle: &Puzzle, guard: usize) -> bool {
        let judge = &puzzle.wary_judge;
        let path = self.to_plan(puzzle).path;
        let is_seen = |pair: &[Waypoint]| {
            judge
                .sighting(
                    guard,
                    Move {
                        start: pair[0].time,
                        end: pair[1].time,
                        path: Segment::new(pair[0].at, pair[1].at),
                    },
                )
                .is_some()
        };
        let is_witnessed = |&(time, step): &(f64, Step)| matches!(step, Step::TakeDown(victim) if victim as usize != guard && judge.witnesses(guard, victim as usize, time));
        path.windows(2).any(is_seen)
            || puzzle.level.rules.witnesses
                && self.halts.iter().flat_map(|halt| &halt.deeds).any(is_witnessed)
    }

    pub fn to_plan(&self, puzzle: &Puzzle) -> Plan {
        let (mut plan, mut last_victim) = (Plan { path: vec![], actions: vec![] }, 0);
        for halt in &self.halts {
            plan.path.push(Waypoint { time: halt.times.start, at: halt.at });
            plan.path.extend(
                (halt.times.length() > 0.0).then_some(Waypoint { time: halt.times.end, at: halt.at }),
            );
            for &(time, step) in &halt.deeds {
                let kind = match step {
                    Step::TakeDown(victim) => {
                        last_victim = victim as usize;
                        ActionKind::Takedown
                    }
                    Step::Drop => ActionKind::Drop,
                    _ => continue,
                };
                plan.actions.push(Action {
                    time,
                    kind,
                    guard: puzzle.level.guards[last_victim].name.clone(),
                });
            }
        }
        plan
    }

    /// The same deeds at the same times, without the halts that a straight move can skip.
    pub(super) fn straightened(&self, puzzle: &Puzzle) -> Route {
        let (mut down, mut carrying) = (puzzle.nobody(), false);
        let (mut halts, mut from) = (vec![self.halts[0].clone()], 0);
        while from + 1 < self.halts.len() {
            down.extend(self.halts[from].victims());
            carrying = self.halts[from]
                .deeds
                .iter()
                .fold(carrying, |so_far, deed| carrying_after(puzzle, so_far, deed.1));
            let leave = self.halts[from].times.end;
            let mut best = (from + 1, Span::new(leave, self.halts[from + 1].times.start));
            let mut to = from + 2;
            while to < self.halts.len().min(best.0 + 1 + LOOK_AHEAD) && self.halts[to - 1].deeds.is_empty() {
                let path = Segment::new(self.halts[from].at, self.halts[to].at);
                let whole = Move { start: leave, end: self.halts[to].times.start, path };
                best = short_cut(puzzle, whole, puzzle.top_speed(carrying), &down)
                    .map_or(best, |times| (to, times));
                to += 1;
            }
            let (kept, next) = (halts.len() - 1, &self.halts[best.0]);
            halts[kept].times.end = best.1.start;
            halts.push(Halt { times: Span::new(best.1.end, next.times.end), ..next.clone() });
            from = best.0;
        }
        Route { halts }
    }
}

fn carrying_after(puzzle: &Puzzle, carrying: bool, step: Step) -> bool {
    match step {
        Step::TakeDown(_) => puzzle.leaves_bodies(),
        Step::Drop => false,
        _ => carrying,
    }
}

/// When to run along `whole`, waiting at one end for the rest of its time, so as not to be seen.
fn short_cut(puzzle: &Puzzle, whole: Move, speed: f64, down: &GuardSet) -> Option<Span> {
    let path = whole.path;
    let spare = whole.end - whole.start - path.length() / speed;
    let is_unseen = |run: &Span| {
        let parts = [
            Move { start: run.start, end: run.end, path },
            Move::still(path.from, whole.start, run.start),
            Move::still(path.to, run.end, whole.end),
        ];
        parts.iter().all(|&part| down.zeroes().all(|guard| puzzle.wary_judge.sighting(guard, part).is_none()))
    };
    let runs = [Span::new(whole.start, whole.end - spare), Span::new(whole.start + spare, whole.end)];
    let runs = if spare > LEAST_WAIT { &runs[..] } else { &[whole.times()] };
    (path.length() > puzzle.level.epsilon && puzzle.fits(path))
        .then(|| runs.iter().copied().find(is_unseen))?
}
