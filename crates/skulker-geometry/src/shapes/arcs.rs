//! Arcs as straight pieces.

use std::f64::consts::TAU;

use super::{Point, direction};

/// Finer steps would only cost memory: at this one an arc is off by about 1e-7 of its radius.
const LEAST_STEP: f64 = 1e-3;
/// Tangents meet ever further out as the step nears a half turn.
const GREATEST_STEP: f64 = 2.0;
/// A sweep that is a whole number of steps must not gain a piece from rounding.
const STEP_SLACK: f64 = 1e-6;

/// How to replace an arc by straight pieces, and so on which side to err.
///
/// A `step` is held between 0.001 and 2 radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arcs {
    /// Chords, which stay inside the circle.
    Inside {
        /// The greatest angle that one chord spans, in radians.
        step: f64,
    },
    /// Tangents, which stay outside the circle.
    Outside {
        /// The greatest angle between one tangent and the next, in radians.
        step: f64,
    },
}

impl Arcs {
    /// The corners of the arc that starts at `from_angle` and turns by `sweep`, at most a full turn either way.
    /// Both ends are included, and lie on the circle.
    pub fn points(
        self,
        centre: Point,
        radius: f64,
        from_angle: f64,
        sweep: f64,
    ) -> impl Iterator<Item = Point> {
        let sweep = sweep.clamp(-TAU, TAU);
        let start = direction(from_angle) * radius;
        let end = direction(from_angle + sweep) * radius;
        [start].into_iter().chain(self.between_ends(start, sweep)).chain([end]).map(move |arm| centre + arm)
    }

    pub(crate) fn step(self) -> f64 {
        let (Arcs::Inside { step } | Arcs::Outside { step }) = self;
        if step >= LEAST_STEP { step.min(GREATEST_STEP) } else { LEAST_STEP }
    }

    /// The corners between the ends of an arc round the origin.
    pub(crate) fn between_ends(self, start: Point, sweep: f64) -> impl Iterator<Item = Point> {
        let pieces = ((sweep.abs() / self.step() - STEP_SLACK).ceil() as usize).max(1);
        let half_turn = direction(sweep / pieces as f64 / 2.0);
        let turn = half_turn.rotate(half_turn);
        let (first, count) = match self {
            Arcs::Inside { .. } => (turn.rotate(start), pieces - 1),
            Arcs::Outside { .. } => (half_turn.rotate(start) / half_turn.x, pieces),
        };
        std::iter::successors(Some(first), move |&arm| Some(turn.rotate(arm))).take(count)
    }
}
