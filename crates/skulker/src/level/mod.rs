//! Levels: the file format, its checks, and the prepared form that the rest of Skulker trusts.
//!
//! ```
//! use skulker::level::Level;
//!
//! let level = Level::from_toml(
//!     r#"
//!     format = 1
//!     bounds = [[0, 0], [20, 0], [20, 10], [0, 10]]
//!
//!     [[guard]]
//!     name = "Ada"
//!     at = [2, 5]
//!     speed = 2
//!     patrol = [{ go = [12, 5] }]
//!     "#,
//! )?;
//! assert_eq!(level.guards[0].motion.pose_at(2.5).at.x, 7.0);
//! # Ok::<(), skulker::level::LevelError>(())
//! ```

mod changes;
pub(crate) mod checks;
pub(crate) mod error;
mod file;
mod guards;
pub mod limits;
pub(crate) mod rows;
pub(crate) mod text;

use std::sync::{Arc, OnceLock};

use schemars::generate::SchemaSettings;

pub use self::changes::Changes;
pub use self::checks::is_too_tangled;
use self::error::key_path;
pub use self::error::{Key, KeyPath, LevelError};
pub use self::file::{
    Bodies, ConeShape, Expect, GuardFile, LevelFile, ObserverFile, PatrolStep, PlayerFile, Range, Rules,
    Shape, Spot, Takedowns, TrackRow,
};
pub use self::guards::{Guard, Leg, Motion, Pose};
use self::text::Source;
pub use self::text::{check_toml_bulk, suggestion};
use crate::geometry::{Cone, ConeEnd, Point, Rect, Region, Segment, Space, Visibility};

/// A small level that can be won, in TOML, with comments that explain the keys.
pub const STARTER: &str = include_str!("starter.toml");

/// A level's epsilon, as a share of its longer side.
const EPSILON: f64 = 1e-6;

/// A level that has passed its checks, with its shapes united and its patrols worked out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Level {
    /// The level as it was written.
    pub file: LevelFile,
    /// The rectangle round the bounds.
    pub extent: Rect,
    /// The distance that counts as rounding: a millionth of the longer side of `extent`.
    pub epsilon: f64,
    /// Where there is nothing solid.
    pub ground: Space,
    /// Where there is nothing opaque.
    pub air: Space,
    /// Where nothing is seen.
    pub cover: Region,
    /// Where a dropped body is gone for good.
    pub stash: Region,
    /// The guards, in the order of the file.
    pub guards: Vec<Guard>,
    /// The player, if the file has one.
    pub player: Option<Player>,
    /// What the player may and must do.
    pub rules: Rules,
    /// The observer, if the file has one.
    pub observer: Option<Observer>,
    visibility: Arc<OnceLock<Visibility>>,
}

impl Level {
    /// Checks a level and prepares it for play. An error from here has a path but no span.
    pub fn new(file: LevelFile) -> Result<Self, LevelError> {
        let extent = checks::check_values(&file)?;
        let epsilon = EPSILON * extent.longer_side();
        let (ground, air) = ground_and_air(&file, epsilon);
        if ground.open().is_empty() {
            let fix = "make the outline enclose an area that walls and fences do not fill";
            return Err(key_path!["bounds"].error("the level has no open ground", fix));
        }
        let level = Self {
            extent,
            epsilon,
            cover: Region::from_polygons(&file.cover),
            stash: Region::from_polygons(&file.stash),
            guards: guards::prepare(&file, &ground, &air, epsilon)?,
            player: file.player.as_ref().map(Player::from),
            rules: file.rules,
            observer: file.observer.as_ref().map(Observer::from),
            visibility: Arc::default(),
            ground,
            air,
            file,
        };
        checks::check_placement(&level)?;
        Ok(level)
    }

    /// Reads a level from TOML.
    pub fn from_toml(text: &str) -> Result<Self, LevelError> {
        Self::from_source(Source::Toml(text))
    }

    /// Reads a level from JSON.
    pub fn from_json(text: &str) -> Result<Self, LevelError> {
        Self::from_source(Source::Json(text))
    }

    fn from_source(source: Source) -> Result<Self, LevelError> {
        Self::new(source.level_file()?).map_err(|error| source.locate(error))
    }

