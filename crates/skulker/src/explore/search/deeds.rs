//! What the player does at a node: take-downs, and getting rid of the body.

use smallvec::SmallVec;

use super::Search;
use super::tree::{Body, Node, Risk};
use crate::level::Bodies;
use crate::rules::{Move, takedown};

/// A player with a body tries this many stashes, nearest first.
const STASHES_TRIED: usize = 4;

impl Search<'_> {
    /// Lets the player act at a node that is about to be added.
    pub(super) fn act(&mut self, node: &mut Node) {
        if self.tree.situation(node).carried.is_none() {
            self.try_takedown(node);
        }
        if let Some(carried) = self.tree.situation(node).carried {
            self.try_drop(node, carried);
        }
    }

    fn try_takedown(&mut self, node: &mut Node) {
        let stage = self.stage;
        let (reach, down) = (stage.player.reach, &self.tree.situation(node).down);
        let can_fall = |&guard: &usize| {
            stage.judge.lookouts[guard].beat.grown(reach + stage.level.epsilon).contains(node.at)
                && stage.level.guards[guard].motion.pose_at(node.arrival).at.distance(node.at)
                    <= reach + stage.level.epsilon / 2.0
                && takedown::check(&stage.judge, reach, (node.arrival, node.at), guard, down).is_ok()
        };
        let victims: SmallVec<[usize; 2]> = stage.vulnerable.difference(down).filter(can_fall).collect();
        if victims.is_empty() || !self.happens(stage.options.takedown_probability) {
            return;
        }
        let victim = victims[self.rng.u32(..victims.len() as u32) as usize];
        let mut after = self.tree.situation(node).clone();
        after.down.insert(victim);
        after.carried = (stage.level.rules.bodies != Bodies::Vanish).then_some(victim);
        after.risks.retain(|risk| risk.watcher as usize != victim);

        let rooted = Move::still(node.at, node.arrival, node.arrival + stage.player.takedown_time);
        if rooted.end > rooted.start {
            if rooted.end > stage.level.rules.time_limit || self.first_to_see(&after, rooted).is_some() {
                return;
            }
            if let Some(body) = self.body_seen(&after, rooted) {
                self.tree.bodies[body].was_seen = true;
                return;
            }
        }
        (node.victim, node.departure) = (Some(victim as u16), rooted.end);
        self.tree.change(node, after);
    }

    fn try_drop(&mut self, node: &mut Node, carried: usize) {
        let (level, judge) = (self.stage.level, &self.stage.judge);
        let is_stashed = level.stash.contains(node.at);
        let may_drop =
            is_stashed || (level.rules.bodies == Bodies::Anywhere && !self.lore.is_unsafe(node.at));
        if !may_drop || !self.happens(self.stage.options.drop_probability) {
            return;
        }
        let mut after = self.tree.situation(node).clone();
        after.carried = None;
        if !is_stashed {
            // The player does not know who these are. Listing them only spares each later move the others.
            let lying = Move::still(node.at, node.departure, level.rules.time_limit);
            let watchers = after.down.zeroes().filter(|&guard| judge.body_sighting(guard, lying).is_some());
            let body = self.tree.bodies.len() as u32;
            after.risks.extend(watchers.map(|guard| Risk { body, watcher: guard as u32 }));
            self.tree.bodies.push(Body { at: node.at, was_seen: false });
        }
        node.dropped = Some(carried as u16);
        self.tree.change(node, after);
    }

    /// The bias toward stashes: a straight run with the body to a random place in one.
    pub(super) fn head_for_stash(&mut self, from: u32) -> Option<Node> {
        let (stage, node) = (self.stage, self.tree.nodes[from as usize]);
        self.tree.situation(&node).carried?;
        if stage.level.stash.contains(node.at) || !self.happens(stage.options.stash_bias) {
            return None;
        }
        let mut stashes: SmallVec<[_; 8]> =
            stage.stashes.iter().map(|stash| (stash.rect.distance_to(node.at), stash)).collect();
        stashes.sort_by(|a, b| a.0.total_cmp(&b.0));
        stashes.into_iter().take(STASHES_TRIED).find_map(|(_, stash)| {
            let spot = stash.point(&mut self.rng);
            self.dash(from, spot)
        })
    }
}
