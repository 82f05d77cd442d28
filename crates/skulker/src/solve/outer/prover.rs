//! Tries to prove that a set of victims is not enough, cutting finer wherever the bound slips through.

use super::detail::Focus;
use super::{Cells, Detail};
use crate::geometry::{Point, Segment};
use crate::guard_set::GuardSet;
use crate::rules::Move;
use crate::solve::budget::Budget;
use crate::solve::puzzle::Puzzle;
use crate::solve::search::{Beeline, Flood, Search, Step, Terrain, Trace};
use crate::solve::victims::Relaxation;
use crate::solve::{GaveUp, Proof};

/// Steps charged for each point of a mesh.
const STEPS_PER_POINT: f64 = 256.0;
/// Memory limits a mesh to this many points at an effort of 1.
const MOST_POINTS: f64 = 100_000.0;
/// The search over orders of take-downs can be endless, so it gets this many steps for each cell.
const ORDERING_STEPS: u64 = 2048;

pub(in crate::solve) struct Prover<'a> {
    puzzle: &'a Puzzle<'a>,
    budget: &'a Budget<'a>,
    cells: Cells<'a>,
    /// `None` for everywhere.
    focus: Option<Focus>,
    /// How the last try failed, if it did.
    leak: Option<Leak>,
}

/// Why a way through the cells is no plan.
struct Leak {
    blamed: GuardSet,
    spots: Vec<Point>,
}

impl<'a> Prover<'a> {
    pub fn new(cells: Cells<'a>, budget: &'a Budget<'a>) -> Prover<'a> {
        Prover { puzzle: cells.puzzle, budget, focus: None, cells, leak: None }
    }

    /// Tells it where the inner bound got to with the victims that are to be refuted.
    pub fn focus_on(&mut self, reached: Option<&[Point]>) {
        self.focus = reached.map(|reached| self.cells.detail.focus(reached));
    }

    /// One try at showing that no plan takes down only guards among `victims`. A try that follows a failed
    /// one first refines the cells.
    pub fn refute(&mut self, victims: &GuardSet) -> Result<Option<Proof>, GaveUp> {
        if let Some(leak) = self.leak.take() {
            let mut detail = self.cells.detail.clone();
            let everywhere = || {
                detail.focus(
                    &self
                        .puzzle
                        .lattice(self.puzzle.level.extent, self.puzzle.spacing)
                        .filter(|&point| self.puzzle.level.ground.contains(point))
                        .collect::<Vec<_>>(),
                )
            };
            let focus = self.focus.clone().unwrap_or_else(everywhere);
            detail.refine(self.puzzle, &focus, &leak.blamed, &leak.spots);
            self.rebuild(detail)?;
        }
        let (puzzle, cells, budget) = (self.puzzle, &self.cells, self.budget);
        let horizon = puzzle.level.rules.time_limit * (1.0 + 1e-6) + 2e-6;
        let search =
            || Search::new(puzzle, cells, budget, Beeline { puzzle, terrain: cells, victims }, horizon);

        let mut flood = Flood::new(search());
        if !flood.spread(victims)? {
            return Ok(Some(if flood.has_reached_goal() {
                Proof::GuardOutOfReach
            } else {
                Proof::NoTimeToPass
            }));
        }
        let (mut way, down) = (flood.way(), flood.down().clone());
        drop(flood);
        if !down.is_clear() {
            match budget.attempt(ORDERING_STEPS * cells.site_count() as u64, || search().run())? {
                Some(None) => return Ok(Some(Proof::NoOrderWorks)),
                Some(Some(ordered)) => way = ordered,
                None => {}
            }
        }
        self.leak = Some(self.leak_along(&way));
        Ok(None)
    }

    fn rebuild(&mut self, detail: Detail) -> Result<(), GaveUp> {
        let points = detail.point_count(self.puzzle);
        if points > MOST_POINTS * self.budget.effort().max(1.0) {
            return Err(GaveUp::Budget);
        }
        self.budget.spend((points.max(self.cells.site_count() as f64 / 2.0) * STEPS_PER_POINT) as usize)?;
        // The old cells go first, so that both are never in memory.
        self.cells.cells = vec![];
        self.cells = Cells::new(self.puzzle, detail);
        Ok(())
    }

    /// Who sees the middle of a way through the cells or has a part in its take-downs, up to the first such
    /// thing that happens out of focus.
    fn leak_along(&self, way: &[Trace]) -> Leak {
        let (puzzle, cells) = (self.puzzle, &self.cells);
        let (mut leak, mut down) = (Leak { blamed: puzzle.nobody(), spots: vec![] }, puzzle.nobody());
        for pair in way.windows(2) {
            let path = Segment::new(cells.disc(pair[0].site).0, cells.disc(pair[1].site).0);
            if !leak.spots.is_empty()
                && self.focus.as_ref().is_some_and(|focus| !cells.detail.is_in(focus, path.from))
            {
                break;
            }
            let step = Move { start: pair[0].time, end: pair[1].time.max(pair[0].time) + 1e-6, path };
            let mut culprits: Vec<usize> =
                down.zeroes().filter(|&guard| puzzle.judge.sighting(guard, step).is_some()).collect();
            if let Step::TakeDown(victim) = pair[1].step {
                culprits.extend(
                    cells
                        .neighbours(pair[1].site)
                        .iter()
                        .map(|&guard| guard as usize)
                        .filter(|&guard| !down.contains(guard)),
                );
                down.insert(victim as usize);
            }
            leak.spots.extend((!culprits.is_empty()).then_some(path.to));
            leak.blamed.extend(culprits);
        }
        leak
    }
}
