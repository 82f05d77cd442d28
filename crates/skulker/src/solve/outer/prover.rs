//! Tries to prove that a set of victims is not enough, cutting finer wherever the bound slips through.

use super::cycle::common_cycle;
use super::detail::Focus;
use super::tolls::Tolls;
use super::{Cells, Detail};
use crate::geometry::{Point, Segment};
use crate::guard_set::GuardSet;
use crate::rules::Move;
use crate::solve::budget::Budget;
use crate::solve::puzzle::Puzzle;
use crate::solve::search::{Beeline, Flood, Search, Step, Terms, Terrain, Trace};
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
        let full = Terms {
            horizon: self.puzzle.level.rules.time_limit * (1.0 + 1e-6) + 2e-6,
            ..Terms::full(self.puzzle)
        };
        if let Some((cycle, absent)) = common_cycle(self.puzzle, &self.cells.detail.outlined) {
            let endless = Terms { horizon: f64::MAX, absent, cycle: Some(cycle), ..full.clone() };
            if let Ok(proof) = self.search(victims, &endless)? {
                return Ok(Some(proof));
            }
        }
        let outcome = self.search(victims, &full)?;
        self.leak = outcome.as_ref().err().map(|way| self.leak_along(way));
        Ok(outcome.ok())
    }

    /// A proof, or else a way through the cells.
    fn search(&self, victims: &GuardSet, terms: &Terms) -> Result<Result<Proof, Vec<Trace>>, GaveUp> {
        let (puzzle, terrain, budget) = (self.puzzle, &self.cells, self.budget);
        let beeline = Beeline { puzzle, terrain, victims };
        let mut flood = Flood::new(Search::new(puzzle, terrain, budget, beeline.clone(), terms.clone()));
        if !flood.spread(victims)? {
            return Ok(Ok(if flood.has_reached_goal() {
                Proof::GuardOutOfReach
            } else {
                Proof::NoTimeToPass
            }));
        }
        let (way, nobody_fell) = (flood.way(), *flood.down() == terms.absent);
        drop(flood);
        if nobody_fell || terms.cycle.is_some() {
            return Ok(Err(way));
        }
        let mut ordering = Search::new(puzzle, terrain, budget, Tolls::new(beeline), terms.clone());
        Ok(match budget.attempt(ORDERING_STEPS * terrain.site_count() as u64, || ordering.run())? {
            Some(ordered) => ordered.map_or(Ok(Proof::NoOrderWorks), Err),
            None => Err(way),
        })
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
