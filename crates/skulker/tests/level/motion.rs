//! Patrols and tracks, against poses worked out by hand.

use skulker::geometry::Point;
use skulker::level::Motion;

use crate::{guard, room};

fn motion(keys: &str) -> Motion {
    room(&guard(keys)).guards.remove(0).motion
}

#[track_caller]
fn assert_poses(motion: &Motion, rows: &[[f64; 4]]) {
    for &[time, x, y, degrees] in rows {
        let pose = motion.pose_at(time);
        let is_right =
            pose.at.distance(Point::new(x, y)) < 1e-9 && (pose.facing.to_degrees() - degrees).abs() < 1e-9;
        assert!(is_right, "at {time}: {pose:?}");
    }
}

#[test]
fn a_patrol_turns_walks_waits_and_goes_home() {
    let motion = motion("at = [2, 2]\nspeed = 2\nturn_speed = 90\npatrol = [{ go = [2, 8] }, { wait = 1 }]");
    // Turn 1 s, walk 3 s, wait 1 s, turn 2 s, walk 3 s, turn 1 s.
    assert_eq!(motion.period(), Some(11.0));
    assert_poses(
        &motion,
        &[
            [0.5, 2.0, 2.0, 45.0],
            [2.5, 2.0, 5.0, 90.0],
            [4.5, 2.0, 8.0, 90.0],
            [6.0, 2.0, 8.0, 180.0],
            [8.5, 2.0, 5.0, 270.0],
            [10.5, 2.0, 2.0, 315.0],
            [13.5, 2.0, 5.0, 90.0],
            [-0.5, 2.0, 2.0, 315.0],
        ],
    );
}

#[test]
fn a_turn_goes_the_short_way_and_a_half_turn_goes_up() {
    for (look, end) in
        [(350.0, -10.0), (-180.0, 180.0), (180.0, 180.0), (180.0005, 180.0005), (180.002, -179.998)]
    {
        let motion = motion(&format!("at = [2, 2]\nrepeat = false\npatrol = [{{ look = {look} }}]"));
        assert_poses(&motion, &[[99.0, 2.0, 2.0, end]]);
    }
}

#[test]
fn without_repeat_a_guard_stays_as_it_ends() {
    let motion = motion("at = [2, 2]\nrepeat = false\npatrol = [{ go = [5, 2] }, { wait = 1 }]");
    assert_eq!(motion.period(), None);
    assert_eq!(motion.legs().iter().map(|leg| leg.end).collect::<Vec<_>>(), [2.0, f64::INFINITY]);
    assert_poses(&motion, &[[-5.0, 2.0, 2.0, 0.0], [1e9, 5.0, 2.0, 0.0], [f64::INFINITY, 5.0, 2.0, 0.0]]);
}

#[test]
fn a_guard_that_never_changes_pose_is_still() {
    for keys in [
        "at = [2, 2]\nspeed = 0\nturn_speed = 0",
        "at = [2, 2]\npatrol = [{ wait = 1 }, { go = [2, 2] }, { wait = 0 }]",
        "at = [2, 2]\nfacing = -89.9\npatrol = [{ look = 270.1 }]",
        "track = [[0, 2, 2, 0]]",
        "track = [[0, 2, 2, 0], [0, 2, 2, 0], [5, 2, 2, 0]]",
    ] {
        let motion = motion(keys);
        assert!(motion.is_still() && motion.period().is_none(), "{keys}");
        assert_eq!((motion.legs()[0].start, motion.legs()[0].end), (0.0, f64::INFINITY));
    }
}

#[test]
fn a_track_overrides_the_patrol_keeps_its_turns_and_may_jump_at_the_wrap() {
    let motion = motion("at = [9, 9]\npatrol = [{ go = [99, 99] }]\ntrack = [[0, 1, 1, 0], [2, 5, 1, 720]]");
    assert_eq!(motion.period(), Some(2.0));
    assert_poses(&motion, &[[1.5, 4.0, 1.0, 540.0], [2.0, 1.0, 1.0, 0.0], [2.5, 2.0, 1.0, 180.0]]);
}
