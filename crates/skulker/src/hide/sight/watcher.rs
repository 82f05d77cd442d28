//! An observer at one instant.

use std::f64::consts::TAU;

use crate::geometry::{Arcs, Cone, ConeEnd, Point, Segment, View};
use crate::hide::error::{self, HideError};
use crate::level::Level;

/// An observer at one instant: someone to hide from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Watcher {
    /// Where its eye is.
    pub at: Point,
    /// Where it looks, in radians from +x toward +y.
    pub facing: f64,
    /// The whole angle of its view, in radians.
    pub fov: f64,
    /// How far it sees. May be infinite.
    pub range: f64,
    /// How far from `at` it may really be.
    pub uncertainty: f64,
}

impl Watcher {
    /// One who sees all round and to any distance, from a place that is known exactly.
    pub fn at(at: Point) -> Self {
        Self { at, facing: 0.0, fov: TAU, range: f64::INFINITY, uncertainty: 0.0 }
    }

    /// Its field of view.
    pub fn cone(&self) -> Cone {
        Cone { half_angle: self.fov / 2.0, range: self.range, near: 0.0, end: ConeEnd::Sector }
    }

    /// Refuses a number that is out of its range.
    pub fn check(&self) -> Result<(), HideError> {
        error::finite("a watcher's x", self.at.x)?;
        error::finite("a watcher's y", self.at.y)?;
        error::finite("a watcher's facing", self.facing)?;
        // Leaves room for a full turn that was rounded to single precision.
        let is_angle = (0.0..=TAU + 1e-5).contains(&self.fov);
        error::number("a watcher's field of view", self.fov, is_angle, "in radians, from 0 to 2π")?;
        error::number("a watcher's range", self.range, self.range >= 0.0, "0 or more")?;
        error::not_negative("a watcher's uncertainty", self.uncertainty).map(drop)
    }

    /// What it sees, cover aside. The far end is drawn round the true arc, `step` radians at a time.
    pub(in crate::hide) fn look(&self, level: &Level, step: f64, view: &mut View) {
        if self.fov >= TAU && self.range.is_infinite() {
            level.visibility().polygon_into(self.at, view);
        } else {
            level.visibility().cone_into(self.at, self.facing, self.cone(), Arcs::Outside { step }, view);
        }
    }

    /// Its pose a share of the way from an earlier one to this. Past 1, that motion is carried on.
    pub(in crate::hide) fn continuing(self, earlier: Self, share: f64) -> Self {
        let turn = libm::remainder(self.facing - earlier.facing, TAU);
        let at = self.at + (self.at - earlier.at) * (share - 1.0);
        Self { at, facing: self.facing + turn * (share - 1.0), ..self }
    }
}

/// Where a watcher gets to by an offset, or by as much of it as no wall stops.
pub fn as_far_as_clear(level: &Level, from: Point, offset: Point) -> Point {
    let is_clear = |share: f64| {
        let line = Segment::new(from, from + offset * share);
        level.ground.is_clear(line) || level.air.is_clear(line)
    };
    if is_clear(1.0) {
        return from + offset;
    }
    let share = (1..=5).fold(0.0, |share, halving| {
        let further = share + 1.0 / f64::from(1 << halving);
        if is_clear(further) { further } else { share }
    });
    from + offset * share
}
