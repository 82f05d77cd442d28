//! Guards and terrain.

use super::*;

#[test]
fn y_is_up_and_angles_turn_anticlockwise() {
    let picture = draw(&room("[[guard]]\nname = 'A'\nat = [15, 10]\nfacing = 90\nfov = 20\nrange = 5"));
    let eye = picture.frame.to_picture(Point::new(15.0, 10.0));
    let view = shapes(&picture, Feature::View)[0].rect();
    assert!((view.max.y - eye.y).abs() < 0.01);
    assert!((eye.y - view.min.y - 5.0 * picture.frame.scale()).abs() < 0.1);
    let beak = shapes(&picture, Feature::Guard).into_iter().find(|shape| matches!(shape, Shape::Area { .. }));
    assert!(beak.unwrap().rect().max.y < eye.y);
}

#[test]
fn walls_and_screens_cut_a_view_but_fences_do_not() {
    for (kind, is_cut) in [("wall", true), ("screen", true), ("fence", false)] {
        let picture = draw(&room(&format!(
            "[[{kind}]]\npolygon = [[9, 9], [10, 9], [10, 11], [9, 11]]\n[[guard]]\nname = 'A'\nat = [5, 10]"
        )));
        assert!(covers(&picture, Feature::View, 8.0, 10.0));
        assert!(covers(&picture, Feature::View, 12.0, 14.0));
        assert_eq!(covers(&picture, Feature::View, 12.0, 10.0), !is_cut, "{kind}");
    }
}

#[test]
fn a_view_has_its_near_disc_and_its_straight_end() {
    let picture = draw(&room("[[guard]]\nname = 'A'\nat = [5, 10]\nnear = 2\ncone = 'triangle'"));
    let seen = [3.2, 2.8, 11.9, 12.3].map(|x| covers(&picture, Feature::View, x, 10.0));
    assert_eq!(seen, [true, false, true, false]);
}

#[test]
fn a_sweep_covers_what_is_seen_while_turning_and_no_more() {
    let turning = "[[guard]]\nname = 'A'\nat = [15, 5]\nfov = 20\npatrol = [{ look = 90 }]";
    let picture = draw(&room(turning));
    assert!(covers(&picture, Feature::Sweep, 20.0, 10.0) && covers(&picture, Feature::Sweep, 14.0, 14.0));
    assert!(!covers(&picture, Feature::Sweep, 12.0, 12.0) && !covers(&picture, Feature::Sweep, 20.0, 3.0));

    // The straight end never reaches the full range dead ahead.
    let triangle =
        "[[guard]]\nname = 'A'\nat = [5, 10]\nfacing = -5\ncone = 'triangle'\npatrol = [{ look = 5 }]";
    let picture = draw(&room(triangle));
    assert!(covers(&picture, Feature::Sweep, 11.9, 10.0) && covers(&picture, Feature::Sweep, 11.9, 16.9));
    assert!(!covers(&picture, Feature::Sweep, 13.0, 10.0));
}

#[test]
fn a_route_walked_both_ways_is_drawn_once_and_its_turns_are_not_sweeps() {
    let picture = draw(&room("[[guard]]\nname = 'A'\nat = [5, 5]\npatrol = [{ go = [25, 5] }]"));
    assert_eq!(lines(&picture, Feature::Patrol), [[[5.0, 5.0], [25.0, 5.0]]]);
    assert!(shapes(&picture, Feature::Sweep).is_empty());
}

#[test]
fn guards_are_where_they_are_at_the_chosen_time() {
    let level = room("[[guard]]\nname = 'A'\nat = [5, 5]\nspeed = 2\npatrol = [{ go = [25, 5] }]");
    let picture = level_picture(&level, None, Some(4.0));
    assert_eq!(spots(&picture, Feature::Guard), [[13.0, 5.0]]);
    assert!(covers(&picture, Feature::View, 20.0, 5.0) && !covers(&picture, Feature::View, 10.0, 5.0));
}

#[test]
fn shapes_that_overhang_are_cut_to_the_bounds() {
    let picture = draw(&room("[[wall]]\npolygon = [[10, -50], [11, -50], [11, 5], [10, 5]]"));
    assert!(covers(&picture, Feature::Wall, 10.5, 1.0) && !covers(&picture, Feature::Wall, 10.5, -1.0));
}

#[test]
fn the_observer_has_a_path() {
    let picture = draw(&room("[observer]\npath = [[2, 2], [20, 2], [20, 15]]\nstep = 1"));
    assert_eq!(lines(&picture, Feature::Observer), [[[2.0, 2.0], [20.0, 2.0], [20.0, 15.0]]]);
}
