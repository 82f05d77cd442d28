//! Finds the route with the fewest take-downs, then the earliest arrival, on one roadmap.

use super::tour::{Tour, Victims};
use super::{Roadmap, Route};
use crate::guard_set::{self, GuardSet};
use crate::level::Takedowns;
use crate::solve::GaveUp;
use crate::solve::budget::Budget;
use crate::solve::search::{Beeline, Flood, Search, Terrain};
use crate::solve::victims::{Landmark, Landmarks, Zones, missed_landmark};

/// Steps for finding the smallest sets of victims, after which a greedy choice has to do.
const CHOOSING_STEPS: f64 = 1e7;
/// Steps for each site of the roadmap in which to find the best order, after which any order has to do.
const ORDERING_STEPS: f64 = 2000.0;
/// The best order is sought for this many victims at most.
const MOST_ORDERED: usize = 9;

pub(in crate::solve) struct Planner<'a> {
    pub roadmap: &'a Roadmap<'a>,
    pub zones: &'a Zones,
    pub budget: &'a Budget<'a>,
}

impl Planner<'_> {
    /// A route with fewer than `to_beat` take-downs. What it learns on the way goes into `landmarks`.
    pub fn route(&self, landmarks: &mut Landmarks, to_beat: usize) -> Result<Option<Route>, GaveUp> {
        let puzzle = self.roadmap.puzzle;
        if puzzle.vulnerable.is_clear() || puzzle.level.rules.takedowns == Takedowns::Required {
            return Ok(self.order(std::slice::from_ref(&puzzle.vulnerable))?.ok());
        }
        let (mut size, mut is_greedy) = (0, false);
        while size < to_beat.min(puzzle.vulnerable.count_ones(..) + 1) {
            let steps = (CHOOSING_STEPS * self.budget.effort()) as u64;
            let smallest = if is_greedy {
                None
            } else {
                self.budget.attempt(steps, || landmarks.hitting_sets(size, false))?
            };
            is_greedy = smallest.is_none();
            let sets = match smallest {
                Some(sets) => sets,
                None => match landmarks.greedy_set()? {
                    Some(set) if set.count_ones(..) < to_beat => vec![set],
                    _ => return Ok(None),
                },
            };
            let Some(first) = sets.first() else {
                size += 1;
                continue;
            };
            let learnt = match self.flood(first)? {
                Some(landmark) => vec![landmark],
                None => match self.order(&sets)? {
                    Ok(route) => return Ok(Some(route)),
                    // Only a guard that the search came near could change its outcome.
                    Err(met) => {
                        sets.iter().map(|set| guard_set::without(&met & &puzzle.vulnerable, set)).collect()
                    }
                },
            };
            if learnt.iter().any(GuardSet::is_clear) {
                return Ok(None);
            }
            landmarks.all.extend(learnt.into_iter().map(|guards| Landmark { guards, is_proven: false }));
        }
        Ok(None)
    }

    fn flood(&self, victims: &GuardSet) -> Result<Option<GuardSet>, GaveUp> {
        let (puzzle, terrain) = (self.roadmap.puzzle, self.roadmap);
        let guide = Beeline { puzzle, terrain, victims };
        missed_landmark(
            Flood::new(Search::new(puzzle, terrain, self.budget, guide, puzzle.level.rules.time_limit)),
            victims,
        )
    }

    /// The best route that takes down one of `sets`, or else the guards that the search met.
    fn order(&self, sets: &[GuardSet]) -> Result<Result<Route, GuardSet>, GaveUp> {
        let (puzzle, roadmap, budget) = (self.roadmap.puzzle, self.roadmap, self.budget);
        let search = |most_ordered: usize| {
            let tour = Tour::new(roadmap, budget, Victims::OneOf(sets, self.zones), most_ordered);
            let mut search = Search::new(puzzle, roadmap, budget, tour, puzzle.level.rules.time_limit);
            Ok(search.run()?.map(|way| Route::new(roadmap, &way)).ok_or_else(|| search.guards_met()))
        };
        let steps = ORDERING_STEPS * budget.effort() * roadmap.site_count() as f64;
        let has_choice = sets.len() > 1 || sets[0].count_ones(..) > 1;
        let best = if has_choice { budget.attempt(steps as u64, || search(MOST_ORDERED))? } else { None };
        best.map_or_else(|| search(0), Ok)
    }
}
