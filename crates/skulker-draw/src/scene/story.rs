//! Reads a plan against its level: who falls when, what is carried, and where the player waits.

use std::collections::BTreeMap;

use skulker::geometry::Point;
use skulker::level::{Bodies, Guard, Level, limits};
use skulker::plan::{EventKind, Plan, Wait};

/// More waits than this would bury the map, so only the longest are kept.
const MOST_WAITS: usize = 200;

/// The parts of a plan that can be drawn.
pub struct Story<'a> {
    /// Its path is never empty and rises in time.
    pub plan: Plan,
    /// In the order in which they happen.
    pub falls: Vec<Fall<'a>>,
    /// The waits that the plan's timeline tells of, longest first.
    pub waits: Vec<Wait>,
    pub leaves_bodies: bool,
}

/// A take-down, and what becomes of the body.
pub struct Fall<'a> {
    pub guard: &'a Guard,
    pub time: f64,
    pub dropped: Option<Dropped>,
}

#[derive(Clone, Copy)]
pub struct Dropped {
    pub time: f64,
    pub at: Point,
    pub stashed: bool,
}

impl<'a> Story<'a> {
    /// Keeps each known guard's first take-down and the first drop after it. `None` if there is no path.
    pub fn new(level: &'a Level, plan: &Plan) -> Option<Self> {
        let plan = tidied(plan)?;
        let mut standing: BTreeMap<&str, &Guard> =
            level.guards.iter().map(|guard| (guard.name.as_str(), guard)).collect();
        let (mut falls, mut waits) = (Vec::<Fall>::new(), Vec::new());
        for event in plan.timeline(level) {
            let (time, at) = (event.time, event.at);
            match event.kind {
                EventKind::Takedown { guard } => {
                    falls.extend(standing.remove(guard.as_str()).map(|guard| Fall {
                        guard,
                        time,
                        dropped: None,
                    }));
                }
                EventKind::Drop { guard, stashed } => {
                    if let Some(fall) = falls.iter_mut().rfind(|fall| fall.guard.name == guard) {
                        fall.dropped.get_or_insert(Dropped { time, at, stashed });
                    }
                }
                EventKind::Wait { seconds } => waits.push(Wait { start: time, end: time + seconds, at }),
                EventKind::Start | EventKind::Via { .. } | EventKind::Arrive => {}
            }
        }
        waits.sort_by(|a, b| (b.end - b.start).total_cmp(&(a.end - a.start)));
        waits.truncate(MOST_WAITS);
        Some(Self { plan, falls, waits, leaves_bodies: level.rules.bodies != Bodies::Vanish })
    }

    pub fn fall_of(&self, guard: &Guard) -> Option<&Fall<'a>> {
        self.falls.iter().find(|fall| fall.guard.name == guard.name)
    }

    /// The player's path between two times, or nothing if `until` is not the later.
    pub fn path_between(&self, from: f64, until: f64) -> Vec<Point> {
        if until <= from {
            return Vec::new();
        }
        let between =
            self.plan.path.iter().filter(|row| from < row.time && row.time < until).map(|row| row.at);
        let mut points = vec![self.plan.position_at(from)];
        points.extend(between.chain([self.plan.position_at(until)]));
        points.dedup();
        points
    }
}

/// Whether a file could hold this number. NaN fails too.
pub fn is_in_range(number: f64) -> bool {
    number.abs() <= limits::MAGNITUDE
}

/// A plan made in code has been through no checks.
fn tidied(plan: &Plan) -> Option<Plan> {
    let mut plan = plan.clone();
    plan.path.retain(|row| [row.time, row.at.x, row.at.y].into_iter().all(is_in_range));
    plan.path.dedup_by(|row, kept| row.time <= kept.time);
    plan.actions.retain(|action| is_in_range(action.time));
    plan.actions.sort_by(|a, b| a.time.total_cmp(&b.time));
    (!plan.path.is_empty()).then_some(plan)
}
