//! Patrols round what is solid.

use skulker::geometry::{Point, Segment, direction};
use skulker::level::{Level, PatrolStep};

use crate::{block, guard, refusal, room};

/// A hundredth of the square root of the room's area.
const CLEARANCE: f64 = 0.189_736_659_6;

fn walker(from: &str, to: &str) -> String {
    guard(&format!("at = {from}\nrepeat = false\npatrol = [{{ go = {to} }}]"))
}

/// The first guard's straight walks, each of which must be clear.
fn walks(level: &Level) -> Vec<Segment> {
    let legs = level.guards[0].motion.legs().iter().filter(|leg| leg.from.at != leg.to.at);
    let walks: Vec<_> = legs.map(|leg| Segment::new(leg.from.at, leg.to.at)).collect();
    assert!(walks.iter().all(|&walk| level.ground.is_clear(walk)));
    walks
}

#[test]
fn a_clear_line_is_kept_even_if_it_brushes_a_wall() {
    let level = room(&(block("wall", [10.0, 0.0, 12.0, 5.0]) + &walker("[2, 5]", "[20, 5]")));
    assert_eq!(walks(&level).len(), 1);
}

#[test]
fn a_guard_rounds_walls_and_fences_at_the_clearance() {
    for kind in ["wall", "fence"] {
        let level = room(&(block(kind, [10.0, 1.0, 12.0, 7.0]) + &walker("[2, 5]", "[20, 5]")));
        let walks = walks(&level);
        assert_eq!(walks.len(), 3);
        assert!((walks[1].from.distance(Point::new(10.0, 7.0)) - CLEARANCE).abs() < 1e-3);
        assert!((walks[1].to.distance(Point::new(12.0, 7.0)) - CLEARANCE).abs() < 1e-3);
        assert_eq!(walks[2].to, Point::new(20.0, 5.0));
    }
}

#[test]
fn a_narrow_door_is_preferred_to_a_long_way_round() {
    let walls = block("wall", [10.0, 0.0, 11.0, 3.0]) + &block("wall", [10.0, 3.05, 11.0, 10.0]);
    let level = room(&(walls + &walker("[8, 1]", "[13, 1]")));
    assert!(walks(&level).iter().all(|walk| walk.to.y < 3.05));
    assert!(level.ground.fits(walks(&level)[1], 0.01));
}

#[test]
fn a_detour_turns_scales_and_moves_with_its_level() {
    let original = room(&(block("wall", [10.0, 1.0, 12.0, 7.0]) + &walker("[2, 5]", "[20, 5]")));
    let moved = |point: Point| direction(0.7).rotate(point) * 100.0 + Point::new(1e6, -1e6);
    let mut file = original.file.clone();
    for point in file.bounds.iter_mut().chain(&mut file.wall[0].polygon).chain(&mut file.guard[0].at) {
        *point = moved(*point);
    }
    file.guard[0].patrol = vec![PatrolStep::Go(moved(Point::new(20.0, 5.0)))];
    let level = Level::new(file).unwrap();
    assert_eq!(walks(&level).len(), 3);
    for (before, after) in walks(&original).into_iter().zip(walks(&level)) {
        assert!(moved(before.to).distance(after.to) < 2.0 * level.epsilon);
    }
}

#[test]
fn a_waypoint_that_cannot_be_reached_is_refused_with_the_reason() {
    for (shape, reason) in [
        (block("wall", [10.0, 0.0, 11.0, 12.0]), "walls or fences close every way there"),
        (block("wall", [19.0, 4.0, 21.0, 6.0]), "the point is inside wall[0]"),
        (block("fence", [1.0, 4.0, 3.0, 6.0]), "it stands inside fence[0]"),
    ] {
        let (error, culprit) = refusal(&(shape + &walker("[2, 5]", "[20, 5]")));
        assert_eq!(error.cause, format!("guard \"A\" cannot reach this point: {reason}"));
        assert_eq!(culprit, "[20, 5]");
    }
}
