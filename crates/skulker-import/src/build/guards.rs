//! Makes guards of the nodes that stand for them.

use std::collections::{BTreeMap, BTreeSet};

use skulker::geometry::{Point, Segment, bearing};
use skulker::level::{GuardFile, Level, limits};

use super::patrol::Round;
use super::precision::Precision;
use super::route::Route;
use super::{Builder, short_name};
use crate::Role;
use crate::error::{ImportError, Result};
use crate::mapping::keys::GUARD;
use crate::sketch::NodeId;

impl<'a> Builder<'a> {
    pub(super) fn guards(&mut self) -> Result<Vec<GuardFile>> {
        let actors = self.actors(Role::Guard);
        // Each guard may bring a line along, which looks like one more guard until then.
        if actors.iter().map(|&id| self.sketch.nodes[id].offsets().len()).sum::<usize>() > 2 * limits::GUARDS
        {
            return Err(ImportError::past_limit("the level has more guards", limits::GUARDS));
        }
        let routes = actors.iter().map(|&id| Ok((id, self.route_of(id)?))).collect::<Result<Vec<_>>>()?;
        let lines_of_others: BTreeSet<NodeId> = routes
            .iter()
            .filter_map(|&(id, route)| match route {
                Some(Route::Figure(line, _)) if line != id => Some(line),
                _ => None,
            })
            .collect();
        let mut guards: Vec<GuardFile> = Vec::new();
        let (mut rows, mut given, mut last_numbers) = (0, BTreeSet::new(), BTreeMap::new());
        for (id, route) in routes.into_iter().filter(|(id, _)| !lines_of_others.contains(id)) {
            let label = short_name(self.sketch.label(id));
            for at in self.places(id, Role::Guard) {
                let (mut name, number) = (label.clone(), last_numbers.entry(label.clone()).or_insert(1));
                while !given.insert(name.clone()) {
                    *number += 1;
                    name = format!("{label} {number}");
                }
                let guard = self.guard(id, name, at, route)?;
                rows += guard.patrol.len() + guard.track.as_ref().map_or(0, Vec::len);
                if rows > limits::TRACK_ROWS {
                    return Err(ImportError::past_limit("the patrols have more steps", limits::PATROL_STEPS));
                }
                guards.push(guard);
            }
        }
        Ok(guards)
    }

    /// Where an actor is: several places if it is a kind of tile.
    pub(super) fn places(&mut self, id: NodeId, role: Role) -> Vec<Point> {
        let node = &self.sketch.nodes[id];
        let Some(anchor) = node.anchor else {
            self.remark("Left out for having no position", self.sketch.label(id));
            return Vec::new();
        };
        self.take(id, role);
        node.offsets().iter().map(|&offset| self.precision.point(anchor + offset)).collect()
    }

    fn guard(&mut self, id: NodeId, name: String, at: Point, route: Option<Route<'a>>) -> Result<GuardFile> {
        let line = route.and_then(|route| if let Route::Figure(line, _) = route { Some(line) } else { None });
        let sources = self.properties_of(&Vec::from_iter([id].into_iter().chain(line)));
        let mut settings = self.settings(&GUARD, &sources, &name)?;
        self.remark_on_unused(&GUARD, &self.sketch.nodes[id].properties);
        let [is_loop, is_straight, turns_while_walking, is_local] =
            ["loop", "straight", "turns_while_walking", "local_cone"]
                .map(|key| settings.take(key) == Some(true));
        let wait: f64 = settings.take("wait").unwrap_or(0.0);
        let range_scale: f64 = settings.take("range_scale").unwrap_or(1.0);
        let facing = settings.number("facing");
        settings.set("name", name);
        let mut guard: GuardFile = settings.into_table()?;

        let pose = self.sketch.nodes[id].pose;
        let [ahead_x, ahead_y, ..] = pose.as_coeffs();
        let ahead = bearing(Point::new(ahead_x, ahead_y)).to_degrees();
        let look =
            |heading: f64| if is_local { ahead + heading * pose.determinant().signum() } else { heading };
        let size = if is_local { pose.determinant().abs().sqrt() } else { 1.0 };
        guard.range = self.precision.number(guard.range * range_scale * size);
        guard.near = self.precision.number(guard.near * size);

        let stops = route.map(|route| self.stops(route, at, is_straight)).transpose()?.unwrap_or_default();
        guard.at = Some(stops.first().map_or(at, |stop| stop.at));
        if stops.len() < 2 || guard.speed == 0.0 {
            guard.facing = Precision::MILLIONTHS.number(facing.map_or(ahead, look));
            return Ok(guard);
        }
        if [wait, guard.speed, guard.turn_speed].iter().any(|&number| number < 0.0) {
            let cause = format!("guard \"{}\" has a `wait`, `speed` or `turn_speed` below 0", guard.name);
            return Err(ImportError::new(cause, "correct it in the editor or the mapping"));
        }
        let round = Round::new(stops, wait, is_loop, guard.repeat);
        if turns_while_walking {
            guard.track = Some(round.track(&guard, self.precision, look));
            guard.at = None;
        } else {
            guard.facing = facing.unwrap_or_else(|| round.first_facing(guard.repeat));
            guard.patrol = round.steps();
        }
        Ok(guard)
    }

    /// A track goes through what a game's guard would bump into.
    pub(super) fn remark_on_blocked_tracks(&mut self, level: &Level) {
        for guard in &level.file.guard {
            let mut legs = guard.track.iter().flat_map(|track| track.windows(2));
            if legs.any(|leg| !level.ground.is_clear(Segment::new(leg[0].at, leg[1].at))) {
                self.remark("Guards that keep to their lines through something solid", &guard.name);
            }
        }
    }
}
