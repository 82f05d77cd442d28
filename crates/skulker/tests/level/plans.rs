//! Reading plans, and telling them as timelines.

use skulker::geometry::Point;
use skulker::plan::{EventKind, Plan};

use crate::{blame, block, room};

fn walk() -> Plan {
    Plan::from_json(r#"{"path": [[0, 1, 1], [2, 5, 1], [3, 5, 1], [5, 1, 1]]}"#).unwrap()
}

#[test]
fn a_plan_is_read_bare_or_as_solve_prints_it() {
    let answer =
        format!(r#"{{"status": "solved", "extra": 1, "plan": {}}}"#, serde_json::to_string(&walk()).unwrap());
    assert_eq!(Plan::from_json(&answer).unwrap(), walk());
}

#[test]
fn a_file_that_is_no_plan_is_refused_with_the_reason() {
    for (text, message, culprit) in [
        (r#"{"status": "impossible"}"#, "status: this answer holds no plan", "\"impossible\""),
        (r#"{"plan": {"path": []}}"#, "plan.path: the path is empty", "[]"),
        (r#"{"path": [[0, 1]]}"#, "path[0]: [t, x, y] takes 3 numbers, not 2", "[0, 1]"),
        (r#"{"path": [[0, 1, 1e300]]}"#, "path[0]: 1e300 is too large", "[0, 1, 1e300]"),
        (r#"{"actions": []}"#, "missing key `path`", ""),
    ] {
        let (error, text) = blame(text, Plan::from_json);
        assert_eq!((error.to_string().as_str(), text.as_str()), (message, culprit));
    }
}

#[test]
fn the_player_moves_evenly_and_stays_at_the_ends() {
    let places = [-1.0, 0.5, 2.5, 4.0, 9.0].map(|time| walk().position_at(time).x);
    assert_eq!(places, [1.0, 2.0, 5.0, 3.0, 1.0]);
    assert_eq!(walk().arrival(), 5.0);
}

#[test]
fn the_first_approach_to_a_point_is_found_between_waypoints() {
    let near = |x, y, distance, since| walk().first_within(Point::new(x, y), distance, since);
    assert_eq!(near(3.0, 1.75, 1.25, 0.0), Some(0.5));
    assert_eq!(near(3.0, 1.75, 1.25, 1.0), Some(1.0));
    assert_eq!(near(3.0, 1.75, 1.25, 2.0), Some(3.5));
    assert_eq!(near(5.0, 1.0, 0.0, 0.0), Some(2.0));
    assert_eq!(near(7.0, 1.0, 1.0, 0.0), None);
}

#[test]
fn a_timeline_tells_waits_apart_from_the_time_that_a_takedown_costs() {
    let player =
        "[player]\nstart = [1, 1]\nvia = [[9, 1]]\ngoal = [13, 1]\ngoal_radius = 1\ntakedown_time = 2\n";
    let level = room(&(player.to_owned() + &block("stash", [6.0, 0.0, 8.0, 2.0])));
    let plan = Plan::from_json(
        r#"{"path": [[0, 1, 1], [2, 5, 1], [3, 5, 1], [8, 5, 1], [10, 7, 1], [10.125, 7, 1], [13.125, 13, 1]],
            "actions": [{"t": 5, "kind": "takedown", "guard": "A"}, {"t": 10, "kind": "drop", "guard": "A"}]}"#,
    );
    let timeline = plan.unwrap().timeline(&level);
    let told: Vec<_> =
        timeline.into_iter().map(|event| ((event.time * 1e3).round() / 1e3, event.kind)).collect();
    assert_eq!(
        told,
        [
            (0.0, EventKind::Start),
            (2.0, EventKind::Wait { seconds: 3.0 }),
            (5.0, EventKind::Takedown { guard: "A".into() }),
            (7.0, EventKind::Wait { seconds: 1.0 }),
            (10.0, EventKind::Drop { guard: "A".into(), stashed: true }),
            (10.625, EventKind::Via { index: 0 }),
            (13.125, EventKind::Arrive),
        ]
    );
}
