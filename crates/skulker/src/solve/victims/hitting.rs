//! The smallest sets of guards that hit every landmark.

use super::{Zones, missed_landmark};
use crate::guard_set::{self, GuardSet};
use crate::solve::GaveUp;
use crate::solve::budget::Budget;

/// No more equally small sets than this are weighed against each other.
const MOST_SETS: usize = 256;

#[derive(Clone)]
pub(in crate::solve) struct Landmark {
    pub guards: GuardSet,
    /// Whether the outer bound vouches for it. Otherwise it holds only for the roadmap that it came from.
    pub is_proven: bool,
}

#[derive(Clone)]
pub(in crate::solve) struct Landmarks<'a> {
    zones: &'a Zones,
    budget: &'a Budget<'a>,
    pub all: Vec<Landmark>,
}

impl<'a> Landmarks<'a> {
    pub fn new(zones: &'a Zones, budget: &'a Budget<'a>) -> Landmarks<'a> {
        Landmarks { zones, budget, all: vec![] }
    }

    /// The sets of at most `size` guards that hit every landmark and get through the zones, given that
    /// no smaller set does. Stops at the first if `one_is_enough`.
    pub fn hitting_sets(&mut self, size: usize, one_is_enough: bool) -> Result<Vec<GuardSet>, GaveUp> {
        let (nobody, mut found) = (self.zones.nobody(), vec![]);
        let wanted = if one_is_enough { 1 } else { MOST_SETS };
        self.branch(&nobody, nobody.clone(), size, (&[], 0), (&mut found, wanted))?;
        Ok(found)
    }

    /// A set that hits every landmark and gets through the zones, chosen greedily, with no guard to spare.
    pub fn greedy_set(&mut self) -> Result<Option<GuardSet>, GaveUp> {
        let mut chosen = self.zones.nobody();
        while !self.is_enough(&chosen)? {
            let missed: Vec<_> =
                self.all.iter().filter(|landmark| landmark.guards.is_disjoint(&chosen)).collect();
            let hits =
                |&guard: &usize| missed.iter().filter(|landmark| landmark.guards.contains(guard)).count();
            let Some(best) = missed[0].guards.ones().max_by_key(hits) else { return Ok(None) };
            chosen.insert(best);
        }
        for guard in chosen.clone().ones() {
            chosen.remove(guard);
            let is_needed = !self.is_enough(&chosen)?;
            chosen.set(guard, is_needed);
        }
        Ok(Some(chosen))
    }

    /// If not, some landmark in `all` is then missed by `chosen`.
    fn is_enough(&mut self, chosen: &GuardSet) -> Result<bool, GaveUp> {
        self.budget.spend(self.all.len() / 4)?;
        Ok(self.all.iter().all(|landmark| !landmark.guards.is_disjoint(chosen))
            && !self.learn_from_zones(chosen)?)
    }

    fn learn_from_zones(&mut self, chosen: &GuardSet) -> Result<bool, GaveUp> {
        let missed = missed_landmark(self.zones.game(self.budget), chosen)?;
        Ok(missed.map(|guards| self.all.push(Landmark { guards, is_proven: true })).is_some())
    }

    /// Adds up to `spare` guards to `chosen`, none of them `barred`. Of the first `known` landmarks, only
    /// those in `suspects` can still be missed.
    fn branch(
        &mut self,
        chosen: &GuardSet,
        mut barred: GuardSet,
        spare: usize,
        (suspects, known): (&[usize], usize),
        (found, wanted): (&mut Vec<GuardSet>, usize),
    ) -> Result<(), GaveUp> {
        self.budget.spend(8 + suspects.len())?;
        let is_missed = |&index: &usize| self.all[index].guards.is_disjoint(chosen);
        let mut missed: Vec<usize> =
            suspects.iter().copied().chain(known..self.all.len()).filter(is_missed).collect();
        if missed.is_empty() {
            if !self.learn_from_zones(chosen)? {
                found.push(chosen.clone());
                return Ok(());
            }
            missed.push(self.all.len() - 1);
        }
        missed.sort_by_cached_key(|&index| self.all[index].guards.difference_count(&barred));
        if self.count_apart(&missed, &barred) > spare {
            return Ok(());
        }
        let known = self.all.len();
        for guard in self.all[missed[0]].guards.difference(&barred).collect::<Vec<_>>() {
            self.branch(
                &guard_set::with(chosen, guard),
                barred.clone(),
                spare - 1,
                (&missed, known),
                (found, wanted),
            )?;
            if found.len() >= wanted {
                break;
            }
            barred.insert(guard);
        }
        Ok(())
    }

    /// How many of these landmarks share no guard, each of which takes a victim of its own.
    fn count_apart(&self, missed: &[usize], barred: &GuardSet) -> usize {
        let mut used = self.zones.nobody();
        let mut is_apart = |guards: &GuardSet| {
            let is_apart = guards.is_disjoint(&used);
            if is_apart {
                used.union_with(guards);
                used.difference_with(barred);
            }
            is_apart
        };
        missed.iter().filter(|&&index| is_apart(&self.all[index].guards)).count()
    }
}
