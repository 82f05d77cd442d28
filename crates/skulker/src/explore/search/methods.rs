//! The paper's ways to turn a sample into a take-down.
//!
//! Each proposes another place for the sample, which keeps its time and its parent. If the player cannot get
//! there unseen, the sample stands as it was.

use std::f64::consts::{PI, TAU};

use fastrand::Rng;

use super::{Barred, Search};
use crate::explore::Method;
use crate::geometry::{Cone, Point, Segment, direction};
use crate::level::{Motion, Pose};
use crate::rules::{Move, onset};

/// Prediction takes a guard's pace from this many seconds of its past.
const GLANCE: f64 = 0.25;
/// Correction ends this far outside the arm that it follows, in radians.
const BERTH: f64 = PI / 12.0;
/// Bisections that find where a move enters a cone.
const HALVINGS: usize = 8;

impl Search<'_> {
    /// Where the method would rather have the sample, given what bars the way to it, if anything does.
    pub(super) fn aim(
        &mut self,
        parent: u32,
        at: Point,
        time: f64,
        barred: Option<&Barred>,
    ) -> Option<Point> {
        let (stage, from) = (self.stage, &self.tree.nodes[parent as usize]);
        let step = Move { start: from.departure, end: time, path: Segment::new(from.at, at) };
        let situation = self.tree.situation(from);
        if situation.carried.is_some() {
            return None;
        }
        let (guards, reach) = (&stage.level.guards, stage.player.reach);
        let furthest = stage.player.speed * (step.end - step.start) + reach;
        let is_in_range = |pose: &Pose| pose.at.distance_squared(step.path.from) <= furthest * furthest;
        match (stage.options.method, barred) {
            (method @ (Method::Bias | Method::Prediction), None) => {
                let known_until = if method == Method::Bias { step.end } else { step.start };
                let candidates = stage.vulnerable.difference(&situation.down);
                let (guard, known) = self.nearest_guard(candidates, at, known_until, 2.0 * furthest)?;
                let guard = &guards[guard];
                let pose =
                    if method == Method::Bias { known } else { dead_reckon(&guard.motion, step.start, time) };
                let is_out_of_reach = pose.at.distance_squared(at) > reach * reach;
                (is_out_of_reach && is_in_range(&pose) && self.happens(stage.options.guard_bias))
                    .then(|| blind_spot(pose, guard.cone, reach, &mut self.rng))
            }
            (Method::Correction, Some(&Barred::SeenBy(seer))) if stage.vulnerable.contains(seer) => {
                let is_near = stage.judge.lookouts[seer].beat.distance_to(step.path.from) <= furthest;
                if !is_near || !self.happens(stage.options.guard_bias) {
                    return None;
                }
                let last_unseen =
                    onset(step, HALVINGS, |part| stage.judge.sighting(seer, part).is_some()).start;
                let pose = guards[seer].motion.pose_at(last_unseen);
                along_arm(pose, guards[seer].cone, step.at(last_unseen), reach, &mut self.rng)
            }
            _ => None,
        }
    }

    /// Which of the guards is nearest to `at` at `time`, if any is within `distance`.
    fn nearest_guard(
        &self,
        guards: impl Iterator<Item = usize>,
        at: Point,
        time: f64,
        mut distance: f64,
    ) -> Option<(usize, Pose)> {
        let mut nearest = None;
        for guard in guards {
            if self.stage.judge.lookouts[guard].beat.grown(distance).contains(at) {
                let pose = self.stage.level.guards[guard].motion.pose_at(time);
                if pose.at.distance(at) < distance {
                    (nearest, distance) = (Some((guard, pose)), pose.at.distance(at));
                }
            }
        }
        nearest
    }
}

/// The guard's pose at `then`, if it goes on walking and turning as it has just before `now`.
fn dead_reckon(motion: &Motion, now: f64, then: f64) -> Pose {
    // Before time 0 a patrol wraps round to its own end, which is the future.
    let glance = GLANCE.min(now);
    let (before, pose) = (motion.pose_at(now - glance), motion.pose_at(now));
    if before == pose {
        return pose;
    }
    let ahead = (then - now) / glance;
    let turn = (pose.facing - before.facing + PI).rem_euclid(TAU) - PI;
    Pose { at: pose.at + (pose.at - before.at) * ahead, facing: pose.facing + turn * ahead }
}

