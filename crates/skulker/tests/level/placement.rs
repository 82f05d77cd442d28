//! Where the player's points and the guards may be.

use skulker::geometry::{Point, Segment};

use crate::{block, guard, refusal, room};

const BOX: [f64; 4] = [4.0, 4.0, 6.0, 6.0];

fn with_player(kind: &str, keys: &str) -> String {
    format!("{}[player]\n{keys}\n", block(kind, BOX))
}

#[test]
fn points_inside_things_are_refused_by_name() {
    for (tables, message) in [
        (with_player("wall", "start = [5, 5]\ngoal = [9, 9]"), "player.start: the start is inside wall[0]"),
        (with_player("fence", "start = [5, 5]\ngoal = [9, 9]"), "player.start: the start is inside fence[0]"),
        (
            with_player("wall", "start = [1, 1]\ngoal = [31, 9]"),
            "player.goal: the goal is outside the bounds",
        ),
        (
            with_player("wall", "start = [1, 1]\ngoal = [5, 5]\ngoal_radius = 2"),
            "player.goal: the goal is inside wall[0]",
        ),
        (with_player("fence", "start = [1, 1]\ngoal = [5, 5]"), "player.goal: the goal is inside fence[0]"),
        (
            with_player("wall", "start = [1, 1]\ngoal = [9, 9]\nvia = [[2, 2], [5, 5]]"),
            "player.via[1]: the via point is inside wall[0]",
        ),
        (
            with_player("wall", "start = [3.9, 5]\ngoal = [9, 9]\nradius = 0.25"),
            "player.start: a player of radius 0.25 overlaps something solid at the start",
        ),
        (
            block("wall", BOX) + "name = \"pillar\"\n" + &guard("at = [5, 5]"),
            "guard[0].at: guard \"A\" is inside the wall \"pillar\", where it could never see",
        ),
    ] {
        assert_eq!(refusal(&tables).0.to_string(), message);
    }
}

#[test]
fn points_on_a_surface_or_within_range_of_the_ground_are_allowed() {
    for (kind, keys) in [
        ("wall", "start = [4, 5]\ngoal = [30, 12]"),
        ("wall", "start = [3.75, 5]\ngoal = [9, 9]\nradius = 0.25"),
        ("wall", "start = [1, 1]\ngoal = [9, 9]\nvia = [[4.2, 5]]\ngoal_radius = 0.5"),
        ("fence", "start = [1, 1]\ngoal = [4.2, 5]\ngoal_radius = 0.5"),
    ] {
        assert!(room(&with_player(kind, keys)).player.is_some());
    }
}

#[test]
fn a_guard_may_stand_and_turn_on_a_wall_or_in_a_fence_or_a_screen() {
    let turning = |at| guard(&format!("at = {at}\npatrol = [{{ go = {at} }}, {{ look = 90 }}]"));
    for tables in [
        block("wall", BOX) + &turning("[4, 5]"),
        block("wall", BOX) + &turning("[4.00002, 5]"),
        block("fence", BOX) + &turning("[5, 5]"),
        block("screen", BOX) + &turning("[5, 5]"),
        block("fence", BOX) + &block("screen", BOX) + &turning("[5, 5]"),
    ] {
        assert_eq!(room(&tables).guards[0].motion.period(), Some(1.0));
    }
}

#[test]
fn a_track_may_pass_through_a_wall_but_not_stay_in_one() {
    let passing = room(&(block("wall", BOX) + &guard("track = [[0, 5, 5, 0], [1, 9, 5, 0]]")));
    assert_eq!(passing.guards[0].motion.pose_at(0.5).at, Point::new(7.0, 5.0));
    let (error, _) = refusal(&(block("wall", BOX) + &guard("track = [[0, 5, 5, 0], [1, 5, 5, 90]]")));
    assert_eq!(error.path.to_string(), "guard[0].track");
}

#[test]
fn an_eye_where_two_walls_touch_sees_the_side_that_it_faces() {
    let walls = block("wall", BOX) + &block("wall", [6.0, 6.0, 8.0, 8.0]);
    let (south_east, north_west) = (Point::new(9.0, 3.0), Point::new(3.0, 9.0));
    for (facing, seen, unseen) in
        [(-45, south_east, north_west), (135, north_west, south_east), (10, south_east, north_west)]
    {
        let level = room(&(walls.clone() + &guard(&format!("at = [6, 6]\nfacing = {facing}"))));
        let eye = level.guards[0].motion.pose_at(0.0).at;
        assert!(eye.distance(Point::new(6.0, 6.0)) <= 8.1 * level.epsilon);
        assert!(level.air.is_clear(Segment::new(eye, seen)), "facing {facing}");
        assert!(!level.air.is_clear(Segment::new(eye, unseen)), "facing {facing}");
    }
}
