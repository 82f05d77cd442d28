//! One run: a rapidly-exploring random tree in (x, y, t).

mod deeds;
mod methods;
mod nearest;
mod tree;

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use fastrand::Rng;

use self::nearest::Nearest;
use self::tree::{Node, Situation, Tree};
use super::learning::Lore;
use super::stage::Stage;
use super::{Run, Watch};
use crate::geometry::{Point, Segment};
use crate::level::Takedowns;
use crate::plan::Plan;
use crate::rules::{Move, first_violation};

/// A tree that is boxed in gives up after this many samples for each node of its budget.
const SAMPLES_PER_NODE: usize = 20;
/// Samples between looks at the cancel flag.
const CHECK_EVERY: usize = 512;

/// Breaks with the plan when the goal is reached.
type Growth = ControlFlow<Box<Plan>>;

struct Search<'a> {
    stage: &'a Stage<'a>,
    lore: &'a Lore,
    rng: Rng,
    tree: Tree,
    nearest: Nearest,
}

/// Why a move cannot be made.
enum Barred {
    /// There is no time or no room for it.
    Impassable,
    SeenBy(usize),
    BodySeen,
}

/// The run, and where it had bodies seen. `None` if it was cancelled.
pub(super) fn run(stage: &Stage, lore: &Lore, seed: u64, watch: Watch) -> Option<(Run, Vec<Point>)> {
    let began = Instant::now();
    let mut search = Search {
        stage,
        lore,
        rng: Rng::with_seed(seed),
        tree: Tree::new(stage.level.guards.len()),
        nearest: Nearest::new(stage.level.extent, stage.span, stage.player.speed),
    };
    let (mut growth, mut samples) = (search.plant(), 0);
    let budget = stage.options.nodes;
    while growth.is_continue()
        && (1..budget).contains(&search.tree.nodes.len())
        && samples < SAMPLES_PER_NODE * budget
    {
        if samples % CHECK_EVERY == 0 && watch.is_cancelled() {
            return None;
        }
        samples += 1;
        growth = search.sample();
    }
    let Tree { nodes, bodies, .. } = search.tree;
    let exposed = bodies.iter().filter(|body| body.was_seen).map(|body| body.at).collect();
    let plan = growth.break_value().map(|plan| *plan);
    Some((Run { plan, nodes: nodes.len(), samples, duration: began.elapsed() }, exposed))
}

