//! A plan in words.

use super::{Units, count};
use crate::plan::{Event, EventKind, Plan};

/// How many guards a plan takes down: `2 take-downs`.
pub fn takedown_count(plan: &Plan) -> String {
    count(plan.takedowns().count(), "take-down")
}

/// One line of a timeline, without its time: `take down Ada at (3.0, 4.5)`.
pub fn event(event: &Event, units: Units) -> String {
    let what = match &event.kind {
        EventKind::Start => "start".to_owned(),
        EventKind::Wait { seconds } => format!("wait {seconds:.1} s"),
        EventKind::Takedown { guard } => format!("take down {guard}"),
        EventKind::Drop { guard, stashed: true } => format!("stash {guard}"),
        EventKind::Drop { guard, stashed: false } => format!("drop {guard}"),
        EventKind::Via { index } => format!("reach via point {}", index + 1),
        EventKind::Arrive => "arrive".to_owned(),
    };
    format!("{what} at {}", units.point(event.at))
}
