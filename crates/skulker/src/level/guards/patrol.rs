//! Plays a patrol's steps through, to get the track that the guard follows.

use super::detours::Detours;
use crate::geometry::{Point, bearing};
use crate::level::checks::obstacle_at;
use crate::level::error::key_path;
use crate::level::{GuardFile, KeyPath, LevelError, LevelFile, PatrolStep, TrackRow, limits};

/// A turn within this many degrees of a half turn goes toward greater angles.
const HALF_TURN_TOLERANCE: f64 = 1e-3;

/// A turn of fewer degrees is rounding, as between facing 270.1 and facing -89.9.
const NO_TURN: f64 = 1e-9;

/// One round of the patrol of the guard with this index.
pub(super) fn walk(file: &LevelFile, index: usize, detours: &Detours) -> Result<Vec<TrackRow>, LevelError> {
    let guard = &file.guard[index];
    let Some(post) = guard.at else {
        return Err(key_path!["guard", index].error("missing key `at`", "add `at = [x, y]`, or a `track`"));
    };
    let now = TrackRow { time: 0.0, at: post, facing: guard.facing };
    let mut walker = Walker { file, index, guard, detours, now, rows: vec![now] };
    for (number, step) in guard.patrol.iter().enumerate() {
        match *step {
            PatrolStep::Go(point) => {
                walker.go(point, || key_path!["guard", index, "patrol", number, "go"])?
            }
            PatrolStep::Look(heading) => walker.look(heading)?,
            PatrolStep::Wait(seconds) => walker.spend(seconds),
        }
    }
    if guard.repeat {
        walker.go(post, || key_path!["guard", index, "at"])?;
        walker.look(guard.facing)?;
    }
    Ok(walker.rows)
}

struct Walker<'a> {
    file: &'a LevelFile,
    index: usize,
    guard: &'a GuardFile,
    detours: &'a Detours<'a>,
    now: TrackRow,
    rows: Vec<TrackRow>,
}

impl Walker<'_> {
    fn spend(&mut self, seconds: f64) {
        self.now.time += seconds;
        self.rows.push(self.now);
    }

    fn look(&mut self, heading: f64) -> Result<(), LevelError> {
        let mut turn = (heading - self.now.facing + 180.0).rem_euclid(360.0) - 180.0;
        if turn < -180.0 + HALF_TURN_TOLERANCE {
            turn += 360.0;
        }
        if turn.abs() > NO_TURN {
            self.now.facing += turn;
            self.spend(turn.abs() / self.usable("turn_speed", self.guard.turn_speed)?);
        }
        Ok(())
    }

    fn go(&mut self, target: Point, path: impl FnOnce() -> KeyPath) -> Result<(), LevelError> {
        if target == self.now.at {
            return Ok(());
        }
        self.detours.check_count()?;
        let route =
            self.detours.route(self.now.at, target).ok_or_else(|| self.unreachable(target, path()))?;
        for &corner in &route[1..] {
            let stride = corner - self.now.at;
            self.look(bearing(stride).to_degrees())?;
            self.now.at = corner;
            self.spend(stride.length() / self.usable("speed", self.guard.speed)?);
        }
        Ok(())
    }

    /// A speed of 0 is fine until the patrol needs it.
    fn usable(&self, key: &'static str, speed: f64) -> Result<f64, LevelError> {
        if speed < limits::SMALLEST {
            let cause =
                format!("guard \"{}\" cannot follow its patrol with a `{key}` of {speed}", self.guard.name);
            return Err(key_path!["guard", self.index, key].error(cause, "raise it, or remove the patrol"));
        }
        Ok(speed)
    }

    fn unreachable(&self, target: Point, path: KeyPath) -> LevelError {
        let (reason, fix) = if let Some(obstacle) =
            obstacle_at(self.file, self.now.at).filter(|_| !self.detours.is_open(self.now.at))
        {
            (format!("it stands {obstacle}"), "move the guard onto open ground, or give it a `track`")
        } else if let Some(obstacle) =
            obstacle_at(self.file, target).filter(|_| !self.detours.is_open(target))
        {
            (format!("the point is {obstacle}"), "move the point onto open ground")
        } else {
            (
                "walls or fences close every way there".to_owned(),
                "open a gap, or move the point to the guard's side",
            )
        };
        path.error(format!("guard \"{}\" cannot reach this point: {reason}", self.guard.name), fix)
    }
}
