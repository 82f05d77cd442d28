//! A level as it is written down. The comments on these types are also the schema's descriptions.

mod expect;
mod guard;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

pub use self::expect::{Expect, Range, Spot};
pub use self::guard::{ConeShape, GuardFile, PatrolStep, TrackRow};
use super::limits;
use super::rows::{self, Row};
use crate::geometry::Point;

/// A 2D stealth level. Lengths are in any one unit, times in seconds, angles in degrees from +x toward +y.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table of keys")]
#[schemars(title = "Skulker level")]
pub struct LevelFile {
    /// Where an editor finds the schema of a JSON level. Skulker ignores it.
    #[serde(rename = "$schema", default, skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// The version of the level format: `format = 1`.
    #[serde(deserialize_with = "whole_number")]
    #[schemars(range(min = 1, max = limits::FORMAT))]
    pub format: u32,
    /// If true, pictures show y growing downward, as in most editors. It changes no answer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub y_down: bool,
    /// The outline of the level, as `[[x, y], ...]`. Everything outside it is wall.
    #[serde(with = "rows")]
    #[schemars(with = "Vec<Row<2>>", length(min = 3))]
    pub bounds: Vec<Point>,
    /// The sneaking player, under `[player]`. Needed to solve a level or verify a plan.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerFile>,
    /// What the player may and must do, under `[rules]`.
    #[serde(default)]
    pub rules: Rules,
    /// Someone to hide from, who walks a fixed path, under `[observer]`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observer: Option<ObserverFile>,
    /// Shapes that stop movement and sight, each under `[[wall]]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wall: Vec<Shape>,
    /// Shapes that stop movement but not sight, each under `[[fence]]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fence: Vec<Shape>,
    /// Shapes that stop sight but not movement, each under `[[screen]]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub screen: Vec<Shape>,
    /// Shapes that hide what is inside them and let sight through, each under `[[cover]]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cover: Vec<Shape>,
    /// Shapes in which a dropped body is never found, each under `[[stash]]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stash: Vec<Shape>,
    /// Guards and cameras, each under `[[guard]]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::GUARDS))]
    pub guard: Vec<GuardFile>,
    /// What the designer intends, under `[expect]`, for `skulker check` to test.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expect: Option<Expect>,
}

impl LevelFile {
    /// An empty level with this outline.
    pub fn new(bounds: Vec<Point>) -> Self {
        Self {
            schema: None,
            format: limits::FORMAT,
            y_down: false,
            bounds,
            player: None,
            rules: Rules::default(),
            observer: None,
            wall: Vec::new(),
            fence: Vec::new(),
            screen: Vec::new(),
            cover: Vec::new(),
            stash: Vec::new(),
            guard: Vec::new(),
            expect: None,
        }
    }

    /// The bounds, and the polygon of every shape and expected spot.
    pub(super) fn polygons(&self) -> impl Iterator<Item = &[Point]> {
        let shapes = self.shape_lists().into_iter().flat_map(|(_, shapes)| shapes);
        let spots = self.expect.iter().flat_map(|expect| expect.safe.iter().chain(&expect.watched));
        let areas = spots.filter_map(|spot| spot.polygon.as_deref());
        shapes.map(Shape::as_ref).chain([self.bounds.as_slice()]).chain(areas)
    }

    pub(super) fn vertex_count(&self) -> usize {
        self.polygons().map(<[Point]>::len).sum()
    }

    pub(super) fn patrol_step_count(&self) -> usize {
        self.guard.iter().map(|guard| guard.patrol.len()).sum()
    }

    /// Each list of shapes, with its key.
    pub(super) fn shape_lists(&self) -> [(&'static str, &[Shape]); 5] {
        [
            ("wall", &self.wall),
            ("fence", &self.fence),
            ("screen", &self.screen),
            ("cover", &self.cover),
            ("stash", &self.stash),
        ]
    }
}

/// Takes `1.0` as well as `1`, since some engines write every number that way.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let number = f64::deserialize(deserializer)?;
    if number.fract() == 0.0 { Ok(number as u32) } else { Err(Error::custom("must be a whole number")) }
}

