//! The checks that need no geometry. They come first, so that nothing later meets a NaN or a huge input.

use rustc_hash::FxHashMap;

use super::expect::{check_expect, check_spot_areas};
use super::numbers::{Allowed, at_most, short};
use super::tangle::{check_crossings, check_length};
use crate::geometry::{Point, Rect};
use crate::level::error::key_path;
use crate::level::{
    ConeShape, EPSILON, GuardFile, Key, KeyPath, LevelError, LevelFile, ObserverFile, PatrolStep, PlayerFile,
    TrackRow, limits,
};

const FIELD_OF_VIEW: Allowed = Allowed { least: 0.0, most: 360.0 };

/// Checks every value in the file, and returns the extent of its bounds.
pub(in crate::level) fn check_values(file: &LevelFile) -> Result<Rect, LevelError> {
    not_newer(f64::from(file.format))?;
    if file.format == 0 {
        return Err(key_path!["format"].error("formats are numbered from 1", "write `format = 1`"));
    }
    check_counts(file)?;
    let extent = check_bounds(&file.bounds)?;
    let surroundings = Surroundings(extent.grown(limits::OVERHANG * extent.longer_side()));

    for (kind, shapes) in file.shape_lists() {
        for (index, shape) in shapes.iter().enumerate() {
            let path = || key_path![kind, index, "polygon"];
            enough_corners(&shape.polygon, path)?;
            surroundings.check_all(&shape.polygon, path)?;
            if let Some(name) = &shape.name {
                check_name(name, || key_path![kind, index, "name"])?;
            }
        }
    }
    file.expect.iter().try_for_each(|expect| check_expect(expect, surroundings))?;
    check_crossings(file, EPSILON * extent.longer_side())?;
    check_length(file, extent)?;
    file.expect.iter().try_for_each(check_spot_areas)?;
    let time_limit = Allowed { most: limits::TIME_LIMIT, ..Allowed::POSITIVE };
    time_limit.check(file.rules.time_limit, || key_path!["rules", "time_limit"])?;
    if let Some(player) = &file.player {
        check_player(player, surroundings, extent.longer_side())?;
    }
    if let Some(observer) = &file.observer {
        check_observer(observer, surroundings)?;
    }
    let mut names = FxHashMap::default();
    for (index, guard) in file.guard.iter().enumerate() {
        check_guard(index, guard, surroundings)?;
        if let Some(first) = names.insert(&guard.name, index) {
            let cause = format!("guard[{first}] is also called \"{}\"", guard.name);
            return Err(key_path!["guard", index, "name"].error(cause, "give each guard a name of its own"));
        }
    }
    Ok(extent)
}

pub(in crate::level) fn not_newer(format: f64) -> Result<(), LevelError> {
    if format > f64::from(limits::FORMAT) {
        let cause =
            format!("format {format} is newer than this Skulker, which reads format {}", limits::FORMAT);
        return Err(key_path!["format"].error(cause, "update Skulker"));
    }
    Ok(())
}

fn check_counts(file: &LevelFile) -> Result<(), LevelError> {
    let rows = file.guard.iter().flat_map(|guard| &guard.track).map(Vec::len).sum();
    at_most(limits::VERTICES, file.vertex_count(), "vertices", key_path![])?;
    at_most(limits::GUARDS, file.guard.len(), "guards", key_path!["guard", limits::GUARDS])?;
    at_most(limits::PATROL_STEPS, file.patrol_step_count(), "patrol steps", key_path![])?;
    at_most(limits::TRACK_ROWS, rows, "track rows", key_path![])
}

fn check_bounds(bounds: &[Point]) -> Result<Rect, LevelError> {
    enough_corners(bounds, || key_path!["bounds"])?;
    for (index, corner) in bounds.iter().enumerate() {
        check_coordinates(*corner, || key_path!["bounds", index])?;
    }
    let extent = Rect::around(bounds.iter().copied());
    let size = extent.longer_side();
    if size < limits::SMALLEST {
        return Err(key_path!["bounds"].error("the outline has no size", "spread its corners out"));
    }
    let distance = extent.min.abs().max(extent.max.abs()).max_element();
    if distance > limits::DISTANCE_FROM_ORIGIN * size {
        let cause = format!("the level is too small to compute with, {} from the origin", short(distance));
        return Err(key_path!["bounds"].error(cause, "move the level closer to the origin"));
    }
    Ok(extent)
}

fn check_player(player: &PlayerFile, surroundings: Surroundings, size: f64) -> Result<(), LevelError> {
    surroundings.check(player.start, || key_path!["player", "start"])?;
    surroundings.check(player.goal, || key_path!["player", "goal"])?;
    at_most(limits::VIA_POINTS, player.via.len(), "via points", key_path!["player", "via"])?;
    surroundings.check_all(&player.via, || key_path!["player", "via"])?;
    let speed = Allowed { most: limits::PLAYER_SPEED * size, ..Allowed::POSITIVE };
    speed.check(player.speed, || key_path!["player", "speed"])?;
    [
        ("goal_radius", player.goal_radius),
        ("carry_speed", player.carry_speed.unwrap_or_default()),
        ("radius", player.radius),
        ("reach", player.reach),
        ("takedown_time", player.takedown_time),
    ]
    .into_iter()
    .try_for_each(|(key, value)| Allowed::NOT_NEGATIVE.check(value, || key_path!["player", key]))
}

