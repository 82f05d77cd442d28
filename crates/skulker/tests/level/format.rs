//! Keys, defaults, and the two languages.

use std::f64::consts::{FRAC_PI_4, PI};

use serde_json::json;
use skulker::geometry::{ConeEnd, Point, Segment};
use skulker::level::{Bodies, Level, STARTER, Takedowns, schema};

use crate::{block, guard, room};

#[test]
fn keys_that_are_left_out_take_their_defaults() {
    let tables = "[player]\nstart = [1, 1]\ngoal = [9, 1]\n[observer]\npath = [[1, 1], [5, 1]]\nstep = 0.5\n";
    let level = room(&(tables.to_owned() + &guard("at = [5, 5]")));
    let player = level.require_player().unwrap();
    assert_eq!((player.speed, player.carry_speed, player.reach), (3.0, 1.5, 1.0));
    assert_eq!((player.goal_radius, player.radius, player.takedown_time), (0.0, 0.0, 0.0));
    assert_eq!((level.rules.takedowns, level.rules.bodies), (Takedowns::Allowed, Bodies::Vanish));
    assert_eq!((level.rules.witnesses, level.rules.time_limit), (true, 600.0));
    let (cone, written) = (level.guards[0].cone, &level.file.guard[0]);
    assert_eq!((cone.half_angle, cone.range, cone.near, cone.end), (FRAC_PI_4, 10.0, 0.0, ConeEnd::Sector));
    assert_eq!((written.facing, written.speed, written.turn_speed), (0.0, 1.5, 180.0));
    assert!(written.repeat && !written.invulnerable);
    let observer = level.observer.unwrap();
    assert_eq!((observer.cone.half_angle, observer.cone.range), (PI, f64::INFINITY));
    assert_eq!(level.epsilon, 30.0 * 1e-6);
}

#[test]
fn carrying_is_half_speed_unless_given_and_never_faster_than_walking() {
    for (keys, expected) in [("speed = 5", 2.5), ("carry_speed = 0", 0.0), ("carry_speed = 9", 3.0)] {
        let level = room(&format!("[player]\nstart = [1, 1]\ngoal = [9, 1]\n{keys}"));
        assert_eq!(level.player.unwrap().carry_speed, expected);
    }
}

#[test]
fn a_level_needs_no_player_until_one_is_asked_for() {
    assert_eq!(room("").require_player().unwrap_err().to_string(), "the level has no player");
}

#[test]
fn each_kind_of_shape_stops_what_it_should() {
    let across = Segment::new(Point::new(1.0, 5.0), Point::new(9.0, 5.0));
    let inside = Point::new(5.0, 5.0);
    for (kind, walk, see) in [
        ("wall", false, false),
        ("fence", false, true),
        ("screen", true, false),
        ("cover", true, true),
        ("stash", true, true),
    ] {
        let level = room(&block(kind, [4.0, 4.0, 6.0, 6.0]));
        assert_eq!((level.ground.is_clear(across), level.air.is_clear(across)), (walk, see), "{kind}");
        assert_eq!(
            (level.cover.contains(inside), level.stash.contains(inside)),
            (kind == "cover", kind == "stash")
        );
    }
}

#[test]
fn crossing_repeated_collinear_and_overhanging_shapes_just_work() {
    let level = room(
        "[[wall]]\npolygon = [[2, 2], [6, 6], [6, 2], [2, 6]]
         [[wall]]\npolygon = [[10, 2], [10, 2], [11, 2], [12, 2], [12, 4], [10, 4], [10, 2]]
         [[wall]]\npolygon = [[11, 2], [11, 4], [13, 4], [13, 2]]
         [[wall]]\npolygon = [[15, 5], [16, 5], [17, 5]]
         [[wall]]\npolygon = [[28, -1e5], [1e5, -1e5], [1e5, 1e5], [28, 1e5]]",
    );
    assert!((level.ground.open().area() - (360.0 - 8.0 - 6.0 - 24.0)).abs() < 1e-6);
}

#[test]
fn json_with_the_same_keys_is_the_same_level() {
    let file = Level::from_toml(STARTER).unwrap().file;
    assert_eq!(Level::from_json(&serde_json::to_string(&file).unwrap()).unwrap().file, file);
}

#[test]
fn json_may_name_its_schema_and_write_the_format_as_a_float() {
    let text = r#"{"$schema": "level.schema.json", "format": 1.0, "bounds": [[0, 0], [4, 0], [0, 3]]}"#;
    assert_eq!(Level::from_json(text).unwrap().ground.open().area(), 6.0);
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let file = Level::from_toml(STARTER).unwrap().file;
    let as_windows_saves = |text: &str| format!("\u{feff}{}", text.lines().collect::<Vec<_>>().join("\r\n"));
    let json = serde_json::to_string_pretty(&file).unwrap();
    assert_eq!(Level::from_toml(&as_windows_saves(STARTER)).unwrap().file, file);
    assert_eq!(Level::from_json(&as_windows_saves(&json)).unwrap().file, file);
}

#[test]
fn the_schema_states_defaults_ranges_and_what_is_required() {
    let schema = schema();
    assert_eq!(schema["required"], json!(["format", "bounds"]));
    let guard = &schema["properties"]["guard"]["items"];
    assert_eq!(guard["additionalProperties"], false);
    let fov = &guard["properties"]["fov"];
    assert_eq!((fov["default"].as_f64(), fov["maximum"].as_f64()), (Some(90.0), Some(360.0)));
    assert_eq!(guard["properties"]["at"]["maxItems"], 2);
    assert_eq!(guard["properties"]["patrol"]["items"]["oneOf"][2]["required"], json!(["wait"]));
    assert_eq!(schema["properties"]["rules"]["properties"]["bodies"]["default"], "vanish");
}

#[test]
fn the_schema_describes_every_key() {
    let schema = schema();
    let top = schema["properties"].as_object().unwrap();
    let tables = top
        .values()
        .flat_map(|node| [node, &node["items"]])
        .filter_map(|node| node["properties"].as_object());
    let keys: Vec<_> = tables.flatten().chain(top).collect();
    assert!(keys.len() > 40);
    for (key, node) in keys {
        assert!(node["description"].is_string(), "{key}");
    }
}
