//! The search with take-downs made easy: a guard that can be taken down at all was never there.
//! That needs no layer for each set of victims, so it is one pass whatever their number.

use std::rc::Rc;

use super::visits::NONE;
use super::{Guide, Search, Step, Terrain, Trace};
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
        let nobody = search.puzzle.nobody();
        Flood {
            search,
            approaches: vec![Rc::default(); nobody.len()],
            down: nobody.clone(),
            exposed: nobody,
            finish: None,
        }
    }

    pub fn down(&self) -> &GuardSet {
        &self.down
    }

    pub fn has_reached_goal(&self) -> bool {
        self.finish.is_some()
    }

    /// The site of each visit.
    pub fn sites(&self) -> impl Iterator<Item = u32> {
        self.search.visits.iter().map(|visit| visit.stay.site)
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
                if search.layers[layer].latest.get(site) != NONE && terrain.is_held_back_by(site, guard) {
                    reopen(search, layer, site);
                }
            }
        }
    }
}

/// Queues a site's visits again, lengthened to their windows as they now are, and merged where those are one.
fn reopen<T: Terrain, G: Guide>(search: &mut Search<T, G>, layer: usize, site: u32) {
    let rank = search.guide.estimate(&search.layers[layer].outlook, site).rank;
    let (mut id, mut later) = (search.layers[layer].latest.get(site), NONE);
    while let Some(&visit) = search.visits.get(id as usize) {
        let begins = Span::instant(visit.stay.times.start);
        let dark = search.terrain.exposure(site).dark(&search.layers[layer].state.down, begins);
        let end = dark.map_or(visit.stay.times.end, |dark| dark.end);
        match search.visits.get_mut(later as usize).filter(|later| later.stay.times.end == end) {
            Some(kept) => {
                T::widen(&mut kept.stay.front, &visit.stay.front);
                kept.stay.times.start = visit.stay.times.start;
                (kept.parent, kept.step, kept.earlier) = (visit.parent, visit.step, visit.earlier);
                search.visits[id as usize].is_queued = false;
            }
            None => {
                later = id;
                let kept = &mut search.visits[id as usize];
                (kept.stay.times.end, kept.is_queued, kept.was_expanded) = (end, true, false);
            }
        }
        search.enqueue(later, rank);
        id = visit.earlier;
    }
}

impl<T: Terrain, G: Guide + Clone> Relaxation for Flood<'_, T, G> {
    fn spread(&mut self, allowed: &GuardSet) -> Result<bool, GaveUp> {
        let (puzzle, terrain) = (self.search.puzzle, self.search.terrain);
        let mut may_fall = true;
        loop {
            while may_fall
                && let Some(guard) = self.exposed.intersection(allowed).find(|&g| !self.down.contains(g))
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