fn check_observer(observer: &ObserverFile, surroundings: Surroundings) -> Result<(), LevelError> {
    if observer.path.len() < 2 {
        return Err(
            key_path!["observer", "path"].error("a path needs at least 2 points", "add where it leads")
        );
    }
    surroundings.check_all(&observer.path, || key_path!["observer", "path"])?;
    let length: f64 = observer.path.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let step = Allowed { least: limits::SMALLEST.max(length / limits::OBSERVER_TICKS), ..Allowed::ANY };
    step.check(observer.step, || key_path!["observer", "step"])?;
    FIELD_OF_VIEW.check(observer.fov, || key_path!["observer", "fov"])?;
    Allowed::NOT_NEGATIVE.check(observer.range.unwrap_or_default(), || key_path!["observer", "range"])
}

fn check_guard(index: usize, guard: &GuardFile, surroundings: Surroundings) -> Result<(), LevelError> {
    check_name(&guard.name, || key_path!["guard", index, "name"])?;
    for (key, value, allowed) in [
        ("facing", guard.facing, Allowed::ANY),
        ("fov", guard.fov, FIELD_OF_VIEW),
        ("range", guard.range, Allowed::NOT_NEGATIVE),
        ("near", guard.near, Allowed::NOT_NEGATIVE),
        ("speed", guard.speed, Allowed::NOT_NEGATIVE),
        ("turn_speed", guard.turn_speed, Allowed::NOT_NEGATIVE),
    ] {
        allowed.check(value, || key_path!["guard", index, key])?;
    }
    if guard.cone == ConeShape::Triangle && guard.fov >= 180.0 {
        let cause = format!("a triangle cannot be {} degrees wide", guard.fov);
        return Err(
            key_path!["guard", index, "fov"].error(cause, "use a `fov` below 180, or the cone \"sector\"")
        );
    }
    if let Some(at) = guard.at {
        surroundings.check(at, || key_path!["guard", index, "at"])?;
    }
    for (number, step) in guard.patrol.iter().enumerate() {
        let path = |key| move || key_path!["guard", index, "patrol", number, key];
        match *step {
            PatrolStep::Go(point) => surroundings.check(point, path("go"))?,
            PatrolStep::Look(degrees) => Allowed::ANY.check(degrees, path("look"))?,
            PatrolStep::Wait(seconds) => Allowed::NOT_NEGATIVE.check(seconds, path("wait"))?,
        }
    }
    guard.track.as_ref().map_or(Ok(()), |track| check_track(index, track, surroundings))
}

fn check_track(index: usize, track: &[TrackRow], surroundings: Surroundings) -> Result<(), LevelError> {
    if track.first().is_none_or(|row| row.time != 0.0) {
        let fix = "begin with a row [0, x, y, facing]";
        return Err(key_path!["guard", index, "track", 0].error("a track must start at t = 0", fix));
    }
    for (number, row) in track.iter().enumerate() {
        let path = || key_path!["guard", index, "track", number];
        Allowed::ANY.check(row.time, path)?;
        Allowed::ANY.check(row.facing, path)?;
        surroundings.check(row.at, path)?;
        if let Some(before) = track[..number].last()
            && row.time <= before.time
            && row != before
        {
            let cause = format!("times must rise, but {} follows {}", short(row.time), short(before.time));
            return Err(path().error(cause, "give each row a later time than the row before it"));
        }
    }
    Ok(())
}

pub(super) fn check_name(name: &str, path: impl FnOnce() -> KeyPath) -> Result<(), LevelError> {
    let length = name.chars().count();
    if !(1..=limits::NAME_LENGTH).contains(&length) {
        let fix = format!("use 1 to {} characters", limits::NAME_LENGTH);
        return Err(path().error(format!("the name has {length} characters"), fix));
    }
    Ok(())
}

pub(super) fn enough_corners(polygon: &[Point], path: impl FnOnce() -> KeyPath) -> Result<(), LevelError> {
    if polygon.len() < 3 {
        let cause = format!("a polygon needs at least 3 points, and this has {}", polygon.len());
        return Err(path().error(cause, "add corners; draw a thin wall as a narrow rectangle"));
    }
    Ok(())
}

fn check_coordinates(point: Point, path: impl Fn() -> KeyPath) -> Result<(), LevelError> {
    Allowed::ANY.check(point.x, &path)?;
    Allowed::ANY.check(point.y, &path)
}

/// The area in which all of a level's points must lie.
#[derive(Clone, Copy)]
pub(super) struct Surroundings(Rect);

impl Surroundings {
    pub fn check(self, point: Point, path: impl Fn() -> KeyPath) -> Result<(), LevelError> {
        check_coordinates(point, &path)?;
        if !self.0.contains(point) {
            let cause =
                format!("the point is over {} times the level's size outside its bounds", limits::OVERHANG);
            return Err(path().error(cause, "move it closer, and use the same unit as in `bounds`"));
        }
        Ok(())
    }

    pub fn check_all(self, points: &[Point], list: impl Fn() -> KeyPath) -> Result<(), LevelError> {
        let path = |index| KeyPath([list().0, vec![Key::Index(index)]].concat());
        points.iter().enumerate().try_for_each(|(index, &point)| self.check(point, || path(index)))
    }
}
