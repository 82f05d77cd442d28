//! A lower bound on when the player can be at each point of a cell.
//!
//! For any direction u, `t - u·x / speed` never falls along a legal path. A front holds its least value for
//! each of several directions, so distance adds up across cells without the error of a grid. The directions
//! are vector lanes.

use std::array::from_fn;
use std::f64::consts::TAU;

use crate::geometry::{Point, direction, vectorised};

/// With this many directions a straight run is underestimated by less than 1%.
const LANES: usize = 24;
const TICKS_A_CELL: f64 = 8.0;
/// A gain of fewer seconds than this is rounding.
const NEGLIGIBLE: f64 = 1e-11;

type Lanes = [f64; LANES];

#[derive(Clone, Copy)]
pub(in crate::solve) struct Front(Lanes);

impl Front {
    pub(super) fn delayed(self, seconds: f64) -> Front {
        Front(self.0.map(|least| least + seconds))
    }

    pub(super) fn widen(&mut self, other: &Front) -> bool {
        let gains =
            self.0.iter().zip(other.0).fold(false, |any, (own, other)| any | (other < own - NEGLIGIBLE));
        self.0 = from_fn(|lane| lesser(self.0[lane], other.0[lane]));
        gains
    }
}

pub(super) struct Compass {
    x: Lanes,
    y: Lanes,
    origin: Point,
    /// Lanes that rise are rounded down to multiples of this, which bounds how often a front can widen.
    tick: f64,
}

impl Compass {
    /// `crossing` is the time in which the player crosses the smallest cells.
    pub fn new(origin: Point, crossing: f64) -> Compass {
        let directions: [Point; LANES] = from_fn(|lane| direction(TAU * lane as f64 / LANES as f64));
        Compass {
            x: directions.map(|u| u.x),
            y: directions.map(|u| u.y),
            origin,
            tick: crossing / TICKS_A_CELL,
        }
    }

    /// The front of a player who is within `radius` of `centre` at `time` or later.
    pub fn within(&self, centre: Point, radius: f64, time: f64, slowness: f64) -> Front {
        Front(self.along(centre, slowness).map(|ahead| time - ahead - radius * slowness))
    }

    /// The earliest that `front` comes within `radius` of `centre`, no sooner than `floor`, and what is then
    /// known of it.
    pub fn reach(
        &self,
        front: &Front,
        (centre, radius): (Point, f64),
        floor: f64,
        slowness: f64,
    ) -> (f64, Front) {
        let time = floor.max(self.earliest(front, [centre], slowness) - radius * slowness);
        let there = self.within(centre, radius, time, slowness);
        (time, Front(from_fn(|lane| greater(front.0[lane], there.0[lane]))))
    }

    /// The earliest that `front` reaches any point of the hull of `corners`.
    #[inline]
    pub fn earliest<const N: usize>(&self, front: &Front, corners: [Point; N], slowness: f64) -> f64 {
        vectorised(
            #[inline(always)]
            || {
                let ahead = corners.map(|corner| self.along(corner, slowness));
                let bound = |lane: usize| front.0[lane] + least(ahead.map(|corner| corner[lane]));
                from_fn::<_, LANES, _>(bound).into_iter().fold(f64::NEG_INFINITY, greater)
            },
        )
    }

    /// The part of `front` that is in the hull of `corners` at `floor` or later, for a player whose slowness
    /// there changes from `before` to `after`.
    #[inline]
    pub fn through<const N: usize>(
        &self,
        front: &Front,
        corners: [Point; N],
        floor: f64,
        [before, after]: [f64; 2],
    ) -> Front {
        vectorised(
            #[inline(always)]
            || {
                let (old, new) =
                    (corners.map(|c| self.along(c, before)), corners.map(|c| self.along(c, after)));
                // A bound on time that is linear over the hull gives a bound for every direction, at a corner.
                let implied = |times: [f64; N], lane: usize| least::<N>(from_fn(|k| times[k] - new[k][lane]));
                let mut best: Lanes = from_fn(|lane| implied([floor; N], lane));
                for (source, least) in front.0.iter().enumerate() {
                    let times = from_fn(|k| least + old[k][source]);
                    for (lane, best) in best.iter_mut().enumerate() {
                        *best = greater(*best, implied(times, lane));
                    }
                }
                let best = best.map(|least| (least * (1.0 / self.tick)).floor() * self.tick);
                // Rounding must not lower a lane, or a loop of cells would lower it for ever.
                Front(if before == after { from_fn(|lane| greater(best[lane], front.0[lane])) } else { best })
            },
        )
    }

    /// `u·point × slowness` for each direction.
    #[inline(always)]
    fn along(&self, point: Point, slowness: f64) -> Lanes {
        let scaled = (point - self.origin) * slowness;
        from_fn(|lane| self.x[lane] * scaled.x + self.y[lane] * scaled.y)
    }
}

// Unlike `f64::min` and `f64::max`, these are one vector instruction each.
#[inline(always)]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn least<const N: usize>(values: [f64; N]) -> f64 {
    values[1..].iter().fold(values[0], |least, &value| lesser(least, value))
}