    /// Whether a body dropped at `point` is in a stash, give or take rounding.
    pub(crate) fn is_in_stash(&self, point: Point) -> bool {
        self.stash.contains(point) || self.stash.touches_boundary(Segment::new(point, point), self.epsilon)
    }

    /// The radius with which searches move the player, so that plans use only half of what the rules forgive.
    pub(crate) fn wary_radius(&self, player: &Player) -> f64 {
        player.radius + self.epsilon / 2.0
    }

    /// The player, or an error that asks for one.
    pub fn require_player(&self) -> Result<&Player, LevelError> {
        self.player.as_ref().ok_or_else(no_player)
    }

    /// The seconds that it takes for every guard to do all that it ever does, within the time limit.
    pub fn longest_round(&self) -> f64 {
        let round = |motion: &Motion| motion.period().or(motion.legs().last().map(|rest| rest.start));
        let rounds = self.guards.iter().filter_map(|guard| round(&guard.motion));
        rounds.fold(0.0, f64::max).min(self.rules.time_limit)
    }

    /// What can be seen from where. Built on first use.
    pub fn visibility(&self) -> &Visibility {
        self.visibility.get_or_init(|| Visibility::new(self.air.open(), self.epsilon))
    }
}

fn ground_and_air(file: &LevelFile, epsilon: f64) -> (Space, Space) {
    /// With fewer vertices, waking a thread costs more than it saves.
    const WORTH_A_THREAD: usize = 2000;

    let without_walls_and = |shapes: &[Shape]| {
        let space = Space::new(&file.bounds, file.wall.iter().chain(shapes), epsilon);
        if !file.guard.is_empty() {
            // Guards need this in both spaces, so build it before they are copied or their threads meet.
            space.lenient();
        }
        space
    };
    let (ground, air) = (|| without_walls_and(&file.fence), || without_walls_and(&file.screen));
    if file.fence == file.screen {
        let ground = ground();
        (ground.clone(), ground)
    } else if file.vertex_count() < WORTH_A_THREAD {
        (ground(), air())
    } else {
        rayon::join(ground, air)
    }
}

pub(crate) fn no_player() -> LevelError {
    let fix = "add a [player] table with `start = [x, y]` and `goal = [x, y]`";
    key_path![].error("the level has no player", fix)
}

/// The sneaking player, with every default filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Where the player is at time 0.
    pub start: Point,
    /// Where the player must end up.
    pub goal: Point,
    /// How close the player's centre must come to the goal and to each via point.
    pub goal_radius: f64,
    /// Points to visit first, in order.
    pub via: Vec<Point>,
    /// Top speed; above 0.
    pub speed: f64,
    /// Top speed with a body; from 0 up to `speed`.
    pub carry_speed: f64,
    /// The radius of the disc that stays out of what is solid.
    pub radius: f64,
    /// The greatest distance at which a take-down works.
    pub reach: f64,
    /// Seconds for which a take-down holds the player in place.
    pub takedown_time: f64,
}

impl From<&PlayerFile> for Player {
    fn from(file: &PlayerFile) -> Self {
        Self {
            start: file.start,
            goal: file.goal,
            goal_radius: file.goal_radius,
            via: file.via.clone(),
            speed: file.speed,
            carry_speed: file.carry_speed.unwrap_or(file.speed / 2.0).min(file.speed),
            radius: file.radius,
            reach: file.reach,
            takedown_time: file.takedown_time,
        }
    }
}

/// Someone to hide from, who walks a fixed path and faces along it.
#[derive(Clone, Debug)]
pub struct Observer {
    /// The points walked through; at least two.
    pub path: Vec<Point>,
    /// The distance walked in one tick.
    pub step: f64,
    /// What it sees when nothing is in the way.
    pub cone: Cone,
}

impl From<&ObserverFile> for Observer {
    fn from(file: &ObserverFile) -> Self {
        let range = file.range.unwrap_or(f64::INFINITY);
        let cone = Cone { half_angle: (file.fov / 2.0).to_radians(), range, near: 0.0, end: ConeEnd::Sector };
        Self { path: file.path.clone(), step: file.step, cone }
    }
}

/// The JSON Schema of a level file, TOML or JSON. It is draft 7, which editors support best.
pub fn schema() -> serde_json::Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<LevelFile>().to_value()
}