impl Search<'_> {
    /// Adds the root, unless the player is seen from the start.
    fn plant(&mut self) -> Growth {
        let at = self.stage.player.start;
        if self.first_to_see(&self.tree.situations[0], Move::still(at, 0.0, 0.0)).is_some() {
            return Continue(());
        }
        let (victim, dropped) = (None, None);
        self.grow(Node {
            at,
            arrival: 0.0,
            departure: 0.0,
            parent: None,
            situation: 0,
            errand: 0,
            victim,
            dropped,
        })
    }

    fn sample(&mut self) -> Growth {
        let (at, time) = (self.stage.ground.point(&mut self.rng), self.rng.f64() * self.stage.span);
        let Some(parent) = self.nearest.before(at, time) else { return Continue(()) };
        let plain = self.step(parent, at, time);
        let aim = self.aim(parent, at, time, plain.as_ref().err());
        match aim.and_then(|aim| self.step(parent, aim, time).ok()).or(plain.ok()) {
            Some(node) => self.grow(node),
            None => Continue(()),
        }
    }

    /// Adds a node, then whatever follows straight from it: a stash for the body, via points, the goal.
    fn grow(&mut self, mut node: Node) -> Growth {
        let player = self.stage.player;
        while self.tree.nodes.len() < self.stage.options.nodes {
            self.act(&mut node);
            let passed = player.via[node.errand.into()..].iter().take_while(|&&via| self.is_at(node.at, via));
            node.errand += passed.count() as u16;
            let index = self.tree.nodes.len() as u32;
            self.tree.nodes.push(node);
            if node.departure < self.stage.span {
                self.nearest.insert(index, node.at, node.departure, self.speed(&node));
            }
            let next = if let Some(stashed) = self.head_for_stash(index) {
                Some(stashed)
            } else if let Some(&via) = player.via.get(usize::from(node.errand)) {
                self.dash_near(index, via)
            } else {
                return self.try_goal(index).map_or(Continue(()), |plan| Break(Box::new(plan)));
            };
            let Some(next) = next else { break };
            node = next;
        }
        Continue(())
    }

    fn try_goal(&mut self, from: u32) -> Option<Plan> {
        let Stage { level, player, judge, vulnerable, .. } = self.stage;
        let node = self.tree.nodes[from as usize];
        let Situation { down, carried, .. } = self.tree.situation(&node);
        if carried.is_some() || (level.rules.takedowns == Takedowns::Required && !vulnerable.is_subset(down))
        {
            return None;
        }
        let last = if self.is_at(node.at, player.goal) { node } else { self.dash_near(from, player.goal)? };
        let plan = self.tree.plan_to(&last, level);
        let violation = first_violation(judge, player, &plan);
        debug_assert!(violation.is_none(), "each step was legal, but not the whole: {violation:?}");
        violation.is_none().then_some(plan)
    }

    /// Whether `at` is near enough to a via point or the goal, using only half of what the rules forgive.
    fn is_at(&self, at: Point, target: Point) -> bool {
        at.distance(target) <= self.stage.player.goal_radius + self.stage.level.epsilon / 2.0
    }

    /// Runs straight toward a via point or the goal, and stops at its radius.
    fn dash_near(&mut self, from: u32, target: Point) -> Option<Node> {
        let at = self.tree.nodes[from as usize].at;
        self.dash(from, target + (at - target).clamp_length_max(self.stage.player.goal_radius))
    }

    fn dash(&mut self, from: u32, to: Point) -> Option<Node> {
        let node = &self.tree.nodes[from as usize];
        let time = (node.departure + node.at.distance(to) / self.speed(node)).next_up();
        self.join(from, to, time).ok()
    }

    /// The child of `parent` that is at `at` at `time`, if the player can get there unnoticed.
    fn step(&mut self, parent: u32, at: Point, time: f64) -> Result<Node, Barred> {
        let from = &self.tree.nodes[parent as usize];
        let furthest = self.speed(from) * (time - from.departure);
        if furthest <= 0.0 || from.at.distance_squared(at) > furthest * furthest {
            return Err(Barred::Impassable);
        }
        self.join(parent, at, time)
    }

    /// The same for a move that is known to be slow enough.
    fn join(&mut self, parent: u32, at: Point, time: f64) -> Result<Node, Barred> {
        let from = self.tree.nodes[parent as usize];
        let step = Move { start: from.departure, end: time, path: Segment::new(from.at, at) };
        if !(time <= self.stage.level.rules.time_limit && self.stage.fits(step.path)) {
            return Err(Barred::Impassable);
        }
        let situation = self.tree.situation(&from);
        if let Some(guard) = self.first_to_see(situation, step) {
            return Err(Barred::SeenBy(guard));
        }
        if let Some(body) = self.body_seen(situation, step) {
            self.tree.bodies[body].was_seen = true;
            return Err(Barred::BodySeen);
        }
        Ok(Node {
            at,
            arrival: time,
            departure: time,
            parent: Some(parent),
            victim: None,
            dropped: None,
            ..from
        })
    }

    fn first_to_see(&self, situation: &Situation, step: Move) -> Option<usize> {
        situation.down.zeroes().find(|&guard| self.stage.judge.sighting(guard, step).is_some())
    }

    /// A body that is seen while the player makes this move.
    fn body_seen(&self, situation: &Situation, step: Move) -> Option<usize> {
        situation.risks.iter().find_map(|risk| {
            let lying = Move::still(self.tree.bodies[risk.body as usize].at, step.start, step.end);
            self.stage.judge.body_sighting(risk.watcher as usize, lying).map(|_| risk.body as usize)
        })
    }

    fn speed(&self, node: &Node) -> f64 {
        let player = self.stage.player;
        if self.tree.situation(node).carried.is_some() { player.carry_speed } else { player.speed }
    }

    fn happens(&mut self, probability: f64) -> bool {
        self.rng.f64() < probability
    }
}
