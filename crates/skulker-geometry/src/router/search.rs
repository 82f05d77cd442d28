//! A* over the corners.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::corners::{Corners, Leg};
use crate::{Point, Segment};

#[derive(Clone, Copy)]
struct Visit {
    cost: f64,
    came_from: Option<usize>,
    sees_goal: bool,
    is_done: bool,
}

struct Search<'a> {
    corners: &'a Corners,
    goal: Point,
    visits: Vec<Visit>,
    /// Keyed by the bits of the least possible total cost, which sort as the costs do.
    open: BinaryHeap<Reverse<(u64, usize)>>,
}

/// The corners of a shortest route between two points strictly inside, without the ends.
pub(super) fn turns_between(corners: &Corners, from: Point, goal: Point) -> Option<Vec<Point>> {
    if !corners.region().touches_boundary(Segment::new(from, goal), 0.0) {
        return Some(Vec::new());
    }
    let unreached = Visit { cost: f64::INFINITY, came_from: None, sees_goal: false, is_done: false };
    let mut search =
        Search { corners, goal, visits: vec![unreached; corners.count()], open: BinaryHeap::new() };
    corners.legs_from_point(goal).for_each(|leg| search.visits[leg.corner].sees_goal = true);
    corners.legs_from_point(from).for_each(|leg| search.take(None, leg));

    let last = search.last_corner()?;
    let backward = std::iter::successors(Some(last), |&corner| search.visits[corner].came_from);
    let mut turns: Vec<Point> = backward.map(|corner| corners.place(corner)).collect();
    turns.reverse();
    Some(turns)
}

impl Search<'_> {
    /// The estimate from a corner that sees the goal is exact, so the first such corner ends the best route.
    fn last_corner(&mut self) -> Option<usize> {
        loop {
            let Reverse((_, corner)) = self.open.pop()?;
            let visit = &mut self.visits[corner];
            if visit.sees_goal {
                return Some(corner);
            }
            if !std::mem::replace(&mut visit.is_done, true) {
                self.corners.legs_from_corner(corner).iter().for_each(|&leg| self.take(Some(corner), leg));
            }
        }
    }

    fn take(&mut self, came_from: Option<usize>, leg: Leg) {
        let cost = came_from.map_or(0.0, |corner| self.visits[corner].cost) + leg.cost;
        let visit = &mut self.visits[leg.corner];
        if cost < visit.cost && !visit.is_done {
            (visit.cost, visit.came_from) = (cost, came_from);
            let total = cost + self.corners.place(leg.corner).distance(self.goal);
            self.open.push(Reverse((total.to_bits(), leg.corner)));
        }
    }
}
