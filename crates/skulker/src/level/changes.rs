//! What-if changes to a level, made before it is checked.

use super::error::key_path;
use super::text::suggestion;
use super::{LevelError, LevelFile, PlayerFile};
use crate::geometry::Point;

/// Changes that a user asks for without editing the level's file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// Where the player starts instead.
    pub start: Option<Point>,
    /// Where the player must end up instead.
    pub goal: Option<Point>,
    /// Names to leave out. Every shape and guard that has one of them goes.
    pub without: Vec<String>,
}

impl Changes {
    /// Changes the file. One with no player gets a default one, which needs both a start and a goal.
    pub fn apply(&self, file: &mut LevelFile) -> Result<(), LevelError> {
        self.move_player(file)?;
        if let Some(unknown) = self.without.iter().find(|name| !names(file).any(|known| known == *name)) {
            let fix = suggestion(unknown, names(file))
                .unwrap_or_else(|| "give the shape a `name` in the level".to_owned());
            return Err(key_path![].error(format!("no shape or guard is called \"{unknown}\""), fix));
        }
        file.guard.retain(|guard| !self.without.contains(&guard.name));
        for shapes in [&mut file.wall, &mut file.fence, &mut file.screen, &mut file.cover, &mut file.stash] {
            shapes.retain(|shape| shape.name.as_ref().is_none_or(|name| !self.without.contains(name)));
        }
        Ok(())
    }

    fn move_player(&self, file: &mut LevelFile) -> Result<(), LevelError> {
        match (&mut file.player, self.start, self.goal) {
            (Some(player), start, goal) => {
                player.start = start.unwrap_or(player.start);
                player.goal = goal.unwrap_or(player.goal);
            }
            (None, Some(start), Some(goal)) => file.player = Some(PlayerFile::new(start, goal)),
            (None, None, None) => {}
            (None, ..) => {
                return Err(key_path![].error("the level has no player", "give both a start and a goal"));
            }
        }
        Ok(())
    }
}

fn names(file: &LevelFile) -> impl Iterator<Item = &str> {
    let shapes = file.shape_lists().into_iter().flat_map(|(_, shapes)| shapes);
    file.guard.iter().map(|guard| guard.name.as_str()).chain(shapes.filter_map(|shape| shape.name.as_deref()))
}
