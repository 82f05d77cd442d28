//! Facts about places rather than plans, for explaining a level.

use rayon::prelude::*;

use super::budget::Budget;
use super::inner::{Roadmap, arrivals, nearest_to_goal};
use super::puzzle::Puzzle;
use super::schedule::Lighting;
use super::{GaveUp, SolveOptions};
use crate::geometry::{Point, Segment};
use crate::guard_set::{self, GuardSet};
use crate::level::{Level, LevelError};
use crate::rules::Margins;
use crate::span::Span;

/// The share of time that a place is watched is measured over this many dark spells at most.
const MOST_SPELLS: usize = 512;

pub(crate) struct Surveyor<'a> {
    puzzle: Puzzle<'a>,
    options: &'a SolveOptions<'a>,
}

/// A place that the player may be able to get to.
pub(crate) struct Outpost {
    pub at: Point,
    /// How many via points are behind by then.
    pub via_passed: usize,
}

impl<'a> Surveyor<'a> {
    pub fn new(level: &'a Level, options: &'a SolveOptions<'a>) -> Result<Surveyor<'a>, LevelError> {
        Ok(Surveyor { puzzle: Puzzle::new(level, Margins::default())?, options })
    }

    /// For each point, the share of the time limit for which it is watched: by all guards, and by all but
    /// `victims`. It is zero only if the point is never seen.
    pub fn watched(&self, points: &[Point], victims: &[usize]) -> Result<Vec<[f64; 2]>, GaveUp> {
        let (puzzle, alarm) = (&self.puzzle, Budget::new(self.options).alarm);
        let (limit, everyone) = (puzzle.level.rules.time_limit, 0..puzzle.level.guards.len());
        let (lighting, sets) = (
            Lighting::possibly(puzzle, puzzle.spacing),
            [puzzle.nobody(), guard_set::of(everyone.end, victims.iter().copied())],
        );
        let shares = |&point: &Point| {
            let is_open = !puzzle.judge.is_sheltered(Segment::new(point, point), 0.0);
            let exposure = lighting.exposure(everyone.clone().filter(|_| is_open), &[point]);
            let share = |down: &GuardSet| {
                let (mut lit, mut now) = (0.0, 0.0);
                for _ in 0..MOST_SPELLS {
                    let dark = exposure.dark(down, Span::new(now, limit)).unwrap_or(Span::instant(limit));
                    (lit, now) = (lit + dark.start - now, dark.end.min(limit));
                    if now >= limit {
                        break;
                    }
                }
                lit / now
            };
            alarm.check().map(|()| sets.each_ref().map(share))
        };
        points.par_iter().with_min_len(256).map(shares).collect()
    }

    /// For each point, the earliest unseen arrival found near it, taking down some first few of `victims`.
    pub fn arrivals(&self, points: &[Point], victims: &[usize]) -> Result<Vec<Option<f64>>, GaveUp> {
        let budget = Budget::new(self.options);
        let roadmap = Roadmap::new(&self.puzzle, self.puzzle.spacing, budget.alarm)?;
        let times = arrivals(&roadmap, &budget, victims)?;
        Ok(points.par_iter().with_min_len(256).map(|&point| times[roadmap.nearest_site(point)?]).collect())
    }

    /// Places that the player may reach, from the nearest to winning.
    pub fn outposts(&self) -> Result<Vec<Outpost>, GaveUp> {
        let budget = Budget::new(self.options);
        let roadmap = Roadmap::new(&self.puzzle, self.puzzle.spacing, budget.alarm)?;
        let (via_passed, places) = nearest_to_goal(&roadmap, &budget)?;
        Ok(places.into_iter().map(|at| Outpost { at, via_passed }).collect())
    }
}