/// A random place within reach and outside the cone. For a guard with no blind side it is any within reach,
/// since cover or a screen may still hide it.
fn blind_spot(pose: Pose, cone: Cone, reach: f64, rng: &mut Rng) -> Point {
    let has_blind_side = cone.half_angle < PI && cone.near < reach;
    let (half_angle, near) = if has_blind_side { (cone.half_angle, cone.near) } else { (0.0, 0.0) };
    let angle = half_angle + rng.f64() * (TAU - 2.0 * half_angle);
    let distance = (near * near + rng.f64() * (reach * reach - near * near)).sqrt();
    pose.at + direction(pose.facing + angle) * distance
}

/// Slides a point that is about to enter the cone along the arm beside it, to within reach.
/// `None` if it enters by no arm: at the far end, by the `near` disc, or out of a shadow.
fn along_arm(pose: Pose, cone: Cone, entry: Point, reach: f64, rng: &mut Rng) -> Option<Point> {
    let (offset, ahead) = (entry - pose.at, direction(pose.facing));
    let distance = offset.length();
    let is_beside = offset.dot(ahead) < distance * libm::cos(cone.half_angle);
    let at_most = reach.min(distance);
    if !is_beside || distance > cone.range || at_most <= cone.near {
        return None;
    }
    let angle = (cone.half_angle + BERTH).min(PI).copysign(ahead.perp_dot(offset));
    let distance = at_most - (at_most - cone.near) * rng.f64() / 2.0;
    Some(pose.at + direction(pose.facing + angle) * distance)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{ConeEnd, bearing};
    use crate::level::Level;

    const CONE: Cone = Cone { half_angle: PI / 4.0, range: 10.0, near: 0.2, end: ConeEnd::Sector };
    const FACING_EAST: Pose = Pose { at: Point::ZERO, facing: 0.0 };

    fn motion(track: &str) -> Motion {
        let text = format!(
            "format = 1\nbounds = [[-50, -50], [50, -50], [0, 50]]\n[[guard]]\nname = 'A'\ntrack = {track}"
        );
        Level::from_toml(&text).unwrap().guards[0].motion.clone()
    }

    #[test]
    fn dead_reckoning_is_blind_to_what_the_guard_does_next() {
        let onward = motion("[[0, 0, 0, 0], [2, 4, 0, 20], [4, 8, 0, 40]]");
        let back = motion("[[0, 0, 0, 0], [2, 4, 0, 20], [4, -9, 5, -90]]");
        for now in [0.0, 0.1, 1.0, 2.0] {
            assert_eq!(dead_reckon(&onward, now, 3.5), dead_reckon(&back, now, 3.5));
        }
        let guess = dead_reckon(&back, 1.5, 3.5);
        assert!(guess.at.distance(Point::new(7.0, 0.0)) < 1e-9);
        assert!((guess.facing.to_degrees() - 35.0).abs() < 1e-9);
    }

    #[test]
    fn blind_spots_are_within_reach_and_all_round_the_back() {
        let mut rng = Rng::with_seed(1);
        let spots: Vec<Point> = (0..500).map(|_| blind_spot(FACING_EAST, CONE, 2.0, &mut rng)).collect();
        assert!(
            spots.iter().all(|&spot| (0.2..=2.0).contains(&spot.length()) && bearing(spot).abs() >= PI / 4.0)
        );
        for side in [Point::NEG_X, Point::Y, Point::NEG_Y] {
            assert!(spots.iter().any(|spot| spot.distance(side) < 0.3));
        }
    }

    #[test]
    fn correction_follows_the_arm_that_was_met_and_no_other_edge() {
        let slide = |x, y| along_arm(FACING_EAST, CONE, Point::new(x, y), 1.0, &mut Rng::with_seed(1));
        for side in [1.0, -1.0] {
            let spot = slide(5.0, side * 5.01).unwrap();
            assert!((bearing(spot) - side * PI / 3.0).abs() < 1e-9 && (0.2..=1.0).contains(&spot.length()));
        }
        assert_eq!(slide(10.01, 0.5), None, "the far end");
        assert_eq!(slide(5.0, 1.0), None, "out of a shadow");
    }
}
