//! How large a level or a plan may be. Anything past a limit is refused before work is done on it.

/// The newest value of a level's `format` key that this version reads.
pub const FORMAT: u32 = 1;

/// Bytes in a level or plan file.
pub const FILE_BYTES: usize = 8 << 20;

/// Keys and headings in a TOML file. Each part of a dotted key counts.
pub const TOML_KEYS: usize = 400_000;

/// Lists in a TOML file. Each point is one.
pub const TOML_LISTS: usize = 650_000;

/// Items in all lists of a TOML file.
pub const TOML_ITEMS: usize = 1_700_000;

/// Vertices in the bounds and all shapes together.
pub const VERTICES: usize = 250_000;

/// Places where one edge crosses or ends on another. They are estimated, so this limit is not sharp.
pub const CROSSINGS: usize = 100_000;

/// The length of all edges within the bounds' rectangle, in level sizes. Meshes of many long edges side by
/// side take quadratic time.
pub const EDGE_LENGTH: f64 = 4000.0;

/// Guards in a level.
pub const GUARDS: usize = 1024;

/// Characters in the name of a guard or a shape.
pub const NAME_LENGTH: usize = 200;

/// Steps in all patrols together.
pub const PATROL_STEPS: usize = 50_000;

/// Corners that guards turn on their ways round obstacles, in one round of all patrols together.
pub const DETOUR_CORNERS: usize = 250_000;

/// Rows in all tracks together.
pub const TRACK_ROWS: usize = 250_000;

/// Points in the player's `via` list.
pub const VIA_POINTS: usize = 256;

/// Places in `expect.safe`, and also in `expect.watched`.
pub const SPOTS: usize = 1024;

/// The largest `time_limit`, in seconds: a day.
pub const TIME_LIMIT: f64 = 86_400.0;

/// Moves, and also full turns, that one guard makes within the time limit.
pub const GUARD_MOVES: f64 = 1e6;

/// Ticks that the observer takes to walk its path.
pub const OBSERVER_TICKS: f64 = 1e7;

/// The size of any number in a level or a plan.
pub const MAGNITUDE: f64 = 1e12;

/// The least value of a number that must be above zero, and the least size of a level.
pub const SMALLEST: f64 = 1e-9;

/// How far the bounds may lie from the origin, in level sizes.
/// Further out, the gaps between floating-point numbers come close to the level's epsilon.
pub const DISTANCE_FROM_ORIGIN: f64 = 1e8;

/// How far any point may lie outside the bounds, in level sizes.
pub const OVERHANG: f64 = 1e6;

/// The player's speed, in level sizes a second.
pub const PLAYER_SPEED: f64 = 1e4;

/// Rows in a plan's path, and also actions in a plan.
pub const PLAN_ROWS: usize = 100_000;
