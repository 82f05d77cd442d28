//! Where a guard is, and which way it faces, at any time.

use crate::geometry::Point;
use crate::level::TrackRow;

/// A guard's place and facing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Where its eye is.
    pub at: Point,
    /// Radians from +x toward +y, unwrapped: a leg may turn by more than a full circle.
    pub facing: f64,
}

/// A stretch of time over which place and facing change evenly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    /// When it begins.
    pub start: f64,
    /// When it ends, which is after `start`. Infinite for a guard's final rest.
    pub end: f64,
    /// The pose at `start`.
    pub from: Pose,
    /// The pose at `end`.
    pub to: Pose,
}

impl Leg {
    /// Whether the guard neither walks nor turns.
    pub fn is_rest(&self) -> bool {
        self.from == self.to
    }

    /// The pose at a time, which is clamped to the leg.
    pub fn pose_at(&self, time: f64) -> Pose {
        if time >= self.end {
            return self.to;
        }
        let share = (time - self.start).max(0.0) / (self.end - self.start);
        Pose {
            at: self.from.at + (self.to.at - self.from.at) * share,
            facing: self.from.facing + (self.to.facing - self.from.facing) * share,
        }
    }
}

/// A guard's movement for all time.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    legs: Vec<Leg>,
    period: Option<f64>,
}

impl Motion {
    /// The motion through some rows: at least one, from time 0, with times that never fall.
    pub(super) fn through(rows: &[TrackRow], repeat: bool) -> Self {
        let pose = |row: &TrackRow| Pose { at: row.at, facing: row.facing.to_radians() };
        let mut legs = Vec::with_capacity(rows.len());
        for pair in rows.windows(2).filter(|pair| pair[1].time > pair[0].time) {
            append(
                &mut legs,
                Leg { start: pair[0].time, end: pair[1].time, from: pose(&pair[0]), to: pose(&pair[1]) },
            );
        }
        let last = &rows[rows.len() - 1];
        let repeats = repeat && !legs.iter().all(Leg::is_rest);
        if !repeats {
            append(&mut legs, Leg { start: last.time, end: f64::INFINITY, from: pose(last), to: pose(last) });
        }
        Self { legs, period: repeats.then_some(last.time) }
    }

    /// The legs, end to end from time 0; never empty. With a period they cover one period, and a track may
    /// then jump back to its first pose. Without one, the last leg is a rest that never ends.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The time after which the motion starts over. `None` if it does not, or if the guard never moves.
    pub fn period(&self) -> Option<f64> {
        self.period
    }

    /// Whether the guard keeps one pose for ever.
    pub fn is_still(&self) -> bool {
        matches!(self.legs.as_slice(), [only] if only.is_rest())
    }

    /// The pose at any time. Before 0, a periodic motion wraps round and any other holds its first pose.
    pub fn pose_at(&self, time: f64) -> Pose {
        let time = self.period.map_or(time, |period| time.rem_euclid(period));
        let index = self.legs.partition_point(|leg| leg.end <= time);
        self.legs[index.min(self.legs.len() - 1)].pose_at(time)
    }
}

/// Adds a leg, joining a rest to the same rest before it.
fn append(legs: &mut Vec<Leg>, leg: Leg) {
    match legs.last_mut() {
        Some(last) if last.is_rest() && leg.is_rest() && last.to == leg.from => last.end = leg.end,
        _ => legs.push(leg),
    }
}
