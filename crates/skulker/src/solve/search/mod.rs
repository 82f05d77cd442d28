//! Best-first search over the dark windows of sites, for both bounds.
//!
//! A *layer* is all that the rules remember besides place and time. Within one, only the earliest arrival in
//! each dark window matters, since the player can wait there for any later one.

mod actions;
mod agenda;
mod beeline;
mod flood;
mod terrain;
mod visits;
mod walking;

use rustc_hash::FxHashMap;

pub(super) use self::agenda::Queue;
use self::agenda::{Agenda, Task};
pub(super) use self::beeline::{Beeline, Heading};
pub(super) use self::flood::Flood;
pub(super) use self::terrain::{Conditions, Link, Passage, Stay, Terrain};
pub(super) use self::visits::Step;
use self::visits::{Deadline, Logbook, NONE, Visit, first_beyond};
use super::GaveUp;
use super::budget::Budget;
use super::puzzle::Puzzle;
use crate::guard_set::{self, GuardSet};
use crate::span::Span;

/// A search stops when its visits take this much memory at an effort of 1, as if its budget were spent.
const MOST_BYTES: f64 = 96e6;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub down: GuardSet,
    /// How many via points are behind.
    pub errand: usize,
    pub carrying: bool,
    /// If a body lies where it will be seen, those who will see it and may yet be taken down.
    pub finders: Option<GuardSet>,
}

impl State {
    /// Who is next, and who is still to fall, if guards fall in this order.
    pub fn victims_left(&self, order: &[usize]) -> [GuardSet; 2] {
        let left = &order[self.down.count_ones(..)..];
        [1, left.len()].map(|count| guard_set::of(self.down.len(), left.iter().copied().take(count)))
    }
}

/// Steers a search: who may fall next, and how far there is still to go.
pub(super) trait Guide {
    /// What it works out once for a layer.
    type Outlook: Clone;
    /// Whether it seeks any way rather than the earliest, so that improvements can wait.
    const IS_HASTY: bool;

    fn outlook(&mut self, state: &State) -> Self::Outlook;
    /// Those who may be taken down next, and those who may be at any later time.
    fn victims(outlook: &Self::Outlook) -> [&GuardSet; 2];
    fn estimate(&self, outlook: &Self::Outlook, site: u32) -> Estimate;
}

pub(super) struct Estimate {
    /// The plan cannot end in fewer seconds.
    pub at_least: f64,
    /// Added to the time to rank a visit.
    pub rank: f64,
}

#[derive(Clone)]
struct Layer<O> {
    state: State,
    outlook: O,
    logbook: Logbook,
}

/// One entry of a way that was found.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub site: u32,
    pub time: f64,
    pub step: Step,
}

/// What a search may leave out.
#[derive(Clone)]
pub(super) struct Terms {
    /// The plan must end by then.
    pub horizon: f64,
    /// Guards that count as down from the start.
    pub absent: GuardSet,
    /// No later window of a site is tried once this many have been reached, so long waits are missed.
    pub most_windows: usize,
    /// A time after which all guards but the absent repeat. With one, the clock is wound back each time
    /// that it passes, so the search has no time limit but is as short as one cycle.
    pub cycle: Option<f64>,
}

impl Terms {
    pub fn full(puzzle: &Puzzle) -> Terms {
        Terms {
            horizon: puzzle.level.rules.time_limit,
            absent: puzzle.nobody(),
            most_windows: usize::MAX,
            cycle: None,
        }
    }
}

pub(super) struct Search<'a, T: Terrain, G: Guide> {
    puzzle: &'a Puzzle<'a>,
    terrain: &'a T,
    budget: &'a Budget<'a>,
    guide: G,
    horizon: f64,
    most_windows: usize,
    cycle: Option<f64>,
    layers: Vec<Layer<G::Outlook>>,
    layer_of: FxHashMap<State, u32>,
    layer_bytes: usize,
    visits: Vec<Visit<T::Front>>,
    agenda: Agenda,
}

