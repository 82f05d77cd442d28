//! Finding the agents near one another.

use super::Agent;
use crate::geometry::Point;

/// An agent minds at most this many others, which bounds the work when all are in one heap.
pub const MOST_NEIGHBOURS: usize = 32;
const END: u32 = u32::MAX;

/// Agents in square buckets, each bucket a linked list in a hash table.
#[derive(Default)]
pub struct Crowd {
    side: f64,
    first: Vec<u32>,
    next: Vec<u32>,
}

impl Crowd {
    /// Agents that are more than `side` apart will not be found as neighbours.
    pub fn gather(&mut self, agents: &[Agent], side: f64) {
        self.side = side;
        self.first.clear();
        self.first.resize((4 * agents.len()).next_power_of_two(), END);
        self.next.clear();
        for (number, agent) in (0..).zip(agents) {
            let bucket = self.bucket(agent.at, [0, 0]);
            self.next.push(std::mem::replace(&mut self.first[bucket], number));
        }
    }

    fn bucket(&self, at: Point, [across, up]: [i64; 2]) -> usize {
        let Point { x, y } = (at / self.side).floor();
        let row = (y as i64).wrapping_add(up).wrapping_mul(0x9e37_79b1);
        (x as i64).wrapping_add(across).wrapping_add(row) as usize % self.first.len()
    }

    /// The goals of the others that are within `reach` of agent `own`.
    pub fn neighbours<'a>(
        &self,
        agents: &[Agent],
        own: usize,
        reach: f64,
        found: &'a mut [Point; MOST_NEIGHBOURS],
    ) -> &'a [Point] {
        let at = agents[own].at;
        let link = |number: u32| (number != END).then_some(number as usize);
        let buckets =
            [0, -1, 1].into_iter().flat_map(|up| [0, -1, 1].map(|across| self.bucket(at, [across, up])));
        let others = buckets
            .flat_map(|bucket| std::iter::successors(link(self.first[bucket]), |&it| link(self.next[it])));
        let goals = others.filter(|&other| other != own).map(|other| agents[other].goal);
        let count = found
            .iter_mut()
            .zip(goals.filter(|goal| goal.distance(at) < reach))
            .map(|(slot, goal)| *slot = goal)
            .count();
        &found[..count]
    }
}
