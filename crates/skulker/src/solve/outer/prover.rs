//! Tries to prove that a set of victims is not enough, cutting finer wherever the bound slips through.

use super::{Cells, Detail};
use crate::geometry::Segment;
use crate::guard_set::GuardSet;
use crate::rules::Move;
use crate::solve::budget::Budget;
use crate::solve::puzzle::Puzzle;
use crate::solve::search::{Beeline, Flood, Search, Step, Terrain, Trace};
use crate::solve::victims::Relaxation;
use crate::solve::{GaveUp, Proof};

/// Steps charged for each lattice point examined, and for each cell made.
const STEPS_PER_POINT: f64 = 8.0;
const STEPS_PER_CELL: usize = 48;
/// Memory limits the lattice to this many points at an effort of 1.
const MOST_POINTS: f64 = 250_000.0;
/// The search over orders of take-downs can be endless, so it gets this many times what the flood took…
const ORDER_SHARE: u64 = 16;
/// …or, if that is more, this many steps.
const LEAST_ORDER_STEPS: u64 = 1 << 18;

pub(in crate::solve) struct Prover<'a> {
    budget: &'a Budget<'a>,
    cells: Cells<'a>,
    /// Who saw the last way that slipped through, once there has been one.
    blamed: Option<GuardSet>,
}

impl<'a> Prover<'a> {
    pub fn new(cells: Cells<'a>, budget: &'a Budget<'a>) -> Prover<'a> {
        Prover { budget, cells, blamed: None }
    }

    /// One try at showing that no plan takes down only guards among `victims`. A try that follows a failed
    /// one first refines the cells.
    pub fn refute(&mut self, victims: &GuardSet) -> Result<Option<Proof>, GaveUp> {
        if let Some(blamed) = &self.blamed {
            let mut detail = self.cells.detail.clone();
            detail.refine(blamed);
            self.rebuild(detail)?;
        }
        self.blamed = None;
        let (puzzle, cells, budget) = (self.cells.puzzle, &self.cells, self.budget);
        let horizon = puzzle.level.rules.time_limit * (1.0 + 1e-6) + 2e-6;
        let search =
            || Search::new(puzzle, cells, budget, Beeline { puzzle, terrain: cells, victims }, horizon);

        let before = budget.spent();
        let mut flood = Flood::new(search());
        if !flood.spread(victims)? {
            return Ok(Some(if flood.has_reached_goal() {
                Proof::GuardOutOfReach
            } else {
                Proof::NoTimeToPass
            }));
        }
        let mut blamed = self.blame(&flood.way(), flood.down().clone());
        let down = flood.down().clone();
        drop(flood);
        if !down.is_clear() {
            let steps = (ORDER_SHARE * (budget.spent() - before)).max(LEAST_ORDER_STEPS);
            match budget.attempt(steps, || search().run())? {
                Some(None) => return Ok(Some(Proof::NoOrderWorks)),
                Some(Some(way)) => blamed = self.blame(&way, puzzle.nobody()),
                // With no one way to go by, any take-down may be the one that only the bound can do.
                None if blamed.is_clear() => {
                    down.ones().for_each(|victim| blame_round(puzzle, victim, &mut blamed))
                }
                None => {}
            }
        }
        self.blamed = Some(blamed);
        Ok(None)
    }

    fn rebuild(&mut self, detail: Detail) -> Result<(), GaveUp> {
        let puzzle = self.cells.puzzle;
        let points = detail.cost(puzzle);
        if points > MOST_POINTS * self.budget.effort().max(1.0) {
            return Err(GaveUp::Budget);
        }
        self.budget.spend((points * STEPS_PER_POINT) as usize + self.cells.site_count() * STEPS_PER_CELL)?;
        // The old cells go first, so that both are never in memory.
        self.cells.cells = vec![];
        self.cells = Cells::new(puzzle, detail);
        Ok(())
    }

    /// The guards who see the middle of a way through the cells, or have a part in its take-downs.
    fn blame(&self, way: &[Trace], mut down: GuardSet) -> GuardSet {
        let (puzzle, cells) = (self.cells.puzzle, &self.cells);
        let mut blamed = puzzle.nobody();
        for pair in way.windows(2) {
            let path = Segment::new(cells.disc(pair[0].site).0, cells.disc(pair[1].site).0);
            let step = Move { start: pair[0].time, end: pair[1].time.max(pair[0].time) + 1e-6, path };
            if let Step::TakeDown(victim) = pair[1].step {
                down.insert(victim as usize);
                blame_round(puzzle, victim as usize, &mut blamed);
            }
            blamed.extend(down.zeroes().filter(|&guard| puzzle.judge.sighting(guard, step).is_some()));
        }
        blamed
    }
}

/// Blames a victim, and whoever could see it.
fn blame_round(puzzle: &Puzzle, victim: usize, blamed: &mut GuardSet) {
    blamed.extend(
        puzzle.guards_near(puzzle.judge.lookouts[victim].beat, 0.0).into_iter().map(|guard| guard as usize),
    );
}
