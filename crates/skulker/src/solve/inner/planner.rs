//! Finds the route with the fewest take-downs, then the earliest arrival, on one roadmap.

use super::tour::Tour;
use super::{Roadmap, Route};
use crate::geometry::Point;
use crate::guard_set::{self, GuardSet};
use crate::level::Takedowns;
use crate::solve::GaveUp;
use crate::solve::budget::Budget;
use crate::solve::search::{Beeline, Flood, Search, Terms, Terrain};
use crate::solve::victims::{Landmark, Landmarks, Relaxation, Zones, missed_landmark};

/// Steps for finding the smallest sets of victims, after which a greedy choice has to do.
const CHOOSING_STEPS: f64 = 1e7;
/// Steps for each site in which to search for a route before checking that the victims are enough.
const HOPEFUL_STEPS: f64 = 400.0;
/// Steps for each site in which to find the best order, after which any order has to do.
const ORDERING_STEPS: f64 = 4000.0;
/// How many of a site's dark windows a hurried flood tries.
const FEW_WINDOWS: usize = 3;
/// The best order is sought for this many victims at most.
const MOST_ORDERED: usize = 9;

pub(in crate::solve) struct Planner<'a> {
    pub roadmap: Roadmap<'a>,
    pub zones: &'a Zones,
    /// Routes must end by then.
    pub horizon: f64,
    pub budget: &'a Budget<'a>,
}

enum Ordering {
    Found(Route),
    /// There is no route. Only the guards given, which the search came near, could change that.
    Exhausted(GuardSet),
}

impl<'a> Planner<'a> {
    /// A route with at most `most` take-downs. What it learns on the way goes into `landmarks`.
    pub fn route(&self, landmarks: &mut Landmarks, most: usize) -> Result<Option<Route>, GaveUp> {
        let puzzle = self.roadmap.puzzle;
        let has_no_choice =
            puzzle.vulnerable.is_clear() || puzzle.level.rules.takedowns == Takedowns::Required;
        // With a plan in hand, the hopeful try has been made already.
        let (mut size, mut is_first) = (Some(0), most == usize::MAX);
        loop {
            let sets = if has_no_choice {
                vec![puzzle.vulnerable.clone()]
            } else {
                self.candidates(landmarks, &mut size, most)?
            };
            let Some(first) = sets.first() else { return Ok(None) };
            let mut ordering = None;
            if std::mem::take(&mut is_first) {
                let steps = if first.is_clear() { u64::MAX } else { self.steps(HOPEFUL_STEPS) };
                ordering = self.budget.attempt(steps, || self.order(&sets, MOST_ORDERED))?;
            }
            if !(matches!(ordering, Some(Ordering::Found(_))) || has_no_choice && ordering.is_some()) {
                if let Some(guards) = self.missed_landmark(first)? {
                    if guards.is_clear() {
                        return Ok(None);
                    }
                    landmarks.all.push(Landmark { guards, is_proven: false });
                    continue;
                }
                if ordering.is_none() {
                    ordering = self
                        .budget
                        .attempt(self.steps(ORDERING_STEPS), || self.order(&sets, MOST_ORDERED))?;
                }
            }
            match ordering.map_or_else(|| self.order(&sets, 0), Ok)? {
                Ordering::Found(route) => return Ok(Some(route)),
                Ordering::Exhausted(met) => {
                    let others = sets.iter().map(|set| guard_set::without(&met & &puzzle.vulnerable, set));
                    if others.clone().any(|guards| guards.is_clear()) {
                        return Ok(None);
                    }
                    landmarks.all.extend(others.map(|guards| Landmark { guards, is_proven: false }));
                }
            }
        }
    }

    /// All the points that can be reached, unless `victims` would be enough if bodies vanished and order
    /// did not matter.
    pub fn reach(&self, victims: &GuardSet) -> Result<Option<Vec<Point>>, GaveUp> {
        let mut flood = self.flood(victims, usize::MAX);
        if flood.spread(victims)? {
            return Ok(None);
        }
        Ok(Some(flood.visited().map(|visit| self.roadmap.points[visit.0 as usize]).collect()))
    }

