//! The plainest guide: straight lines to each via point and the goal, and any of a set of victims.

use super::{Estimate, Guide, State, Terrain};
use crate::geometry::Point;
use crate::guard_set::GuardSet;
use crate::solve::puzzle::Puzzle;

/// Distance still to go counts this many times as much as time gone.
const HASTE: f64 = 2.0;

pub(in crate::solve) struct Beeline<'a, T> {
    pub puzzle: &'a Puzzle<'a>,
    pub terrain: &'a T,
    pub victims: &'a GuardSet,
}

impl<T> Clone for Beeline<'_, T> {
    fn clone(&self) -> Self {
        Beeline { ..*self }
    }
}

#[derive(Clone)]
pub(in crate::solve) struct Heading {
    toward: Point,
    /// The distance left from there.
    beyond: f64,
    victims: GuardSet,
}

impl<T: Terrain> Guide for Beeline<'_, T> {
    type Outlook = Heading;
    const IS_HASTY: bool = true;

    fn outlook(&mut self, state: &State) -> Heading {
        let errands: Vec<Point> = self.puzzle.errands().skip(state.errand).collect();
        let gaps =
            errands.windows(2).map(|pair| pair[0].distance(pair[1]) - 2.0 * self.puzzle.widest_goal_radius());
        let mut victims = self.victims.clone();
        victims.difference_with(&state.down);
        Heading { toward: errands[0], beyond: gaps.map(|gap| gap.max(0.0)).sum(), victims }
    }

    fn victims(outlook: &Heading) -> [&GuardSet; 2] {
        [&outlook.victims; 2]
    }

    fn estimate(&self, outlook: &Heading, site: u32) -> Estimate {
        let (centre, radius) = self.terrain.disc(site);
        let distance = (centre.distance(outlook.toward) - radius - self.puzzle.widest_goal_radius()).max(0.0);
        let at_least = (distance + outlook.beyond) * self.puzzle.least_slowness(self.puzzle.player.speed);
        Estimate { at_least, rank: HASTE * at_least }
    }
}
