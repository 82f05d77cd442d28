//! Turns a route into the steps of a patrol, or into a track.

use skulker::geometry::{Point, bearing};
use skulker::level::{GuardFile, PatrolStep, TrackRow};

use super::precision::Precision;
use super::route::Stop;

/// One round of a route, from its first stop. It has at least two, and no two in a row are the same.
pub struct Round {
    stops: Vec<Stop>,
    /// Seconds spent at each corner.
    wait: f64,
}

impl Round {
    /// A closed route goes round and an open one back and forth, unless it is to be closed or walked once.
    pub fn new(mut stops: Vec<Stop>, wait: f64, is_loop: bool, repeats: bool) -> Self {
        let is_closed = stops[0].at == stops[stops.len() - 1].at;
        if !is_closed && is_loop {
            stops.push(stops[0]);
        } else if !is_closed && repeats {
            stops.extend(stops.clone().into_iter().rev().skip(1));
        }
        Self { stops, wait }
    }

    /// The facing at time 0. A guard that begins with a wait faces as it will after each later round.
    pub fn first_facing(&self, repeats: bool) -> f64 {
        let leg = if self.wait > 0.0 && repeats { self.stops.len() - 2 } else { 0 };
        Precision::MILLIONTHS.number(heading(self.stops[leg].at, self.stops[leg + 1].at))
    }

    /// For a guard that stops to turn.
    pub fn steps(&self) -> Vec<PatrolStep> {
        let leg = |pair: &[Stop]| {
            let wait = (pair[0].is_corner && self.wait > 0.0).then_some(PatrolStep::Wait(self.wait));
            wait.into_iter().chain([PatrolStep::Go(pair[1].at)])
        };
        self.stops.windows(2).flat_map(leg).collect()
    }

    /// For a guard that sets off at once, and turns toward its way as it walks. `look` gives a heading's facing.
    pub fn track(&self, guard: &GuardFile, precision: Precision, look: impl Fn(f64) -> f64) -> Vec<TrackRow> {
        let mut rows = self.walk(guard, self.first_facing(guard.repeat));
        if guard.repeat {
            // The first round shows which way the guard faces as each later one begins.
            rows = self.walk(guard, rows[rows.len() - 1].facing.rem_euclid(360.0));
        }
        let fine = |number| Precision::MILLIONTHS.number(number);
        for row in &mut rows {
            *row = TrackRow {
                time: fine(row.time),
                at: precision.point(row.at),
                facing: fine(look(row.facing)),
            };
        }
        rows.dedup_by(|next, last| next.time <= last.time);
        rows
    }

    fn walk(&self, guard: &GuardFile, facing: f64) -> Vec<TrackRow> {
        let mut now = TrackRow { time: 0.0, at: self.stops[0].at, facing };
        let mut rows = vec![now];
        for pair in self.stops.windows(2) {
            if pair[0].is_corner {
                now.time += self.wait;
                rows.push(now);
            }
            let (from, to) = (pair[0].at, pair[1].at);
            let seconds = from.distance(to) / guard.speed;
            let most = guard.turn_speed * seconds;
            // A half turn goes toward greater angles, as a patrol's does.
            let turn = Precision::MILLIONTHS.number(now.facing - heading(from, to));
            let turn = (180.0 - (turn + 180.0).rem_euclid(360.0)).clamp(-most, most);
            now.facing += turn;
            if turn != 0.0 {
                let share = turn.abs() / most;
                rows.push(TrackRow { time: now.time + share * seconds, at: from.lerp(to, share), ..now });
            }
            now = TrackRow { time: now.time + seconds, at: to, ..now };
            rows.push(now);
        }
        rows
    }
}

fn heading(from: Point, to: Point) -> f64 {
    bearing(to - from).to_degrees()
}
