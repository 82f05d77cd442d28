use egui::{Key, PointerButton};
use skulker::geometry::Point;
use skulker::level::PatrolStep;

use crate::user::{ROOMS, User};

#[test]
fn a_wall_across_the_only_door_makes_it_impossible_until_undone() {
    let mut user = User::opens("rooms.toml", ROOMS);
    user.waits_for_verdict("Solved");
    user.chooses("Wall W");
    user.drags([9.5, 3.0], [11.5, 7.0]);
    user.waits_for_verdict("Impossible");
    user.presses_ctrl(Key::Z);
    user.waits_for_verdict("Solved");
    user.presses_ctrl(Key::Y);
    user.waits_for_verdict("Impossible");
}

#[test]
fn handles_set_facing_range_and_field_of_view() {
    let mut user = User::opens("rooms.toml", ROOMS);
    user.clicks([15.0, 8.0]);
    user.drags([18.0, 8.0], [19.0, 8.0]);
    user.drags([17.0, 8.0], [15.0, 5.0]);
    let arm = 3.0 * std::f64::consts::FRAC_1_SQRT_2;
    user.drags([15.0 + arm, 8.0 - arm], [18.0, 8.0]);
    let guard = &user.level().guard[0];
    assert_eq!((guard.range, guard.facing, guard.fov), (4.0, -90.0, 180.0));
}

#[test]
fn a_new_guard_gets_waypoints_which_can_be_dragged_and_removed() {
    let mut user = User::opens("rooms.toml", ROOMS);
    user.presses(Key::G);
    user.clicks([3.1, 7.9]);
    user.presses(Key::P);
    user.clicks([8.0, 8.0]);
    user.clicks([8.0, 2.0]);
    user.presses(Key::Escape);
    user.drags([8.0, 2.0], [7.0, 1.0]);
    user.button([8.0, 8.0], PointerButton::Secondary, true);
    user.button([8.0, 8.0], PointerButton::Secondary, false);
    let guard = &user.level().guard[1];
    assert_eq!(guard.at, Some(Point::new(3.0, 8.0)));
    assert_eq!(guard.patrol, [PatrolStep::Go(Point::new(7.0, 1.0))]);
}

#[test]
fn a_polygon_is_clicked_out_and_reshaped() {
    let mut user = User::opens("rooms.toml", ROOMS);
    user.presses(Key::C);
    for corner in [[3.0, 1.0], [7.0, 1.0], [5.0, 3.0], [3.0, 1.0]] {
        user.clicks(corner);
    }
    user.presses(Key::V);
    user.drags([5.0, 3.0], [5.0, 4.0]);
    user.drags([5.0, 1.0], [5.0, 2.0]);
    assert_eq!(
        user.level().cover[0].polygon,
        [[3.0, 1.0], [5.0, 2.0], [7.0, 1.0], [5.0, 4.0]].map(Point::from)
    );
}

#[test]
fn several_things_are_selected_duplicated_moved_and_deleted() {
    let mut user = User::opens("rooms.toml", ROOMS);
    let before = user.level().clone();
    user.drags([8.0, 5.0], [17.0, 10.4]);
    user.presses_ctrl(Key::D);
    user.drags([16.0, 9.0], [18.0, 7.0]);
    assert_eq!(user.level().guard[1].at, Some(Point::new(18.0, 7.0)));
    assert_eq!(user.level().wall[2].polygon[0], Point::new(13.0, 5.0));
    user.presses(Key::Delete);
    assert_eq!(*user.level(), before);
}

#[test]
fn an_edit_that_spoils_the_level_says_why_and_marks_the_answer_old() {
    let mut user = User::opens("rooms.toml", ROOMS);
    user.drags([2.0, 5.0], [10.5, 2.0]);
    user.waits_for("The level is not valid: player.start");
    assert!(user.sees("Old: Solved") && user.sees("Ada"));
}

#[test]
fn the_side_panel_edits_values() {
    let mut user = User::opens("rooms.toml", ROOMS);
    user.clicks([15.0, 8.0]);
    user.harness.step();
    user.chooses("Cannot be taken down");
    assert!(user.level().guard[0].invulnerable);
}

#[test]
fn zooming_keeps_the_point_under_the_pointer_and_panning_edits_nothing() {
    let mut user = User::opens("rooms.toml", ROOMS);
    let places = |user: &User| [[15.0, 8.0], [2.0, 5.0]].map(|at| user.studio().screen_position(at.into()));
    let [ada, start] = places(&user);
    user.harness.hover_at(ada);
    user.harness.event(egui::Event::Zoom(2.0));
    user.harness.step();
    let zoomed = places(&user);
    assert!(zoomed[0].distance(ada) < 0.01 && zoomed[1].distance(ada + 2.0 * (start - ada)) < 0.01);
    user.button([15.0, 8.0], PointerButton::Secondary, true);
    user.button([14.0, 8.0], PointerButton::Secondary, false);
    assert!(places(&user)[0].x < ada.x - 10.0 && !user.sees("(unsaved)"));
    user.presses(Key::Home);
    assert_eq!(places(&user), [ada, start]);
}