impl<T: Terrain, G: Guide + Clone> Clone for Search<'_, T, G> {
    fn clone(&self) -> Self {
        self.budget.charge(self.bytes() / 256);
        Search {
            guide: self.guide.clone(),
            layers: self.layers.clone(),
            layer_of: self.layer_of.clone(),
            visits: self.visits.clone(),
            agenda: self.agenda.clone(),
            ..*self
        }
    }
}

impl<'a, T: Terrain, G: Guide> Search<'a, T, G> {
    pub fn new(
        puzzle: &'a Puzzle<'a>,
        terrain: &'a T,
        budget: &'a Budget<'a>,
        guide: G,
        terms: Terms,
    ) -> Self {
        let mut search = Search {
            puzzle,
            terrain,
            budget,
            guide,
            horizon: terms.horizon,
            most_windows: terms.most_windows,
            cycle: terms.cycle,
            layers: vec![],
            layer_of: FxHashMap::default(),
            layer_bytes: 0,
            visits: vec![],
            agenda: Agenda::new(G::IS_HASTY, terrain.grain() / puzzle.player.speed),
        };
        let layer =
            search.layer(State { down: terms.absent.clone(), errand: 0, carrying: false, finders: None });
        for stay in terrain.starts(&terms.absent) {
            search.offer(stay, layer, (NONE, Step::Start), Deadline::NEVER);
        }
        search
    }

    /// The next way to the goal that it finds. The first is the earliest, if the guide's ranks never overestimate.
    pub fn run(&mut self) -> Result<Option<Vec<Trace>>, GaveUp> {
        while let Some(id) = self.pop()? {
            let state = &self.layers[self.visits[id as usize].layer as usize].state;
            let has_won = self.is_at_goal(id) && !state.carrying && self.puzzle.may_finish(&state.down);
            self.pass_via(id);
            self.drop_body(id);
            self.take_down(id);
            self.walk(id);
            if has_won {
                return Ok(Some(self.trace(id)));
            }
        }
        Ok(None)
    }

    /// The site, the time and the number of via points behind, for each visit.
    pub fn visited(&self) -> impl Iterator<Item = (u32, f64, usize)> {
        self.visits.iter().map(|visit| {
            (visit.stay.site, visit.stay.times.start, self.layers[visit.layer as usize].state.errand)
        })
    }

