//! Whether a take-down works at a given place and instant.

use super::sight::shadow::is_walled_off;
use super::{Judge, Move};
use crate::geometry::{Point, Segment};
use crate::guard_set::{self, GuardSet};
use crate::level::{Level, Takedowns};
use crate::span::Span;

/// Why a take-down fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Foiled {
    OutOfReach,
    Obstructed,
    Witnessed(usize),
}

/// The guards that the rules allow to be taken down.
pub(crate) fn vulnerable(level: &Level) -> GuardSet {
    let can_fall =
        |&guard: &usize| level.rules.takedowns != Takedowns::Forbidden && !level.guards[guard].invulnerable;
    guard_set::of(level.guards.len(), (0..level.guards.len()).filter(can_fall))
}

/// Checks the take-down of `victim` from `at`, while all guards outside `down` still stand.
pub(crate) fn check(
    judge: &Judge,
    reach: f64,
    (time, at): (f64, Point),
    victim: usize,
    down: &GuardSet,
) -> Result<(), Foiled> {
    let level = judge.level;
    let times = Span::instant(time).grown(judge.margins.slack);
    let too_far =
        |step: Move| step.path.from.distance(at).max(step.path.to.distance(at)) > reach + level.epsilon;
    if judge.any_step(victim, times, too_far) {
        return Err(Foiled::OutOfReach);
    }
    if judge.any_step(victim, times, |step| !has_clear_reach(judge, at, step.path)) {
        return Err(Foiled::Obstructed);
    }
    let mut others = down.zeroes().filter(|&other| other != victim && level.rules.witnesses);
    others.find(|&other| judge.witnesses(other, victim, time)).map(Foiled::Witnessed).map_or(Ok(()), Err)
}

/// Whether nothing solid lies between `at` and any point of `path`.
fn has_clear_reach(judge: &Judge, at: Point, path: Segment) -> bool {
    let ground = &judge.level.ground;
    let sides = [Segment::new(at, path.from), path, Segment::new(path.to, at)];
    if path.from == path.to {
        return ground.is_clear(sides[0]);
    }
    // With its sides clear, the triangle can still hold a whole obstacle.
    let edges = ground.lenient().edges();
    let is_inside = |point: Point| {
        let turns = sides.map(|side| (side.to - side.from).perp_dot(point - side.from));
        turns.iter().all(|&turn| turn > 0.0) || turns.iter().all(|&turn| turn < 0.0)
    };
    sides.iter().all(|&side| ground.is_clear(side))
        && !ground.lenient().any_edge_near(sides[0], path.length(), |edge| is_inside(edges[edge].from))
}

/// Whether `victim`, anywhere on `path`, surely sees whoever could take it down. It does
/// if it sees all round for at least `reach`, with no cover or screen between: walls stop a blow too.
pub(crate) fn is_surely_sensed(judge: &Judge, reach: f64, victim: usize, path: Segment) -> bool {
    let shape = &judge.lookouts[victim].shape;
    let all_round = if shape.is_all_round() { shape.radius } else { shape.cone.near };
    let is_near_shelter = || judge.shelter.contains(path.from) || judge.shelter.touches_boundary(path, reach);
    all_round >= reach && !is_near_shelter()
}

/// Whether something solid surely lies between every point of `path` and every point of the triangle.
pub(crate) fn is_surely_obstructed(judge: &Judge, path: Segment, triangle: [Point; 3]) -> bool {
    let (ground, epsilon) = (&judge.level.ground, judge.level.epsilon);
    // A guard on a surface reaches out from it. For any other, a triangle that only touches the edge of
    // the guard's reach is beyond it, as it would be beyond the edge of its sight.
    let is_on_surface = ground.open().touches_boundary(path, 2.0 * epsilon);
    let region = if is_on_surface { ground.lenient() } else { ground.open() };
    let centre = triangle[0] + (triangle[1] - triangle[0] + (triangle[2] - triangle[0])) / 3.0;
    let inside = triangle.map(|corner| corner + (centre - corner).clamp_length_max(epsilon / 4.0));
    let is_buried = !region.contains(path.from) && !region.touches_boundary(path, 0.0);
    is_buried
        || (0..3).all(|k| is_walled_off(region, path, Segment::new(inside[k], inside[(k + 1) % 3]), 0.0))
}