/// A polygon with an optional name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table with a `polygon`")]
pub struct Shape {
    /// What messages call this shape, as text in quotes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = limits::NAME_LENGTH))]
    pub name: Option<String>,
    /// Three or more corners in either winding, as `[[x, y], ...]`. Filled even-odd if it crosses itself.
    #[serde(with = "rows")]
    #[schemars(with = "Vec<Row<2>>", length(min = 3))]
    pub polygon: Vec<Point>,
}

impl Shape {
    /// A shape without a name.
    pub fn new(polygon: Vec<Point>) -> Self {
        Self { name: None, polygon }
    }
}

impl AsRef<[Point]> for Shape {
    fn as_ref(&self) -> &[Point] {
        &self.polygon
    }
}

/// The sneaking player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table of the player's keys")]
pub struct PlayerFile {
    /// Where the player is at time 0, as `[x, y]`.
    #[serde(with = "rows")]
    #[schemars(with = "Row<2>")]
    pub start: Point,
    /// Where the player must end up, as `[x, y]`.
    #[serde(with = "rows")]
    #[schemars(with = "Row<2>")]
    pub goal: Point,
    /// How close the player's centre must come to the goal and to each via point.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub goal_radius: f64,
    /// Points to visit in this order before the goal, as `[[x, y], ...]`.
    #[serde(default, with = "rows", skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "Vec<Row<2>>", length(max = limits::VIA_POINTS))]
    pub via: Vec<Point>,
    /// Top speed, in units a second.
    #[serde(default = "number::<3>")]
    #[schemars(range(min = limits::SMALLEST))]
    pub speed: f64,
    /// Top speed while carrying a body. Half of `speed` if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0))]
    pub carry_speed: Option<f64>,
    /// The radius of the player's disc, which stays out of walls and fences. Only its centre can be seen.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub radius: f64,
    /// The greatest distance from which the player can take a guard down.
    #[serde(default = "number::<1>")]
    #[schemars(range(min = 0))]
    pub reach: f64,
    /// Seconds for which a take-down holds the player in place.
    #[serde(default)]
    #[schemars(range(min = 0))]
    pub takedown_time: f64,
}

impl PlayerFile {
    /// A player with every default.
    pub fn new(start: Point, goal: Point) -> Self {
        let keys = serde_json::json!({ "start": [0, 0], "goal": [0, 0] });
        Self { start, goal, ..Self::deserialize(keys).expect("the other keys have defaults") }
    }
}

/// What the player may and must do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a table of rules")]
pub struct Rules {
    /// Whether guards may or must be taken down.
    pub takedowns: Takedowns,
    /// What becomes of a guard who has been taken down.
    pub bodies: Bodies,
    /// If true, the game is lost when a guard sees another fall.
    pub witnesses: bool,
    /// Seconds within which the player must finish.
    #[schemars(range(min = limits::SMALLEST, max = limits::TIME_LIMIT))]
    pub time_limit: f64,
}

impl Default for Rules {
    fn default() -> Self {
        Self { takedowns: Takedowns::Allowed, bodies: Bodies::Vanish, witnesses: true, time_limit: 600.0 }
    }
}

/// Whether guards may or must be taken down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Takedowns {
    /// Nobody may be taken down.
    Forbidden,
    /// Any guard who is not invulnerable may be taken down.
    Allowed,
    /// Every guard who is not invulnerable must be taken down.
    Required,
}

/// What becomes of a guard who has been taken down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Bodies {
    /// There is no body.
    Vanish,
    /// The body must be carried to a stash.
    Stash,
    /// The body must be left in a stash, or where no guard will see it.
    Anywhere,
}

/// Someone to hide from, who walks a fixed path and faces along it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table of the observer's keys")]
pub struct ObserverFile {
    /// Two or more points to walk through, as `[[x, y], ...]`.
    #[serde(with = "rows")]
    #[schemars(with = "Vec<Row<2>>", length(min = 2))]
    pub path: Vec<Point>,
    /// The distance walked in one tick.
    #[schemars(range(min = limits::SMALLEST))]
    pub step: f64,
    /// The whole angle of view, in degrees.
    #[serde(default = "number::<360>")]
    #[schemars(range(min = 0, max = 360))]
    pub fov: f64,
    /// How far the observer sees. Unlimited if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0))]
    pub range: Option<f64>,
}

/// A default value, in the form of the function that serde asks for.
fn number<const VALUE: u32>() -> f64 {
    f64::from(VALUE)
}
