//! One leg of a guard's motion against one straight move: bound, and split until clear or caught.

use super::cone::ConeShape;
use super::shadow::is_walled_off;
use super::{Judge, Move, TOUCH};
use crate::geometry::{Point, Segment, direction};
use crate::level::{Leg, Pose};
use crate::span::Span;

pub(super) struct Encounter<'a> {
    pub judge: &'a Judge<'a>,
    pub shape: &'a ConeShape,
    pub leg: Leg,
    /// The leg's first facing as a unit vector.
    pub heading: Point,
    pub target: Move,
    /// How far the guard's clock may be from the target's.
    pub lag: f64,
    pub clearance: f64,
}

impl Encounter<'_> {
    /// A time in `times` at which the target is seen by the guard as it is at some time in `watch`.
    /// What cannot be cleared at the finest split counts as seen.
    pub fn search(&self, times: Span, watch: Span) -> Option<f64> {
        let (times, watch) = self.within_lag(times, watch)?;
        let (first, last) = (self.leg.pose_at(watch.start), self.leg.pose_at(watch.end));
        let path = self.target.during(times).path;
        let resting = first.at == last.at && first.facing == last.facing;
        let in_step = self.lag == 0.0;

        // Seen from the guard the target follows a curve, which stays within `bend` of its chord.
        // When the clocks differ, the target is taken to be at the middle of its path, give or take `drift`.
        let drift = if in_step || resting { 0.0 } else { path.length() / 2.0 };
        let path = if drift > 0.0 { Segment::new(path.at(0.5), path.at(0.5)) } else { path };
        let relative = Segment::new(path.from - first.at, path.to - last.at);
        Span::in_disc(relative, Point::ZERO, self.shape.radius + self.clearance + drift)?;
        let turn = if self.shape.is_all_round() { 0.0 } else { (last.facing - first.facing).abs() };
        let (chord, bend) = if turn == 0.0 {
            let back = Point::new(1.0, -1.0) * self.heading_of(first);
            (Segment::new(back.rotate(relative.from), back.rotate(relative.to)), 0.0)
        } else {
            let distance = relative.from.length_squared().max(relative.to.length_squared()).sqrt();
            let chord = Segment::new(self.as_seen(first, path.from), self.as_seen(last, path.to));
            (chord, turn * (turn * distance + 2.0 * relative.length()) / 8.0)
        };
        let margin = self.clearance + bend + drift;
        let shares = self.shape.clip(chord, margin)?;
        // `clip` leaves the grown cone's corners square; this rounds them.
        if self.shape.distance_to(chord.at(shares.middle())) > margin + chord.length() * shares.length() / 2.0
        {
            return None;
        }

        let times = if in_step || resting { times.part(shares) } else { times };
        let watch = if in_step || !resting { watch.part(shares) } else { watch };
        let (times, watch) = self.within_lag(times, watch)?;
        let path = self.target.during(times).path;
        let eye = Segment::new(self.leg.pose_at(watch.start).at, self.leg.pose_at(watch.end).at);
        if self.is_concealed(eye, path) {
            return None;
        }

        let now = times.middle();
        let guard_spread = eye.length().max(bend);
        let finest =
            if drift > 0.0 { self.judge.finest_with_slack } else { TOUCH * self.judge.level.epsilon };
        let split_times = in_step || path.length() >= guard_spread;
        let split = if split_times { times } else { watch };
        let is_atomic = split.middle() <= split.start || split.middle() >= split.end;
        if self.is_seen(now, watch.middle().clamp(now - self.lag, now + self.lag))
            || guard_spread.max(path.length()).max(drift) <= finest
        {
            return Some(now);
        }
        if is_atomic {
            // Time cannot be split further, so its two ends are all that there is.
            let pairs = [(times.start, watch.start), (times.end, watch.end)];
            return pairs.into_iter().find(|&(time, watch)| self.is_seen(time, watch)).map(|pair| pair.0);
        }
        split
            .halves()
            .into_iter()
            .find_map(|half| if split_times { self.search(half, watch) } else { self.search(times, half) })
    }

    fn within_lag(&self, times: Span, watch: Span) -> Option<(Span, Span)> {
        let times = times.overlap(watch.grown(self.lag))?;
        let near = times.grown(self.lag);
        Some((
            times,
            Span::new(near.start.clamp(watch.start, watch.end), near.end.clamp(watch.start, watch.end)),
        ))
    }

    fn heading_of(&self, pose: Pose) -> Point {
        if pose.facing == self.leg.from.facing { self.heading } else { direction(pose.facing) }
    }

    fn as_seen(&self, pose: Pose, point: Point) -> Point {
        (Point::new(1.0, -1.0) * self.heading_of(pose)).rotate(point - pose.at)
    }

    fn is_seen(&self, time: f64, watch: f64) -> bool {
        let (pose, at) = (self.leg.pose_at(watch), self.target.at(time));
        self.shape.distance_to(self.as_seen(pose, at)) <= self.clearance
            && !self.is_concealed(Segment::new(pose.at, pose.at), Segment::new(at, at))
    }

    fn is_concealed(&self, eye: Segment, path: Segment) -> bool {
        self.judge.is_sheltered(path, self.clearance)
            || is_walled_off(self.judge.level.air.lenient(), eye, path, self.clearance)
    }
}
