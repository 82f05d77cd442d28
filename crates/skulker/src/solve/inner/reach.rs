//! Where on a roadmap the player can get to, and when.

use super::Roadmap;
use super::distances::seconds_to;
use crate::geometry::Point;
use crate::guard_set::GuardSet;
use crate::solve::GaveUp;
use crate::solve::budget::Budget;
use crate::solve::search::{Beeline, Estimate, Flood, Guide, Search, State, Terms, Terrain};
use crate::solve::victims::Relaxation;

/// How many of a site's dark windows are tried. Later ones seldom lead anywhere new.
const MOST_WINDOWS: usize = 4;

/// Goes everywhere in order of time, taking down the victims in turn.
struct Wander<'a>(&'a [usize]);

impl Guide for Wander<'_> {
    type Outlook = [GuardSet; 2];
    const IS_HASTY: bool = false;

    fn outlook(&mut self, state: &State) -> [GuardSet; 2] {
        state.victims_left(self.0)
    }

    fn victims(outlook: &[GuardSet; 2]) -> [&GuardSet; 2] {
        outlook.each_ref()
    }

    fn estimate(&self, _: &[GuardSet; 2], _: u32) -> Estimate {
        Estimate { at_least: 0.0, rank: 0.0 }
    }
}

/// The earliest arrival found at each site.
pub(in crate::solve) fn arrivals(
    roadmap: &Roadmap,
    budget: &Budget,
    victims: &[usize],
) -> Result<Vec<Option<f64>>, GaveUp> {
    let terms = Terms { most_windows: MOST_WINDOWS, ..Terms::full(roadmap.puzzle) };
    let mut search = Search::new(roadmap.puzzle, roadmap, budget, Wander(victims), terms);
    // Each time that it stops at the goal it is sent on. What it has found stands if the budget runs out.
    budget.attempt(budget.left() / 2, || {
        std::iter::from_fn(|| search.run().transpose()).try_for_each(|way| way.map(drop))
    })?;
    let mut times = vec![None; roadmap.site_count()];
    for (site, time, _) in search.visited() {
        times[site as usize] = Some(times[site as usize].map_or(time, |known: f64| known.min(time)));
    }
    Ok(times)
}

/// The most via points that a flood passes, and the places that it then reaches, nearest to the next first.
pub(in crate::solve) fn nearest_to_goal(
    roadmap: &Roadmap,
    budget: &Budget,
) -> Result<(usize, Vec<Point>), GaveUp> {
    let (puzzle, victims) = (roadmap.puzzle, &roadmap.puzzle.vulnerable);
    let guide = Beeline { puzzle, terrain: roadmap, victims };
    // With no horizon to speak of, the guide rules out no place for being too far from the goal.
    let terms = Terms {
        most_windows: MOST_WINDOWS,
        horizon: 1e3 * puzzle.level.rules.time_limit,
        ..Terms::full(puzzle)
    };
    let mut flood = Flood::new(Search::new(puzzle, roadmap, budget, guide, terms));
    budget.attempt(budget.left() / 2, || flood.spread(victims))?;
    let in_time = || flood.visited().filter(|visit| visit.1 <= puzzle.level.rules.time_limit);
    let errand = in_time().map(|visit| visit.2).max().unwrap_or(0);

    let (target, all) = (puzzle.errand(errand), 0..roadmap.site_count() as u32);
    let distance = |site: u32| roadmap.points[site as usize].distance(target);
    let seeds = all.filter(|&site| distance(site) <= puzzle.player.goal_radius).map(|site| (site, 0.0));
    let walks = seconds_to(roadmap, &vec![true; roadmap.site_count()], seeds, 1.0);
    let mut sites: Vec<u32> = in_time().filter(|visit| visit.2 == errand).map(|visit| visit.0).collect();
    // Where walls leave no way at all, the straight line has to do.
    sites.sort_by(|&a, &b| {
        walks[a as usize].total_cmp(&walks[b as usize]).then(distance(a).total_cmp(&distance(b)))
    });
    sites.dedup();
    Ok((errand, sites.into_iter().map(|site| roadmap.points[site as usize]).collect()))
}
