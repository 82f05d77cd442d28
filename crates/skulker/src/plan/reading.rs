//! Reads a plan from JSON.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Plan;
use crate::level::checks::{Allowed, at_most};
use crate::level::error::key_path;
use crate::level::text::{Misfit, Source};
use crate::level::{LevelError, limits};

const FORM: &str = r#"give what `skulker solve --json` prints, or {"path": [[t, x, y], ...], "actions": [{"t": 1, "kind": "takedown", "guard": "A"}, ...]}"#;

/// The object that `solve` prints, or else a bare plan, of which this takes nothing.
#[derive(Deserialize)]
#[serde(expecting = "a plan")]
struct Answer {
    status: Option<IgnoredAny>,
    plan: Option<Plan>,
}

impl Plan {
    /// Reads what `skulker solve --json` prints, or a bare plan. Numbers come back exactly as they were written.
    ///
    /// Only the form is checked here. Whether times rise and guards exist is for the rules to judge.
    pub fn from_json(text: &str) -> Result<Self, LevelError> {
        let source = Source::Json(text);
        let explain = |misfit| match misfit {
            Misfit::Unreadable(error) => error,
            Misfit::Value { path, message } => source.locate(path.error(message, FORM)),
        };
        match source.read().map_err(explain)? {
            Answer { plan: Some(plan), .. } => plan.checked().map_err(|mut error| {
                error.path.0.insert(0, "plan".into());
                source.locate(error)
            }),
            Answer { status: Some(_), .. } => {
                let fix = "only a level that was solved has a plan; solve it again";
                Err(source.locate(key_path!["status"].error("this answer holds no plan", fix)))
            }
            _ => source.read::<Self>().map_err(explain)?.checked().map_err(|error| source.locate(error)),
        }
    }

    fn checked(self) -> Result<Self, LevelError> {
        if self.path.is_empty() {
            return Err(
                key_path!["path"].error("the path is empty", "begin it with [0, x, y] at the player's start")
            );
        }
        at_most(limits::PLAN_ROWS, self.path.len(), "rows", key_path!["path"])?;
        at_most(limits::PLAN_ROWS, self.actions.len(), "actions", key_path!["actions"])?;
        for (index, waypoint) in self.path.iter().enumerate() {
            for number in [waypoint.time, waypoint.at.x, waypoint.at.y] {
                Allowed::ANY.check(number, || key_path!["path", index])?;
            }
        }
        for (index, action) in self.actions.iter().enumerate() {
            Allowed::ANY.check(action.time, || key_path!["actions", index, "t"])?;
        }
        Ok(self)
    }
}
