//! Guards, their routes and their keys.

use skulker::level::{Guard, Level};
use skulker_import::level_to_toml;

use crate::{assert_refused, assert_says, at, import_tmx, tmx, try_import};

const ELL: &str = r#"points="0,0 40,0 40,30"/>"#;

/// A guard from (10, 10) who walks 10 a second, and turns in next to no time unless `keys` say otherwise.
fn walker(shape: &str, keys: &str) -> Guard {
    let body =
        format!(r#"<objectgroup name="guards"><object x="10" y="10"><{shape} {ELL}</object></objectgroup>"#);
    let turning = if keys.contains("turn_speed") { "" } else { "turn_speed = 1e9" };
    let file = import_tmx(&body, &format!("[guard]\nspeed = 10\n{turning}\n{keys}")).level.file;
    Level::from_toml(&level_to_toml(&file)).unwrap().guards.remove(0)
}

#[track_caller]
fn assert_pose(guard: &Guard, time: f64, (x, y, degrees): (i32, i32, i32)) {
    let pose = guard.motion.pose_at(time);
    let turn = (pose.facing.to_degrees() - f64::from(degrees) + 180.0).rem_euclid(360.0) - 180.0;
    assert!(pose.at.distance(at(x, y)) < 1e-3 && turn.abs() < 1e-3, "at {time}: {pose:?}");
}

#[test]
fn a_polyline_is_walked_back_and_forth_and_a_polygon_round() {
    let period = |shape, keys| walker(shape, keys).motion.period().map(f64::round);
    assert_eq!(period("polyline", ""), Some(14.0));
    assert_eq!(period("polygon", ""), Some(12.0));
    assert_eq!(period("polyline", "loop = true"), Some(12.0));
    assert_eq!(period("polyline", "wait = 2"), Some(22.0));
    assert_eq!(period("polyline", "repeat = false"), None);
    assert_pose(&walker("polyline", ""), 5.0, (50, 20, 90));
    assert_pose(&walker("polyline", ""), 8.0, (50, 30, -90));
}

#[test]
fn a_guard_may_turn_as_it_walks_and_holds_its_facing_as_it_waits() {
    let guard = walker("polyline", "turns_while_walking = true\nturn_speed = 90\nwait = 1");
    assert_eq!(guard.motion.period(), Some(18.0));
    for round in [0.0, 18.0] {
        assert_pose(&guard, round + 0.5, (10, 10, 180));
        assert_pose(&guard, round + 2.0, (20, 10, 270));
        assert_pose(&guard, round + 5.5, (50, 10, 0));
        assert_pose(&guard, round + 6.5, (50, 15, 45));
    }
}

fn linked(property: &str) -> String {
    format!(
        r#"<objectgroup name="Guards"><properties><property name="fov" type="int" value="30"/></properties>
           <object id="1" name="Ann" x="90" y="90"><point/><properties>{property}</properties></object>
           <object id="2" name="Beat" x="10" y="10"><polyline {ELL}</object></objectgroup>"#
    )
}

#[test]
fn a_line_that_a_guard_refers_to_is_its_route_and_no_second_guard() {
    for property in [
        r#"<property name="patrol" type="object" value="2"/>"#,
        r#"<property name="Patrol" value="Beat"/>"#,
        r#"<property name="Ai" type="class"><properties><property name="0" type="object" value="2"/></properties></property>"#,
    ] {
        let guards = import_tmx(&linked(property), "").level.file.guard;
        let keys: Vec<_> =
            guards.iter().map(|it| (it.name.as_str(), it.at, it.fov, it.patrol.len())).collect();
        assert_eq!(keys, [("Ann", Some(at(10, 10)), 30.0, 4)]);
    }
}

#[test]
fn a_faulty_property_is_never_passed_over() {
    let import = |property| try_import(&[("map.tmx", &tmx(&linked(property)))], "");
    assert_refused(import(r#"<property name="patrol" type="object" value="9"/>"#), "does not lead to a line");
    assert_refused(import(r#"<property name="range" value="far"/>"#), "`range` of \"Ann\" is not a number");
    assert_says(&import(r#"<property name="rnage" type="int" value="3"/>"#).unwrap(), "not used: rnage");
}

#[test]
fn via_points_and_an_observer_are_taken() {
    let body = format!(
        r#"<objectgroup><object name="start" x="1" y="1"/><object name="goal" x="9" y="9"/><object name="Via 1" x="5" y="1"/>
           <object name="Observer" x="10" y="10"><polyline {ELL}</object></objectgroup>"#
    );
    let file = import_tmx(&body, "").level.file;
    assert_eq!(file.player.unwrap().via, [at(5, 1)]);
    let observer = file.observer.unwrap();
    assert_eq!((observer.path, observer.step), (vec![at(10, 10), at(50, 10), at(50, 40)], 2.5));
}

#[test]
fn a_corner_in_a_wall_is_refused_by_its_place() {
    let wall =
        r#"<objectgroup name="wall"><object name="Shed" x="45" y="35" width="9" height="9"/></objectgroup>"#;
    let result = try_import(&[("map.tmx", &tmx(&(linked("") + wall)))], "");
    assert_refused(
        result,
        r#"at 50,40: guard "Beat" cannot reach this point: the point is inside the wall "Shed""#,
    );
}
