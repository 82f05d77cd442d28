//! The level's own observer, tick by tick.

use crate::geometry::{Segment, Space, bearing};
use crate::hide::{HideError, Watcher, limits};
use crate::level::error::key_path;
use crate::level::{Level, LevelError};

/// The level's observer at each tick. It is an error if there is none, or its path goes through a wall.
pub fn observer_ticks(level: &Level) -> Result<Vec<Watcher>, HideError> {
    let fix = "add an [observer] table with `path = [[x, y], ...]` and a `step`";
    let observer =
        level.observer.as_ref().ok_or_else(|| key_path![].error("the level has no observer", fix))?;
    let mut legs: Vec<Segment> =
        observer.path.windows(2).map(|ends| Segment::new(ends[0], ends[1])).collect();
    check_for_walls(level, &legs)?;
    if legs.iter().any(|leg| leg.from != leg.to) {
        legs.retain(|leg| leg.from != leg.to);
    }
    let mut walked = vec![0.0];
    for leg in &legs {
        walked.push(walked[walked.len() - 1] + libm::hypot(leg.vector().x, leg.vector().y));
    }
    // A path of a whole number of steps ends on a tick, whatever rounding says.
    let last = ((walked[legs.len()] + level.epsilon / 64.0) / observer.step).floor() as usize;
    if last >= limits::TICKS {
        let cause = format!("the path takes {} ticks, and the limit is {}", last + 1, limits::TICKS);
        return Err(key_path!["observer", "step"].error(cause, "use a longer step or a shorter path").into());
    }
    let at_tick = |tick: usize| {
        let along = tick as f64 * observer.step;
        let leg = walked[1..legs.len()].partition_point(|&start| start <= along);
        Watcher {
            at: legs[leg].at(((along - walked[leg]) / (walked[leg + 1] - walked[leg])).min(1.0)),
            facing: bearing(legs[leg].vector()),
            fov: 2.0 * observer.cone.half_angle,
            range: observer.cone.range,
            uncertainty: 0.0,
        }
    };
    Ok((0..=last).map(at_tick).collect())
}

/// Fences and screens are no bar to an observer.
fn check_for_walls(level: &Level, legs: &[Segment]) -> Result<(), LevelError> {
    if legs.iter().all(|&leg| level.ground.is_clear(leg)) {
        return Ok(());
    }
    let unwalled = Space::new(&level.file.bounds, &level.file.wall, level.epsilon);
    let Some(index) = legs.iter().position(|&leg| !unwalled.is_clear(leg)) else { return Ok(()) };
    let Segment { from, to } = legs[index];
    let is_in_bounds = Space::new::<&[_]>(&level.file.bounds, [], level.epsilon).is_clear(legs[index]);
    let fault = if is_in_bounds { "goes through a wall" } else { "leaves the bounds" };
    let cause = format!("the path {fault} between ({}, {}) and ({}, {})", from.x, from.y, to.x, to.y);
    Err(key_path!["observer", "path", index].error(cause, "move these points, or add one that leads round"))
}
