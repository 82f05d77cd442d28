//! What is worked out once about each point of a roadmap.

use smallvec::SmallVec;

use crate::geometry::{Point, Rect, Segment};
use crate::solve::puzzle::{NearGuards, Puzzle};
use crate::solve::schedule::{Exposure, Lighting};

pub(super) struct Survey {
    pub neighbours: NearGuards,
    pub victims: SmallVec<[usize; 2]>,
    pub exposure: Exposure,
    pub is_stash: bool,
}

impl Survey {
    /// Surveys `at`, from which no link is longer than `longest_link`.
    pub fn new(puzzle: &Puzzle, spacing: f64, at: Point, longest_link: f64) -> Survey {
        let neighbours = puzzle.guards_near(Rect { min: at, max: at }, longest_link);
        let near = || neighbours.iter().map(|&guard| guard as usize);
        let in_reach = |path: Segment| {
            path.distance_to(at) <= puzzle.player.reach
                && (path.from != path.to || puzzle.level.ground.is_clear(Segment::new(at, path.from)))
        };
        let is_victim = |&guard: &usize| {
            puzzle.vulnerable.contains(guard)
                && puzzle.judge.lookouts[guard].beat.grown(puzzle.player.reach).contains(at)
                && puzzle.itineraries[guard].paths().any(in_reach)
        };
        let clearance = puzzle.wary_judge.margins.clearance + puzzle.level.epsilon;
        let is_sheltered = puzzle.judge.is_sheltered(Segment::new(at, at), clearance);
        Survey {
            victims: near().filter(is_victim).collect(),
            exposure: Lighting::possibly(puzzle, spacing).exposure(near().filter(|_| !is_sheltered), &[at]),
            is_stash: puzzle.level.stash.contains(at),
            neighbours,
        }
    }
}
