//! A guard as it is written down.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::number;
use crate::geometry::Point;
use crate::level::limits;
use crate::level::rows::{self, AsRows, Row};

/// A guard or a camera.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table of a guard's keys")]
#[schemars(extend("anyOf" = [{ "required": ["at"] }, { "required": ["track"] }]))]
pub struct GuardFile {
    /// What plans and messages call this guard, as text in quotes. No two guards share a name.
    #[schemars(length(min = 1, max = limits::NAME_LENGTH))]
    pub name: String,
    /// Where the guard is at time 0, as `[x, y]`. Needed unless there is a `track`.
    #[serde(default, with = "rows", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Row<2>>")]
    pub at: Option<Point>,
    /// Which way the guard looks at time 0, in degrees from +x toward +y.
    #[serde(default)]
    pub facing: f64,
    /// The whole angle of view, in degrees.
    #[serde(default = "number::<90>")]
    #[schemars(range(min = 0, max = 360))]
    pub fov: f64,
    /// How far the guard sees.
    #[serde(default = "number::<10>")]
    #[schemars(range(min = 0))]
    pub range: f64,
    /// The shape of the far end of the view.
    #[serde(default)]
    pub cone: ConeShape,
    /// The distance within which the guard sees in every direction.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub near: f64,
    /// If true, the guard cannot be taken down.
    #[serde(default)]
    pub invulnerable: bool,
    /// Walking speed, in units a second.
    #[serde(default = "walking_speed")]
    #[schemars(range(min = 0))]
    pub speed: f64,
    /// Turning speed, in degrees a second.
    #[serde(default = "number::<180>")]
    #[schemars(range(min = 0))]
    pub turn_speed: f64,
    /// Steps to take in order, such as `[{ go = [4, 2] }, { look = 90 }, { wait = 2 }]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub patrol: Vec<PatrolStep>,
    /// If true, the patrol or track starts over when it ends. If false, the guard stays as it ends.
    #[serde(default = "yes")]
    pub repeat: bool,
    /// A recording from t = 0, as `[[t, x, y, facing], ...]`. It replaces `at`, `facing` and `patrol`.
    #[serde(default, with = "rows", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<Row<4>>>", length(min = 1))]
    pub track: Option<Vec<TrackRow>>,
}

fn walking_speed() -> f64 {
    1.5
}

fn yes() -> bool {
    true
}

/// The shape of the far end of a guard's view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ConeShape {
    /// An arc.
    #[default]
    Sector,
    /// A straight line between the tips of the two arms. Needs a `fov` below 180.
    Triangle,
}

/// One step of a patrol: `{ go = [x, y] }`, `{ look = degrees }` or `{ wait = seconds }`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase", try_from = "StepKeys")]
#[schemars(!try_from)]
pub enum PatrolStep {
    /// Turn toward the point `[x, y]` and walk to it, round anything solid.
    Go(
        #[serde(with = "rows")]
        #[schemars(with = "Row<2>")]
        Point,
    ),
    /// Turn on the spot, the short way, to face this many degrees.
    Look(f64),
    /// Stand still for this many seconds.
    Wait(#[schemars(range(min = 0))] f64),
}

/// A step read key by key, so that one with two keys gets a message that makes sense.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a patrol step")]
struct StepKeys {
    #[serde(default, with = "rows")]
    go: Option<Point>,
    look: Option<f64>,
    wait: Option<f64>,
}

impl TryFrom<StepKeys> for PatrolStep {
    type Error = &'static str;

    fn try_from(keys: StepKeys) -> Result<Self, Self::Error> {
        match (keys.go, keys.look, keys.wait) {
            (Some(point), None, None) => Ok(Self::Go(point)),
            (None, Some(degrees), None) => Ok(Self::Look(degrees)),
            (None, None, Some(seconds)) => Ok(Self::Wait(seconds)),
            _ => Err("a step has exactly one of `go`, `look` and `wait`, so give each a step of its own"),
        }
    }
}

/// A guard's place and facing at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackRow {
    /// Seconds from the start.
    pub time: f64,
    /// Where the guard is.
    pub at: Point,
    /// Degrees, unwrapped: from 0 to 720 is two full turns.
    pub facing: f64,
}

impl AsRows for TrackRow {
    type Rows = Row<4>;

    fn to_rows(&self) -> Row<4> {
        Row([self.time, self.at.x, self.at.y, self.facing])
    }

    fn from_rows(Row([time, x, y, facing]): Row<4>) -> Self {
        Self { time, at: Point::new(x, y), facing }
    }
}
