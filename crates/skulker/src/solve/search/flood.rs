//! The search with take-downs made easy: a guard that can be taken down at all was never there.
//! That needs no layer for each set of victims, so it is one pass whatever their number.

use std::rc::Rc;

use super::visits::NONE;
use super::{Guide, Layer, Search, Stay, Step, Terrain, Trace};
use crate::guard_set::GuardSet;
use crate::solve::GaveUp;
use crate::solve::victims::Relaxation;
use crate::span::Span;

pub(in crate::solve) struct Flood<'a, T: Terrain, G: Guide> {
    search: Search<'a, T, G>,
    down: GuardSet,
    exposed: GuardSet,
    /// For each exposed guard, the way by which it first was, ending with its fall.
    approaches: Vec<Rc<[Trace]>>,
    /// The visit that reached the goal.
    finish: Option<u32>,
}

impl<T: Terrain, G: Guide + Clone> Clone for Flood<'_, T, G> {
    fn clone(&self) -> Self {
        Flood {
            search: self.search.clone(),
            down: self.down.clone(),
            exposed: self.exposed.clone(),
            approaches: self.approaches.clone(),
            ..*self
        }
    }
}

impl<'a, T: Terrain, G: Guide> Flood<'a, T, G> {
    pub fn new(search: Search<'a, T, G>) -> Self {
        let absent = search.layers[0].state.down.clone();
        Flood {
            search,
            approaches: vec![Rc::default(); absent.len()],
            down: absent.clone(),
            exposed: absent,
            finish: None,
        }
    }

    pub fn down(&self) -> &GuardSet {
        &self.down
    }

    pub fn has_reached_goal(&self) -> bool {
        self.finish.is_some()
    }

    pub fn visited(&self) -> impl Iterator<Item = (u32, f64, usize)> {
        self.search.visited()
    }

    /// The way by which the goal was reached, if it was.
    pub fn way(&self) -> Vec<Trace> {
        self.search.trace(self.finish.unwrap_or(NONE))
    }

    pub fn approach(&self, guard: usize) -> &[Trace] {
        &self.approaches[guard]
    }

    /// Takes a guard out of the level, and looks again at every visit that it had a bearing on.
    fn remove(&mut self, guard: usize) {
        self.down.insert(guard);
        let search = &mut self.search;
        let terrain = search.terrain;
        search.budget.charge(terrain.site_count() / 4);
        search.agenda.hurry();
        search.layer_of.clear();
        for layer in 0..search.layers.len() {
            search.layers[layer].state.down.insert(guard);
            search.layer_of.insert(search.layers[layer].state.clone(), layer as u32);
            for site in 0..terrain.site_count() as u32 {
                if !search.layers[layer].logbook.get(site).is_empty() && terrain.is_held_back_by(site, guard)
                {
                    reopen(search, layer, site);
                }
            }
        }
    }
}

/// Queues a site's visits again, lengthened to their windows as they now are, and merged where those are one.
fn reopen<T: Terrain, G: Guide>(search: &mut Search<T, G>, layer: usize, site: u32) {
    let rank = search.guide.estimate(&search.layers[layer].outlook, site).rank;
    let Layer { state, logbook, .. } = &mut search.layers[layer];
    let (log, visits) = (logbook.open(site, &mut search.layer_bytes), &mut search.visits);
    for &id in log.iter() {
        let visit = &mut visits[id as usize];
        let dark = search.terrain.exposure(site).dark(&state.down, Span::instant(visit.stay.times.start));
        visit.stay.times.end = dark.map_or(visit.stay.times.end, |dark| dark.end);
        if search.cycle.is_some() && visit.stay.times.end.is_infinite() {
            visit.stay = Search::<T, G>::at_any_moment(visit.stay);
        }
        (visit.is_queued, visit.was_expanded) = (true, false);
    }
    log.dedup_by(|&mut later, &mut earlier| {
        let Stay { times, front, .. } = visits[later as usize].stay;
        let is_merged = times.end == visits[earlier as usize].stay.times.end;
        if is_merged {
            T::widen(&mut visits[earlier as usize].stay.front, &front);
            visits[later as usize].is_queued = false;
        }
        is_merged
    });
    log.clone().into_iter().for_each(|id| search.enqueue(id, rank));
}

impl<T: Terrain, G: Guide + Clone> Relaxation for Flood<'_, T, G> {
    fn spread(&mut self, allowed: &GuardSet) -> Result<bool, GaveUp> {
        let (puzzle, terrain) = (self.search.puzzle, self.search.terrain);
        let mut may_fall = true;
        loop {
            while may_fall
                && let Some(guard) =
                    self.exposed.intersection(allowed).find(|&guard| puzzle.is_due(guard, &self.down))
            {
                self.remove(guard);
            }
            if self.finish.is_some() && puzzle.may_finish(&self.down) {
                return Ok(true);
            }
            let Some(id) = self.search.pop()? else { return Ok(false) };
            self.finish = self.finish.or(self.search.is_at_goal(id).then_some(id));
            self.search.pass_via(id);
            self.search.walk(id);
            may_fall = false;
            for victim in terrain.victims(self.search.visits[id as usize].stay.site) {
                if !self.exposed.contains(victim)
                    && let Some(after) = self.search.after_strike(id, victim, false)
                {
                    let fall = Trace {
                        site: after.site,
                        time: after.times.start,
                        step: Step::TakeDown(victim as u32),
                    };
                    self.approaches[victim] = self.search.trace(id).into_iter().chain([fall]).collect();
                    self.exposed.insert(victim);
                    may_fall = true;
                }
            }
        }
    }

    fn exposed(&self) -> &GuardSet {
        &self.exposed
    }
}
