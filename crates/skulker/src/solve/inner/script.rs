//! Guides a search along a corridor: the same deeds at the same halts as before, and hardly later.

use super::Route;
use crate::guard_set::GuardSet;
use crate::solve::puzzle::Puzzle;
use crate::solve::search::{Estimate, Guide, State};

pub(super) struct Script<'a> {
    puzzle: &'a Puzzle<'a>,
    victims: Vec<usize>,
    /// For each site, what holds at its halt.
    cues: Vec<Cue>,
}

#[derive(Clone, Copy)]
struct Cue {
    /// How many deeds are done on arriving, and on leaving.
    deeds: [usize; 2],
    /// How long before the route's end it must be left.
    lead: f64,
}

#[derive(Clone)]
pub(super) struct Place {
    deeds: usize,
    victims: [GuardSet; 2],
}

impl<'a> Script<'a> {
    /// `halt_of` gives each site's halt on `route`, which may be left `grace` seconds later than it was.
    pub fn new(puzzle: &'a Puzzle<'a>, route: &Route, halt_of: &[usize], grace: f64) -> Script<'a> {
        let (mut victims, mut cues, mut done) = (vec![], vec![], 0);
        for halt in &route.halts {
            victims.extend(halt.victims());
            let lead = (route.arrival() - halt.times.end - grace).max(0.0);
            cues.push(Cue { deeds: [done, done + halt.deeds.len()], lead });
            done += halt.deeds.len();
        }
        Script { puzzle, victims, cues: halt_of.iter().map(|&halt| cues[halt]).collect() }
    }
}

impl Guide for Script<'_> {
    type Outlook = Place;
    const IS_HASTY: bool = false;

    fn outlook(&mut self, state: &State) -> Place {
        let fallen = state.down.count_ones(..);
        let dropped = if self.puzzle.leaves_bodies() { fallen - usize::from(state.carrying) } else { 0 };
        Place { deeds: fallen + dropped + state.errand, victims: state.victims_left(&self.victims) }
    }

    fn victims(place: &Place) -> [&GuardSet; 2] {
        place.victims.each_ref()
    }

    fn estimate(&self, place: &Place, site: u32) -> Estimate {
        let Cue { deeds: [arriving, leaving], lead } = self.cues[site as usize];
        Estimate {
            at_least: if (arriving..=leaving).contains(&place.deeds) { lead } else { f64::INFINITY },
            rank: 0.0,
        }
    }
}
