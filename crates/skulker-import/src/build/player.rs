//! The player, the observer and the rules.

use serde_json::json;
use skulker::geometry::Point;
use skulker::level::{Changes, ObserverFile, PlayerFile, Rules, limits};

use super::Builder;
use crate::Role;
use crate::error::{ImportError, Result};
use crate::mapping::keys::{OBSERVER, PLAYER, RULES};
use crate::sketch::NodeId;

impl Builder<'_> {
    /// The start and goal that the user asks for come first, then the file's, then the mapping's.
    pub(super) fn player(&mut self, changes: &Changes) -> Result<Option<PlayerFile>> {
        let start = self.first_place(Role::Start, changes.start.is_some());
        let goal = self.first_place(Role::Goal, changes.goal.is_some());
        let ends =
            [("start", changes.start, start), ("goal", changes.goal, goal)].map(|(key, asked, found)| {
                let point = asked.or(found.map(|(_, at)| at)).map(|point| json!(point.to_array()));
                (key, point.or_else(|| self.mapping.value(PLAYER.name, key).cloned()))
            });
        let missing: Vec<_> = ends.iter().filter(|(_, point)| point.is_none()).map(|(key, _)| *key).collect();
        if !missing.is_empty() {
            let (what, flags) = (missing.join(" or "), missing.join(" and --"));
            self.notes.push(format!("There is no {what}, so the level has no player. Give --{flags}."));
            return Ok(None);
        }
        let marks: Vec<NodeId> = [start, goal].into_iter().flatten().map(|(id, _)| id).collect();
        marks.iter().for_each(|&id| self.remark_on_unused(&PLAYER, &self.sketch.nodes[id].properties));
        let mut settings = self.settings(&PLAYER, &self.properties_of(&marks), "the player")?;
        ends.into_iter().for_each(|(key, point)| settings.set(key, point));
        let mut player: PlayerFile = settings.into_table()?;
        for id in self.actors(Role::Via) {
            for at in self.places(id, Role::Via) {
                player.via.extend(self.path_from(id, at)?);
                if player.via.len() > limits::VIA_POINTS {
                    return Err(ImportError::past_limit("the level has more via points", limits::VIA_POINTS));
                }
            }
        }
        Ok(Some(player))
    }

    fn first_place(&mut self, role: Role, is_replaced: bool) -> Option<(NodeId, Point)> {
        let mut places = Vec::new();
        for id in self.actors(role) {
            places.extend(self.places(id, role).into_iter().map(|at| (id, at)));
        }
        let &(id, at) = places.first()?;
        if places.len() > 1 && !is_replaced {
            let (count, role, label) = (places.len(), role.name(), self.sketch.label(id));
            self.notes.push(format!(
                "Of {count} {role}s the first was taken, \"{label}\" at {},{}. Choose another with --{role}.",
                at.x, at.y
            ));
        }
        Some((id, at))
    }

    /// The points of a node's line, or else just its place.
    fn path_from(&mut self, id: NodeId, at: Point) -> Result<Vec<Point>> {
        let Some(route) = self.route_of(id)? else { return Ok(vec![at]) };
        Ok(self.stops(route, at, false)?.iter().map(|stop| stop.at).collect())
    }

    pub(super) fn observer(&mut self) -> Result<Option<ObserverFile>> {
        let actors = self.actors(Role::Observer);
        let Some(&id) = actors.first() else { return Ok(None) };
        let Some(&at) = self.places(id, Role::Observer).first() else { return Ok(None) };
        let label = self.sketch.label(id);
        let path = self.path_from(id, at)?;
        if path.len() < 2 {
            let cause = format!("the observer \"{label}\" has no path");
            return Err(ImportError::new(cause, "draw the observer as a line"));
        }
        if actors.iter().any(|&other| !self.used[other]) {
            self.notes.push(format!("Of several observers the first was taken, \"{label}\"."));
        }
        self.remark_on_unused(&OBSERVER, &self.sketch.nodes[id].properties);
        let mut settings = self.settings(&OBSERVER, &self.properties_of(&[id]), label)?;
        settings.set("path", json!(path.iter().map(Point::to_array).collect::<Vec<_>>()));
        settings.into_table().map(Some)
    }

    pub(super) fn rules(&mut self) -> Result<Rules> {
        self.remark_on_unused(&RULES, &self.sketch.properties);
        self.settings(&RULES, &[&self.sketch.properties], "the map")?.into_table()
    }
}
