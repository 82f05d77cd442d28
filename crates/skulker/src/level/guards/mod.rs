//! Guards, made ready for play: a cone and a motion each.

mod detours;
mod motion;
mod patrol;

use std::f64::consts::TAU;

use rayon::prelude::*;

use self::detours::Detours;
pub use self::motion::{Leg, Motion, Pose};
use super::error::key_path;
use super::{ConeShape, GuardFile, LevelError, LevelFile, TrackRow, limits};
use crate::geometry::{Cone, ConeEnd, Segment, Space, direction};

/// With fewer steps in all patrols, waking threads costs more than it saves.
const WORTH_THREADS: usize = 256;

/// A guard or a camera.
#[derive(Clone, Debug)]
pub struct Guard {
    /// Its name, which no other guard in the level has.
    pub name: String,
    /// What it sees when nothing is in the way.
    pub cone: Cone,
    /// Whether it cannot be taken down.
    pub invulnerable: bool,
    /// How it moves.
    pub motion: Motion,
}

pub(super) fn prepare(
    file: &LevelFile,
    ground: &Space,
    air: &Space,
    epsilon: f64,
) -> Result<Vec<Guard>, LevelError> {
    let detours = Detours::new(&file.bounds, ground);
    let prepare_one = |(index, guard): (usize, &GuardFile)| {
        let mut rows = match &guard.track {
            Some(track) => track.clone(),
            None => patrol::walk(file, index, &detours)?,
        };
        free_pinched_eye(&mut rows, air, epsilon);
        let motion = Motion::through(&rows, guard.repeat);
        check_pace(index, guard, &motion, file.rules.time_limit)?;
        Ok(Guard { name: guard.name.clone(), cone: cone_of(guard), invulnerable: guard.invulnerable, motion })
    };
    let guards: Vec<_> = if file.patrol_step_count() < WORTH_THREADS {
        file.guard.iter().enumerate().map(prepare_one).collect()
    } else {
        file.guard.par_iter().enumerate().map(prepare_one).collect()
    };
    // Which guard runs into this limit depends on the threads, so it is nobody's fault and comes first.
    detours.check_count()?;
    guards.into_iter().collect()
}

fn cone_of(guard: &GuardFile) -> Cone {
    let end = match guard.cone {
        ConeShape::Sector => ConeEnd::Sector,
        ConeShape::Triangle => ConeEnd::Triangle,
    };
    Cone { half_angle: (guard.fov / 2.0).to_radians(), range: guard.range, near: guard.near, end }
}

/// The point where two opaque shapes touch is plugged, so that no sight slips through. A camera mounted
/// right there would be blind, so it is moved just clear of the plug, on the side that it faces.
fn free_pinched_eye(rows: &mut [TrackRow], air: &Space, epsilon: f64) {
    /// Degrees from the facing, nearest first.
    const TURNS: [f64; 12] =
        [0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0, 120.0, -120.0, 150.0, -150.0, 180.0];
    /// Distances, in epsilons.
    const SHIFTS: [f64; 5] = [2.0, 4.0, 6.0, 8.0, 16.0];

    let TrackRow { at: eye, facing, .. } = rows[0];
    let stands = rows.iter().all(|row| row.at == eye);
    if !stands || air.contains(eye) || !air.open().touches_boundary(Segment::new(eye, eye), epsilon) {
        return;
    }
    let toward =
        |turn: f64| SHIFTS.map(|shift| eye + direction((facing + turn).to_radians()) * shift * epsilon);
    if let Some(freed) = TURNS.into_iter().flat_map(toward).find(|&point| air.contains(point)) {
        rows.iter_mut().for_each(|row| row.at = freed);
    }
}

/// Following a guard costs work for each leg and each full turn that fits in the time limit.
fn check_pace(index: usize, guard: &GuardFile, motion: &Motion, time_limit: f64) -> Result<(), LevelError> {
    let rounds = motion.period().map_or(1.0, |period| (time_limit / period).max(1.0));
    let legs = motion.legs().iter().take_while(|leg| leg.start < time_limit);
    let moves: f64 = legs.map(|leg| ((leg.to.facing - leg.from.facing).abs() / TAU).max(1.0)).sum();
    if rounds * moves > limits::GUARD_MOVES {
        let key = if guard.track.is_some() { "track" } else { "patrol" };
        let cause = format!(
            "guard \"{}\" makes more than {} moves or full turns within the time limit",
            guard.name,
            limits::GUARD_MOVES
        );
        return Err(key_path!["guard", index, key].error(cause, "slow it down, or shorten `time_limit`"));
    }
    Ok(())
}