    /// The guards that had any bearing on the places reached.
    pub fn guards_met(&self) -> GuardSet {
        let mut met = self.puzzle.nobody();
        for visit in &self.visits {
            met.extend(self.terrain.neighbours(visit.stay.site).iter().map(|&guard| guard as usize));
        }
        met
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.visits[..]) + self.agenda.bytes() + self.layer_bytes
    }

    /// Works through the agenda up to the next visit to expand.
    fn pop(&mut self) -> Result<Option<u32>, GaveUp> {
        loop {
            if self.bytes() as f64 > MOST_BYTES * self.budget.effort().max(1.0) {
                return Err(GaveUp::Budget);
            }
            self.budget.spend(2)?;
            match self.agenda.pop() {
                None => return Ok(None),
                Some(Task::Cross(crossing)) => {
                    if let Some(rest) = self.cross(crossing) {
                        self.put_off(rest, false);
                    }
                }
                Some(Task::Expand(id)) => {
                    let visit = &mut self.visits[id as usize];
                    if std::mem::take(&mut visit.is_queued) {
                        visit.was_expanded = true;
                        return Ok(Some(id));
                    }
                }
            }
        }
    }

    fn layer(&mut self, state: State) -> u32 {
        if let Some(&known) = self.layer_of.get(&state) {
            return known;
        }
        self.budget.charge(64 + self.terrain.site_count() / 512);
        self.layer_bytes += 512 + self.terrain.site_count() / 8;
        let (outlook, logbook) = (self.guide.outlook(&state), Logbook::new(self.terrain.site_count()));
        self.layer_of.insert(state.clone(), self.layers.len() as u32);
        self.layers.push(Layer { state, outlook, logbook });
        self.layers.len() as u32 - 1
    }

    fn conditions(&self, layer: u32) -> Conditions<'_> {
        let state = &self.layers[layer as usize].state;
        Conditions { down: &state.down, speed: self.puzzle.top_speed(state.carrying), budget: self.budget }
    }

    /// Keeps and queues `stay` unless its window is already reached as well or better.
    fn offer(&mut self, stay: Stay<T::Front>, layer: u32, (parent, step): (u32, Step), deadline: Deadline) {
        let stay = self.wound_back(stay, layer);
        let Layer { outlook, logbook, .. } = &mut self.layers[layer as usize];
        let estimate = self.guide.estimate(outlook, stay.site);
        let end_by = self.horizon.min(deadline.at_best);
        if stay.times.start + estimate.at_least > end_by || stay.times.start > deadline.for_now {
            return;
        }
        self.budget.charge(2);
        let mut offered = Visit { stay, layer, parent, step, deadline, is_queued: true, was_expanded: false };
        let log = logbook.open(stay.site, &mut self.layer_bytes);
        let place = first_beyond(&self.visits, log, stay.times.end.next_down());
        let same_window =
            log.get(place).copied().filter(|&id| self.visits[id as usize].stay.times.end == stay.times.end);
        let id = same_window.unwrap_or(self.visits.len() as u32);
        if let Some(known) = self.visits.get_mut(id as usize) {
            let widened = T::widen(&mut known.stay.front, &stay.front);
            if stay.times.start < known.stay.times.start {
                (offered.stay.front, offered.was_expanded) = (known.stay.front, known.was_expanded);
                *known = offered;
            } else if !widened || std::mem::replace(&mut known.is_queued, true) {
                return;
            }
        } else {
            log.insert(place, id);
            self.visits.push(offered);
        }
        self.enqueue(id, estimate.rank);
    }

    fn wound_back(&self, stay: Stay<T::Front>, layer: u32) -> Stay<T::Front> {
        let Some(cycle) = self.cycle else { return stay };
        if stay.times.end.is_infinite() {
            return Self::at_any_moment(stay);
        }
        let shift = -(stay.times.start / cycle).floor() * cycle;
        let times = stay.times.shifted(shift);
        // The window's end is looked up again, so that rounding cannot make it seem another window.
        let inside = Span::instant(times.start + times.length().min(cycle) / 2.0);
        let dark = self.terrain.exposure(stay.site).dark(self.conditions(layer).down, inside);
        let times = Span::new(times.start.max(0.0), dark.map_or(times.end, |dark| dark.end));
        Stay { times, front: T::delayed(stay.front, shift), ..stay }
    }

    /// Where it is always dark the player can wait for any moment of a cycle, anywhere.
    fn at_any_moment(stay: Stay<T::Front>) -> Stay<T::Front> {
        Stay {
            times: Span::new(0.0, f64::INFINITY),
            front: T::delayed(stay.front, f64::NEG_INFINITY),
            ..stay
        }
    }

    fn enqueue(&mut self, id: u32, rank: f64) {
        let visit = &self.visits[id as usize];
        self.agenda.push(Task::Expand(id), visit.stay.times.start, rank, visit.was_expanded);
    }

    fn trace(&self, last: u32) -> Vec<Trace> {
        let back = std::iter::successors(self.visits.get(last as usize), |visit| {
            self.visits.get(visit.parent as usize)
        });
        let entry = |visit: &Visit<_>| Trace {
            site: visit.stay.site,
            time: visit.stay.times.start,
            step: visit.step,
        };
        // Winding the clock back can make a visit its own ancestor.
        let mut way: Vec<Trace> = back.take(self.visits.len()).map(entry).collect();
        way.reverse();
        way
    }
}
