//! Plans: where the player is at each moment, and what the player does on the way.

mod reading;
mod timeline;

use serde::{Deserialize, Serialize};

pub use self::timeline::{Event, EventKind, Wait};
use crate::geometry::Point;
use crate::level::rows::{self, AsRows, Row};

/// A way through a level. Holding one says nothing about whether it wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a plan with a `path`")]
pub struct Plan {
    /// The player moves evenly from each waypoint to the next. Times start at 0 and rise.
    #[serde(with = "rows")]
    pub path: Vec<Waypoint>,
    /// Take-downs and drops, in the order in which they happen.
    #[serde(default)]
    pub actions: Vec<Action>,
}

/// Where the player is at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// Seconds from the start.
    pub time: f64,
    /// The player's centre.
    pub at: Point,
}

impl AsRows for Waypoint {
    type Rows = Row<3>;

    fn to_rows(&self) -> Row<3> {
        Row([self.time, self.at.x, self.at.y])
    }

    fn from_rows(Row([time, x, y]): Row<3>) -> Self {
        Self { time, at: Point::new(x, y) }
    }
}

/// Something that the player does to a guard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an action with `t`, `kind` and `guard`")]
pub struct Action {
    /// Seconds from the start.
    #[serde(rename = "t")]
    pub time: f64,
    /// What is done.
    pub kind: ActionKind,
    /// The name of the guard.
    pub guard: String,
}

/// What the player can do to a guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ActionKind {
    /// Take the guard down.
    Takedown,
    /// Put its body down.
    Drop,
}

impl Plan {
    /// When the plan ends.
    pub fn arrival(&self) -> f64 {
        self.path.last().map_or(0.0, |waypoint| waypoint.time)
    }

    /// The take-downs, in order.
    pub fn takedowns(&self) -> impl Iterator<Item = &Action> {
        self.actions.iter().filter(|action| action.kind == ActionKind::Takedown)
    }

    /// Where the player is at a time, which is clamped to the plan. NaN if the path is empty.
    pub fn position_at(&self, time: f64) -> Point {
        let (past, future) = self.path.split_at(self.path.partition_point(|waypoint| waypoint.time <= time));
        match (past.last(), future.first()) {
            (Some(from), Some(to)) => {
                from.at + (to.at - from.at) * ((time - from.time) / (to.time - from.time))
            }
            (Some(end), None) | (None, Some(end)) => end.at,
            (None, None) => Point::NAN,
        }
    }

    /// The first time, from `since` on, at which the player's centre is within `distance` of `point`.
    pub fn first_within(&self, point: Point, distance: f64, since: f64) -> Option<f64> {
        let mut from = Waypoint { time: since, at: self.position_at(since) };
        if from.at.distance(point) <= distance {
            return Some(since);
        }
        for &to in self.path.iter().filter(|waypoint| waypoint.time > since) {
            if let Some(share) = entry_into_disc(from.at - point, to.at - point, distance) {
                return Some(from.time + (to.time - from.time) * share);
            }
            from = to;
        }
        None
    }
}

/// How far along a move, which starts outside a disc round the origin, it first touches the disc.
fn entry_into_disc(from: Point, to: Point, radius: f64) -> Option<f64> {
    let (heading, length) = (to - from).normalize_and_length();
    let (ahead, aside) = (-from.dot(heading), from.perp_dot(heading));
    if length > 0.0 && ahead >= 0.0 && aside.abs() <= radius {
        let entry = ahead - (radius * radius - aside * aside).sqrt();
        if entry <= length {
            return Some(entry.max(0.0) / length);
        }
    }
    (to.length() <= radius).then_some(1.0)
}
