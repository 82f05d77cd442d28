//! Why a plan loses.

use std::fmt;

use serde::Serialize;
use serde::ser::Serializer;

use crate::geometry::Point;

/// The first rule that a plan breaks, with when and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Violation {
    /// When the rule is broken.
    pub time: f64,
    /// Where the player is then, or the body that is seen.
    pub at: Point,
    /// What is wrong.
    pub rule: BrokenRule,
}

/// A rule of play, as broken. `guard` names who sees or who is acted on.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's message describes it")]
#[non_exhaustive]
pub enum BrokenRule {
    #[error("the path's numbers must be finite, and its times must start at 0 and rise")]
    MalformedPath,
    #[error("the path does not begin at the start")]
    MissesStart,
    #[error("the path does not end at the goal")]
    MissesGoal,
    #[error("the path ends without passing via point {number} in its turn")]
    MissesVia { number: usize },
    #[error("the time limit runs out")]
    OutOfTime,
    #[error("the player runs into something solid")]
    HitsSolid,
    #[error("the player moves at {speed:.4} a second, where the limit is {limit}")]
    TooFast { speed: f64, limit: f64 },
    #[error("the player moves, acts or finishes while still taking down {guard}")]
    StillRooted { guard: String },
    #[error("{guard} sees the player")]
    Seen { guard: String },
    #[error("{guard} sees the body of {victim}")]
    BodySeen { guard: String, victim: String },
    #[error("{guard} sees {victim} go down")]
    Witnessed { guard: String, victim: String },
    #[error("an action on {guard} is out of order, or outside the path's time")]
    MistimedAction { guard: String },
    #[error("the level has no guard called \"{guard}\"")]
    UnknownGuard { guard: String },
    #[error("{guard} is taken down, but take-downs are forbidden")]
    TakedownsForbidden { guard: String },
    #[error("{guard} is taken down, but is invulnerable")]
    Invulnerable { guard: String },
    #[error("{guard} is taken down a second time")]
    AlreadyDown { guard: String },
    #[error("{guard} is out of reach")]
    OutOfReach { guard: String },
    #[error("{guard} is taken down through something solid")]
    Obstructed { guard: String },
    #[error("the player takes someone down or finishes while carrying {guard}")]
    StillCarrying { guard: String },
    #[error("the player drops {guard} without carrying that body")]
    NotCarrying { guard: String },
    #[error("the body of {guard} is dropped outside a stash")]
    DroppedOutsideStash { guard: String },
    #[error("the plan ends with {guard} standing, but take-downs are required")]
    LeftStanding { guard: String },
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "At {:.3} s, at ({:.3}, {:.3}), {}.", self.time, self.at.x, self.at.y, self.rule)
    }
}

impl Serialize for Violation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Flat<'a> {
            #[serde(flatten)]
            rule: &'a BrokenRule,
            t: f64,
            at: [f64; 2],
            message: String,
        }
        Flat { rule: &self.rule, t: self.time, at: self.at.into(), message: self.to_string() }
            .serialize(serializer)
    }
}
