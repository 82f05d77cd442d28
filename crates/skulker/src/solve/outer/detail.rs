//! How finely the outer bound is cut, in general and round each moving guard.

use crate::geometry::{Point, Rect, Segment};
use crate::guard_set::GuardSet;
use crate::solve::puzzle::Puzzle;
use crate::solve::schedule::Lighting;

/// Arcs begin as chords of this many radians, and get finer with each round…
const FIRST_ARC_STEP: f64 = 0.4;
/// …down to this.
const LAST_ARC_STEP: f64 = 0.02;
/// Away from guards, cells are this many times the roadmap's spacing after the first round.
const OPEN_GROUND: f64 = 16.0;

#[derive(Clone)]
pub(in crate::solve) struct Detail {
    round: i32,
    /// For each guard, how many rounds have blamed it.
    blame: Vec<i32>,
}

impl Detail {
    pub fn coarsest(puzzle: &Puzzle) -> Detail {
        Detail { round: 0, blame: vec![0; puzzle.level.guards.len()] }
    }

    pub(super) fn refine(&mut self, blamed: &GuardSet) {
        self.round += 1;
        blamed.ones().for_each(|guard| self.blame[guard] += 1);
    }

    pub(super) fn arc_step(&self) -> f64 {
        (FIRST_ARC_STEP * 0.5f64.powi(self.round)).max(LAST_ARC_STEP)
    }

    pub(super) fn is_blamed(&self, guard: usize) -> bool {
        self.blame[guard] > 0
    }

    /// The size of cells where the guard looks or walks.
    pub(super) fn spacing_for(&self, puzzle: &Puzzle, guard: usize) -> f64 {
        puzzle.spacing * 0.5f64.powi(self.blame[guard].max(1) - 2)
    }

    fn open_spacing(&self, puzzle: &Puzzle) -> f64 {
        if self.round == 0 { f64::INFINITY } else { puzzle.spacing * OPEN_GROUND * 0.5f64.powi(self.round) }
    }

    fn moving_blamed<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = usize> + 'a {
        (0..self.blame.len())
            .filter(|&guard| self.is_blamed(guard) && !puzzle.level.guards[guard].motion.is_still())
    }

    pub(super) fn longest_edge(&self, puzzle: &Puzzle, edge: Segment) -> f64 {
        let near = self.moving_blamed(puzzle).filter(|&guard| puzzle.judge.is_near(guard, edge.rect(), 0.0));
        near.map(|guard| self.spacing_for(puzzle, guard)).fold(self.open_spacing(puzzle), f64::min)
    }

    /// The areas to fill with points, each with its spacing and the guard that it is for.
    fn patches<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = (Rect, f64, Option<usize>)> + 'a {
        let extent = puzzle.level.extent;
        let round_guards = self.moving_blamed(puzzle).map(move |guard| {
            let lookout = &puzzle.judge.lookouts[guard];
            let area = lookout.beat.grown(lookout.shape.radius.max(puzzle.player.reach));
            let area = Rect { min: area.min.max(extent.min), max: area.max.min(extent.max) };
            (area, self.spacing_for(puzzle, guard), Some(guard))
        });
        round_guards.chain((self.round > 0).then(|| (extent, self.open_spacing(puzzle), None)))
    }

    /// How many points `points` will examine.
    pub(super) fn cost(&self, puzzle: &Puzzle) -> f64 {
        self.patches(puzzle).map(|(area, spacing, _)| (area.size() / spacing + 1.0).element_product()).sum()
    }

    /// Points of nested lattices, so that where patches overlap they share points.
    pub(super) fn points(&self, puzzle: &Puzzle) -> Vec<Point> {
        use rayon::prelude::*;
        let lighting = Lighting::possibly(puzzle);
        let mut points = vec![];
        for (area, spacing, guard) in self.patches(puzzle) {
            let matters = |&point: &Point| {
                guard.is_none_or(|guard| {
                    let in_reach = |path: Segment| path.distance_to(point) <= puzzle.player.reach + spacing;
                    lighting.timetable(guard, &[point]).is_some()
                        || puzzle.itineraries[guard].paths().any(in_reach)
                })
            };
            let lattice: Vec<Point> = puzzle.lattice(area, spacing).collect();
            points.par_extend(lattice.into_par_iter().with_min_len(1024).filter(matters));
        }
        points
    }
}