    /// Any route, with no care for how many fall or in what order.
    pub fn any_route(&self) -> Result<Option<Route>, GaveUp> {
        let Some(victims) = self.enough_victims()? else { return Ok(None) };
        Ok(match self.order(&[victims], 0)? {
            Ordering::Found(route) => Some(route),
            Ordering::Exhausted(_) => None,
        })
    }

    /// Those who are in the way of a flood that may take down anyone, and of getting at them.
    fn enough_victims(&self) -> Result<Option<GuardSet>, GaveUp> {
        let puzzle = self.roadmap.puzzle;
        let mut flood = self.flood(&puzzle.vulnerable, FEW_WINDOWS);
        if !flood.spread(&puzzle.vulnerable)? {
            return Ok(None);
        }
        if puzzle.level.rules.takedowns == Takedowns::Required {
            return Ok(Some(puzzle.vulnerable.clone()));
        }
        let way = flood.way();
        let (mut victims, mut ways) = (puzzle.nobody(), vec![&way[..]]);
        while let Some(way) = ways.pop() {
            let route = Route::new(&self.roadmap, way);
            for guard in guard_set::without(flood.down().clone(), &victims).ones() {
                self.budget.spend(way.len())?;
                if route.is_foiled_by(puzzle, guard) {
                    victims.insert(guard);
                    ways.push(flood.approach(guard));
                }
            }
        }
        Ok(Some(victims))
    }

    /// Narrowing a landmark down takes many floods, so those wait little, and a patient one checks the result.
    fn missed_landmark(&self, victims: &GuardSet) -> Result<Option<GuardSet>, GaveUp> {
        let Some(landmark) = missed_landmark(self.flood(victims, FEW_WINDOWS), victims)? else {
            return Ok(None);
        };
        let others = guard_set::without(self.roadmap.puzzle.vulnerable.clone(), &landmark);
        if self.flood(victims, usize::MAX).spread(&others)? {
            return missed_landmark(self.flood(victims, usize::MAX), victims);
        }
        Ok(Some(landmark))
    }

    /// So many steps for each site on each leg of the trip, times the effort.
    pub fn steps(&self, for_each_site: f64) -> u64 {
        let sites = self.roadmap.site_count() * self.roadmap.puzzle.errands().count();
        (for_each_site * self.budget.effort() * sites as f64) as u64
    }

    /// The sets of victims to try next: the smallest, from `size` up, or a greedy choice once `size` is `None`.
    fn candidates(
        &self,
        landmarks: &mut Landmarks,
        size: &mut Option<usize>,
        most: usize,
    ) -> Result<Vec<GuardSet>, GaveUp> {
        let most = self.roadmap.puzzle.vulnerable.count_ones(..).min(most);
        while let Some(least) = *size {
            if least > most {
                return Ok(vec![]);
            }
            let steps = (CHOOSING_STEPS * self.budget.effort()) as u64;
            match self.budget.attempt(steps, || landmarks.hitting_sets(least, false))? {
                Some(sets) if !sets.is_empty() => return Ok(sets),
                none_so_small => *size = none_so_small.map(|_| least + 1),
            }
        }
        Ok(landmarks.greedy_set()?.into_iter().filter(|set| set.count_ones(..) <= most).collect())
    }

    fn flood<'b>(
        &'b self,
        victims: &'b GuardSet,
        most_windows: usize,
    ) -> Flood<'b, Roadmap<'a>, Beeline<'b, Roadmap<'a>>> {
        let (puzzle, terrain) = (self.roadmap.puzzle, &self.roadmap);
        let terms = Terms { most_windows, horizon: self.horizon, ..Terms::full(puzzle) };
        Flood::new(Search::new(puzzle, terrain, self.budget, Beeline { puzzle, terrain, victims }, terms))
    }

    /// The best route that takes down one of `sets`.
    fn order(&self, sets: &[GuardSet], most_ordered: usize) -> Result<Ordering, GaveUp> {
        let (puzzle, budget) = (self.roadmap.puzzle, self.budget);
        let tour = Tour::new(&self.roadmap, budget, sets, self.zones, most_ordered);
        let mut search = Search::new(
            puzzle,
            &self.roadmap,
            budget,
            tour,
            Terms { horizon: self.horizon, ..Terms::full(puzzle) },
        );
        Ok(match search.run()? {
            Some(way) => Ordering::Found(Route::new(&self.roadmap, &way)),
            None => Ordering::Exhausted(search.guards_met()),
        })
    }
}
