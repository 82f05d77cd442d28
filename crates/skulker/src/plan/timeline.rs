//! A plan told as the few events that a person needs in order to follow it.

use super::{ActionKind, Plan};
use crate::geometry::Point;
use crate::level::Level;

/// A pause of fewer seconds is left out of the timeline.
const NOTABLE_WAIT: f64 = 0.25;

/// A time for which the player stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wait {
    /// When the player stops.
    pub start: f64,
    /// When the player moves on.
    pub end: f64,
    /// Where.
    pub at: Point,
}

/// One line of a timeline.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// When it happens or begins.
    pub time: f64,
    /// Where the player is.
    pub at: Point,
    /// What happens.
    pub kind: EventKind,
}

/// What happens in an [`Event`].
#[derive(Clone, Debug, PartialEq)]
pub enum EventKind {
    /// The plan begins.
    Start,
    /// The player stands still by choice.
    Wait {
        /// For how long.
        seconds: f64,
    },
    /// The player takes a guard down.
    Takedown {
        /// The guard's name.
        guard: String,
    },
    /// The player puts a body down.
    Drop {
        /// The guard's name.
        guard: String,
        /// Whether the spot is in a stash.
        stashed: bool,
    },
    /// The player reaches a via point.
    Via {
        /// Which one, from 0.
        index: usize,
    },
    /// The plan ends.
    Arrive,
}

impl Plan {
    /// The times for which the player stays within `tolerance` of one spot, take-downs included.
    pub fn waits(&self, tolerance: f64) -> Vec<Wait> {
        let mut waits: Vec<Wait> = Vec::new();
        for pair in self.path.windows(2).filter(|pair| pair[0].at.distance(pair[1].at) <= tolerance) {
            match waits.last_mut() {
                Some(wait) if wait.end == pair[0].time => wait.end = pair[1].time,
                _ => waits.push(Wait { start: pair[0].time, end: pair[1].time, at: pair[0].at }),
            }
        }
        waits
    }

    /// The start, actions, via points, notable waits and arrival, in order of time.
    pub fn timeline(&self, level: &Level) -> Vec<Event> {
        let event = |time, kind| Event { time, at: self.position_at(time), kind };
        let mut events = vec![event(0.0, EventKind::Start)];

        for action in &self.actions {
            let (guard, at) = (action.guard.clone(), self.position_at(action.time));
            let kind = match action.kind {
                ActionKind::Takedown => EventKind::Takedown { guard },
                ActionKind::Drop => EventKind::Drop { guard, stashed: level.is_in_stash(at) },
            };
            events.push(event(action.time, kind));
        }
        if let Some(player) = &level.player {
            let mut since = 0.0;
            for (index, &point) in player.via.iter().enumerate() {
                let Some(time) = self.first_within(point, player.goal_radius + level.epsilon, since) else {
                    break;
                };
                events.push(event(time, EventKind::Via { index }));
                since = time;
            }
        }
        let waits = self.chosen_waits(level).into_iter().filter(|wait| wait.end - wait.start >= NOTABLE_WAIT);
        events
            .extend(waits.map(|wait| event(wait.start, EventKind::Wait { seconds: wait.end - wait.start })));
        events.push(event(self.arrival(), EventKind::Arrive));
        events.sort_by(|a, b| a.time.total_cmp(&b.time));
        events
    }

    /// The waits, cut at each action, and without the time for which a take-down holds the player.
    fn chosen_waits(&self, level: &Level) -> Vec<Wait> {
        let takedown_time = level.player.as_ref().map_or(0.0, |player| player.takedown_time);
        let mut actions = self.actions.iter().peekable();
        let (mut pieces, mut free_at) = (Vec::new(), 0.0_f64);
        for wait in self.waits(level.epsilon) {
            while let Some(action) = actions.next_if(|action| action.time <= wait.end) {
                pieces.push(Wait { start: wait.start.max(free_at), end: action.time, ..wait });
                free_at = action.time + if action.kind == ActionKind::Takedown { takedown_time } else { 0.0 };
            }
            pieces.push(Wait { start: wait.start.max(free_at), ..wait });
        }
        pieces
    }
}
