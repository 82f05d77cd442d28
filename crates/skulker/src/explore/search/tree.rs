//! The tree of one run, and the plan that a branch of it stands for.

use smallvec::SmallVec;

use crate::geometry::Point;
use crate::guard_set::GuardSet;
use crate::level::Level;
use crate::plan::{Action, ActionKind, Plan, Waypoint};

/// What has become of the guards, shared by all nodes until the next deed.
///
/// A guard is alive if it is not `down`, unconscious if it is `carried`, dropped while it has one of the
/// `risks`, and otherwise hidden.
#[derive(Clone)]
pub(super) struct Situation {
    pub down: GuardSet,
    pub carried: Option<usize>,
    pub risks: SmallVec<[Risk; 2]>,
}

/// A body in the open, and a standing guard who will see it sooner or later.
#[derive(Clone, Copy)]
pub(super) struct Risk {
    /// Its place among the tree's bodies.
    pub body: u32,
    pub watcher: u32,
}

pub(super) struct Body {
    pub at: Point,
    pub was_seen: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub at: Point,
    /// When the player gets here, and takes down the `victim` if there is one.
    pub arrival: f64,
    /// When the player may go on, and drops the body if there is a drop.
    pub departure: f64,
    pub parent: Option<u32>,
    /// Its place among the tree's situations, as it is on departure.
    pub situation: u32,
    /// How many via points are passed.
    pub errand: u16,
    pub victim: Option<u16>,
    pub dropped: Option<u16>,
}

pub(super) struct Tree {
    pub nodes: Vec<Node>,
    pub situations: Vec<Situation>,
    pub bodies: Vec<Body>,
}

impl Tree {
    /// With no nodes, and the situation at the start.
    pub fn new(guards: usize) -> Tree {
        let start =
            Situation { down: GuardSet::with_capacity(guards), carried: None, risks: SmallVec::new() };
        Tree { nodes: vec![], situations: vec![start], bodies: vec![] }
    }

    pub fn situation(&self, node: &Node) -> &Situation {
        &self.situations[node.situation as usize]
    }

    /// Puts a node, which is not yet in the tree, in a new situation.
    pub fn change(&mut self, node: &mut Node, situation: Situation) {
        node.situation = self.situations.len() as u32;
        self.situations.push(situation);
    }

    /// The way from the root to `last`.
    pub fn plan_to(&self, last: &Node, level: &Level) -> Plan {
        let parent = |node: &&Node| node.parent.map(|parent| &self.nodes[parent as usize]);
        let branch: Vec<&Node> = std::iter::successors(Some(last), parent).collect();
        let mut plan = Plan { path: vec![], actions: vec![] };
        for node in branch.into_iter().rev() {
            let deeds = [
                (node.arrival, ActionKind::Takedown, node.victim),
                (node.departure, ActionKind::Drop, node.dropped),
            ];
            for (time, kind, guard) in deeds {
                plan.path.push(Waypoint { time, at: node.at });
                let name = guard.map(|guard| level.guards[usize::from(guard)].name.clone());
                plan.actions.extend(name.map(|guard| Action { time, kind, guard }));
            }
        }
        plan.path.dedup();
        plan
    }
}
