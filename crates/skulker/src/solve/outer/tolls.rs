//! Guides a proof over orders of take-downs by the least time that the required ones must still cost.

use super::Cells;
use crate::geometry::Segment;
use crate::guard_set::GuardSet;
use crate::level::{Bodies, Takedowns};
use crate::solve::puzzle::Puzzle;
use crate::solve::search::{Beeline, Estimate, Guide, Heading, State};

pub(super) struct Tolls<'a> {
    beeline: Beeline<'a, Cells<'a>>,
    /// For each guard, the seconds that it adds to any run: the take-down, and the slower pace with its body.
    seconds: Vec<f64>,
}

impl<'a> Tolls<'a> {
    pub fn new(beeline: Beeline<'a, Cells<'a>>) -> Tolls<'a> {
        let puzzle = beeline.puzzle;
        let is_required =
            |guard| puzzle.level.rules.takedowns == Takedowns::Required && puzzle.vulnerable.contains(guard);
        let [laden, free] = [true, false].map(|laden| puzzle.least_slowness(puzzle.top_speed(laden)));
        let toll =
            |guard| puzzle.player.takedown_time * (1.0 - 4e-6) + least_haul(puzzle, guard) * (laden - free);
        let everyone = 0..puzzle.level.guards.len();
        Tolls {
            seconds: everyone.map(|guard| if is_required(guard) { toll(guard) } else { 0.0 }).collect(),
            beeline,
        }
    }
}

/// The least distance that the guard's body must be carried.
fn least_haul(puzzle: &Puzzle, guard: usize) -> f64 {
    let stash = &puzzle.level.stash;
    if puzzle.level.rules.bodies != Bodies::Stash || stash.is_empty() {
        return 0.0;
    }
    let gap = |path: Segment| {
        let to_edges = stash.edges().iter().map(|edge| edge.distance_to_segment(path));
        if stash.contains(path.from) { 0.0 } else { to_edges.fold(f64::INFINITY, f64::min) }
    };
    let nearest = puzzle.itineraries[guard].paths().map(gap).fold(f64::INFINITY, f64::min);
    (nearest - puzzle.player.reach - 2.0 * puzzle.leeway()).max(0.0)
}

impl Guide for Tolls<'_> {
    type Outlook = (Heading, f64);
    const IS_HASTY: bool = true;

    fn outlook(&mut self, state: &State) -> (Heading, f64) {
        (self.beeline.outlook(state), state.down.zeroes().map(|guard| self.seconds[guard]).sum())
    }

    fn victims((heading, _): &(Heading, f64)) -> [&GuardSet; 2] {
        Beeline::<Cells>::victims(heading)
    }

    fn estimate(&self, (heading, tolls): &(Heading, f64), site: u32) -> Estimate {
        let Estimate { at_least, rank } = self.beeline.estimate(heading, site);
        Estimate { at_least: at_least + tolls, rank: rank + tolls }
    }
}
