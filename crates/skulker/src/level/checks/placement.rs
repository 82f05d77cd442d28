//! Checks that the player's points and the guards are not inside things.

use std::fmt;

use crate::geometry::{Point, Segment, Space, encloses};
use crate::level::error::key_path;
use crate::level::{Level, LevelError, LevelFile, Player, Shape};

pub(in crate::level) fn check_placement(level: &Level) -> Result<(), LevelError> {
    if let Some(player) = &level.player {
        check_player(level, player)?;
    }
    for (index, guard) in level.file.guard.iter().enumerate() {
        // A recording may well clip a corner; the guard is then blind for that moment.
        let (key, mut places) = match &guard.track {
            Some(track) => ("track", track.iter().map(|row| row.at).collect()),
            None => ("at", Vec::from_iter(guard.at)),
        };
        places.dedup();
        let is_shut_in = |&at: &Point| {
            !is_near(&level.air, at, level.epsilon) && !is_near(&level.ground, at, level.epsilon)
        };
        if places.iter().all(is_shut_in)
            && let Some(obstacle) = obstacle_at(&level.file, places[0]).filter(Obstacle::is_wall)
        {
            let cause = format!("guard \"{}\" is {obstacle}, where it could never see", guard.name);
            return Err(key_path!["guard", index, key]
                .error(cause, "move it into the open, or onto the wall's surface"));
        }
    }
    Ok(())
}

fn check_player(level: &Level, player: &Player) -> Result<(), LevelError> {
    const MOVE_IT: &str = "move it onto open ground";
    let place = |point| describe_place(&level.file, point);
    let is_in_range = |point| is_near(&level.ground, point, player.goal_radius + level.epsilon);

    if !level.ground.contains(player.start) {
        return Err(
            key_path!["player", "start"].error(format!("the start is {}", place(player.start)), MOVE_IT)
        );
    }
    if !level.ground.fits(Segment::new(player.start, player.start), player.radius) {
        let cause = format!("a player of radius {} overlaps something solid at the start", player.radius);
        return Err(
            key_path!["player", "start"].error(cause, "move the start further out, or reduce `radius`")
        );
    }
    let goal_is_in_wall = !is_near(&level.ground, player.goal, level.epsilon)
        && obstacle_at(&level.file, player.goal).is_some_and(|obstacle| obstacle.is_wall());
    if goal_is_in_wall || !is_in_range(player.goal) {
        return Err(key_path!["player", "goal"].error(format!("the goal is {}", place(player.goal)), MOVE_IT));
    }
    if let Some(index) = player.via.iter().position(|&point| !is_in_range(point)) {
        let cause = format!("the via point is {}", place(player.via[index]));
        return Err(
            key_path!["player", "via", index].error(cause, "move it to within `goal_radius` of open ground")
        );
    }
    Ok(())
}

/// The words that say why a point is not on open ground.
pub(crate) fn describe_place(file: &LevelFile, point: Point) -> String {
    obstacle_at(file, point).map_or("between shapes that touch".into(), |it| it.to_string())
}

fn is_near(space: &Space, point: Point, distance: f64) -> bool {
    space.contains(point) || space.open().touches_boundary(Segment::new(point, point), distance)
}

/// Something solid, shown as the words that say a point is in it.
pub(in crate::level) enum Obstacle<'a> {
    Outside,
    Shape { kind: &'static str, index: usize, shape: &'a Shape },
}

impl Obstacle<'_> {
    fn is_wall(&self) -> bool {
        matches!(self, Self::Outside | Self::Shape { kind: "wall", .. })
    }
}

impl fmt::Display for Obstacle<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Outside => formatter.write_str("outside the bounds"),
            Self::Shape { kind, index, shape } => match &shape.name {
                Some(name) => write!(formatter, "inside the {kind} \"{name}\""),
                None => write!(formatter, "inside {kind}[{index}]"),
            },
        }
    }
}

/// The solid thing that covers a point, walls before fences. It looks at every shape in turn.
pub(in crate::level) fn obstacle_at(file: &LevelFile, point: Point) -> Option<Obstacle<'_>> {
    if !encloses(&file.bounds, point) {
        return Some(Obstacle::Outside);
    }
    [("wall", &file.wall), ("fence", &file.fence)].into_iter().find_map(|(kind, shapes)| {
        let index = shapes.iter().position(|shape| encloses(&shape.polygon, point))?;
        Some(Obstacle::Shape { kind, index, shape: &shapes[index] })
    })
}
