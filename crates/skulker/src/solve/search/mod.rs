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
pub(super) use self::beeline::Beeline;
pub(super) use self::flood::Flood;
pub(super) use self::terrain::{Conditions, Link, Stay, Terrain};
pub(super) use self::visits::Step;
use self::visits::{Deadline, Latest, NONE, Visit, first_beyond};
use super::GaveUp;
use super::budget::Budget;
use super::puzzle::Puzzle;
use crate::guard_set::GuardSet;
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

/// Steers a search: who may fall next, and how far there is still to go.
pub(super) trait Guide {
    /// What it works out once for a layer.
    type Outlook: Clone;
    /// Whether it seeks any way rather than the earliest, so that improvements can wait.
    const IS_HASTY: bool;

    fn outlook(&mut self, state: &State) -> Self::Outlook;
    /// Those who may be taken down next.
    fn next_victims(outlook: &Self::Outlook) -> &GuardSet;
    /// Those who may be taken down at any later time.
    fn future_victims(outlook: &Self::Outlook) -> &GuardSet;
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
    latest: Latest,
}

/// One entry of a way that was found.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub site: u32,
    pub time: f64,
    pub step: Step,
}

pub(super) struct Search<'a, T: Terrain, G: Guide> {
    puzzle: &'a Puzzle<'a>,
    terrain: &'a T,
    budget: &'a Budget<'a>,
    guide: G,
    /// The plan must end by then.
    horizon: f64,
    /// No later window of a site is tried once this many have been reached.
    most_windows: usize,
    layers: Vec<Layer<G::Outlook>>,
    layer_of: FxHashMap<State, u32>,
    visits: Vec<Visit<T::Front>>,
    agenda: Agenda,
}

impl<T: Terrain, G: Guide + Clone> Clone for Search<'_, T, G> {
    fn clone(&self) -> Self {
        self.budget.charge((size_of_val(&self.visits[..]) + self.agenda.bytes()) / 256);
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
        horizon: f64,
    ) -> Self {
        let (layers, visits, agenda) =
            (vec![], vec![], Agenda::new(G::IS_HASTY, terrain.grain() / puzzle.player.speed));
        let mut search = Search {
            puzzle,
            terrain,
            budget,
            guide,
            horizon,
            most_windows: usize::MAX,
            layers,
            layer_of: FxHashMap::default(),
            visits,
            agenda,
        };
        let down = puzzle.nobody();
        let layer = search.layer(State { down: down.clone(), errand: 0, carrying: false, finders: None });
        for (site, front) in terrain.starts() {
            if let Some(times) = terrain.exposure(site).dark(&down, Span::instant(0.0)) {
                search.offer(Stay { site, times, front }, layer, (NONE, Step::Start), Deadline::NEVER);
            }
        }
        search
    }

    /// Gives up on long waits, which makes it quicker and no longer complete.
    pub fn with_most_windows(self, most_windows: usize) -> Self {
        Search { most_windows, ..self }
    }

    /// The first way to the goal that it finds: the earliest, if the guide's ranks never overestimate.
    pub fn run(&mut self) -> Result<Option<Vec<Trace>>, GaveUp> {
        while let Some(id) = self.pop()? {
            let state = &self.layers[self.visits[id as usize].layer as usize].state;
            if self.is_at_goal(id) && !state.carrying && self.puzzle.may_finish(&state.down) {
                return Ok(Some(self.trace(id)));
            }
            self.pass_via(id);
            self.drop_body(id);
            self.take_down(id);
            self.walk(id);
        }
        Ok(None)
    }

    /// The guards that had any bearing on the places reached.
    pub fn guards_met(&self) -> GuardSet {
        let mut met = self.puzzle.nobody();
        for visit in &self.visits {
            met.extend(self.terrain.neighbours(visit.stay.site).iter().map(|&guard| guard as usize));
        }
        met
    }

    /// Works through the agenda up to the next visit to expand.
    fn pop(&mut self) -> Result<Option<u32>, GaveUp> {
        loop {
            let bytes = size_of_val(&self.visits[..]) + self.agenda.bytes();
            if bytes as f64 > MOST_BYTES * self.budget.effort().max(1.0) {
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
        self.budget.charge(64);
        let (outlook, latest) = (self.guide.outlook(&state), Latest::new(self.terrain.site_count()));
        self.layer_of.insert(state.clone(), self.layers.len() as u32);
        self.layers.push(Layer { state, outlook, latest });
        self.layers.len() as u32 - 1
    }

    fn conditions(&self, layer: u32) -> Conditions<'_> {
        let state = &self.layers[layer as usize].state;
        Conditions { down: &state.down, speed: self.puzzle.top_speed(state.carrying), budget: self.budget }
    }

    /// Keeps and queues `stay` unless its window is already reached as well or better.
    fn offer(&mut self, stay: Stay<T::Front>, layer: u32, (parent, step): (u32, Step), deadline: Deadline) {
        let Layer { outlook, latest, .. } = &mut self.layers[layer as usize];
        let estimate = self.guide.estimate(outlook, stay.site);
        let end_by = self.horizon.min(deadline.at_best);
        if stay.times.start + estimate.at_least > end_by || stay.times.start > deadline.for_now {
            return;
        }
        self.budget.charge(2);
        let mut offered = Visit {
            stay,
            layer,
            parent,
            step,
            deadline,
            earlier: NONE,
            is_queued: true,
            was_expanded: false,
        };
        let later = first_beyond(&self.visits, latest.get(stay.site), stay.times.end.next_down());
        let mut id = self.visits.len() as u32;
        match self.visits.get_mut(later as usize) {
            Some(known) if known.stay.times.end == stay.times.end => {
                let widened = T::widen(&mut known.stay.front, &stay.front);
                if stay.times.start < known.stay.times.start {
                    (offered.earlier, offered.was_expanded) = (known.earlier, known.was_expanded);
                    offered.stay.front = known.stay.front;
                    *known = offered;
                } else if !widened || known.is_queued {
                    return;
                }
                (id, known.is_queued) = (later, true);
            }
            Some(known) => {
                offered.earlier = std::mem::replace(&mut known.earlier, id);
                self.visits.push(offered);
            }
            None => {
                offered.earlier = latest.get(stay.site);
                latest.set(stay.site, id);
                self.visits.push(offered);
            }
        }
        self.enqueue(id, estimate.rank);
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
        let mut way: Vec<Trace> = back.map(entry).collect();
        way.reverse();
        way
    }
}
