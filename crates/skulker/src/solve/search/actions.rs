//! What the player can do without moving, each of which leads to another layer.

use super::visits::{Deadline, Visit};
use super::{Guide, Search, State, Stay, Step, Terrain};
use crate::guard_set::{self, GuardSet};
use crate::level::Bodies;
use crate::span::Span;

impl<T: Terrain, G: Guide> Search<'_, T, G> {
    pub(super) fn is_at_goal(&self, id: u32) -> bool {
        let errand = self.layers[self.visits[id as usize].layer as usize].state.errand;
        errand == self.puzzle.player.via.len() && self.at_errand(id).is_some()
    }

    /// The part of the stay from when it is at the next via point, or at the goal.
    fn at_errand(&self, id: u32) -> Option<Stay<T::Front>> {
        let Visit { stay, layer, .. } = &self.visits[id as usize];
        let point = self.puzzle.errand(self.layers[*layer as usize].state.errand);
        let (time, front) = self.terrain.visit(stay, point, self.conditions(*layer).speed)?;
        let times = Span::new(time, stay.times.end);
        (time <= times.end.min(self.horizon)).then_some(Stay { site: stay.site, times, front })
    }

    pub(super) fn pass_via(&mut self, id: u32) {
        let Visit { layer, deadline, .. } = self.visits[id as usize];
        let state = &self.layers[layer as usize].state;
        if state.errand < self.puzzle.player.via.len()
            && let Some(stay) = self.at_errand(id)
        {
            let next = self.layer(State { errand: state.errand + 1, ..state.clone() });
            self.offer(stay, next, (id, Step::PassVia), deadline);
        }
    }

    /// The stay that follows the earliest take-down of `victim` during a visit.
    pub(super) fn after_strike(&self, id: u32, victim: usize, carrying: bool) -> Option<Stay<T::Front>> {
        let Visit { stay, layer, .. } = self.visits[id as usize];
        let now = self.conditions(layer);
        let in_time = Stay { times: Span::new(stay.times.start, stay.times.end.min(self.horizon)), ..stay };
        let (time, front) = self.terrain.strike(&in_time, victim, now)?;
        let down = guard_set::with(now.down, victim);
        let dark = self.terrain.exposure(stay.site).dark(&down, Span::instant(stay.times.start))?;
        let pause = self.puzzle.player.takedown_time;
        let struck = Stay { times: Span::new(time, dark.end), front, ..stay };
        let front = T::delayed(
            self.terrain.change_pace(&struck, [now.speed, self.puzzle.top_speed(carrying)]),
            pause,
        );
        (time + pause <= dark.end).then_some(Stay { times: Span::new(time + pause, dark.end), front, ..stay })
    }

    pub(super) fn take_down(&mut self, id: u32) {
        let Visit { stay, layer, deadline: before, .. } = self.visits[id as usize];
        let terrain = self.terrain;
        let carrying = self.puzzle.leaves_bodies();
        for victim in terrain.victims(stay.site) {
            let from = &self.layers[layer as usize];
            if from.state.carrying
                || !G::victims(&from.outlook)[0].contains(victim)
                || !self.puzzle.is_due(victim, &from.state.down)
            {
                continue;
            }
            let Some(after) = self.after_strike(id, victim, carrying) else { continue };
            if after.times.start - self.puzzle.player.takedown_time > before.for_now {
                continue;
            }
            let mut state =
                State { down: guard_set::with(&from.state.down, victim), carrying, ..from.state.clone() };
            let mut deadline = before;
            if let Some(finders) = &mut state.finders {
                finders.remove(victim);
                deadline.for_now = if finders.is_clear() { deadline.at_best } else { deadline.for_now };
            }
            state.finders = state.finders.filter(|_| deadline.for_now.is_finite());
            let next = self.layer(state);
            self.offer(after, next, (id, Step::TakeDown(victim as u32)), deadline);
        }
    }

    pub(super) fn drop_body(&mut self, id: u32) {
        let Visit { stay, layer, mut deadline, .. } = self.visits[id as usize];
        let from = &self.layers[layer as usize];
        let in_stash = self.terrain.is_stash(stay.site);
        if !from.state.carrying || !(in_stash || self.puzzle.level.rules.bodies == Bodies::Anywhere) {
            return;
        }
        let mut state = State { carrying: false, ..from.state.clone() };
        // The body is seen just when the player would be, had they stayed.
        if !in_stash && stay.times.end <= self.horizon {
            let (exposure, [_, may_fall]) = (self.terrain.exposure(stay.site), G::victims(&from.outlook));
            let all_down: GuardSet = &state.down | may_fall;
            let Some(at_best) = exposure.dark(&all_down, Span::instant(stay.times.start)) else { return };
            if stay.times.start + self.guide.estimate(&from.outlook, stay.site).at_least > at_best.end {
                return;
            }
            // Layers merge bodies that lie in different places, so a proof must forget them.
            if !T::IS_OUTER {
                let finders = state.finders.get_or_insert_with(|| self.puzzle.nobody());
                finders.extend(exposure.watchers().filter(|&guard| may_fall.contains(guard)));
                deadline = Deadline {
                    for_now: deadline.for_now.min(stay.times.end),
                    at_best: deadline.at_best.min(at_best.end),
                };
            }
        }
        let front = self.terrain.change_pace(&stay, [true, false].map(|laden| self.puzzle.top_speed(laden)));
        let next = self.layer(state);
        self.offer(Stay { front, ..stay }, next, (id, Step::Drop), deadline);
    }
}
