use egui::{Key, PointerButton};
use skulker::level::STARTER;

use crate::user::{ROOMS, User};

#[test]
fn an_impossible_level_shows_who_blocks_and_how_far_the_player_gets() {
    let guard = "[[guard]]\nname = 'Eye'\nat = [12, 5]\nfov = 360\nrange = 4\ninvulnerable = true\n";
    let mut user = User::opens("rooms.toml", &format!("{ROOMS}{guard}"));
    user.waits_for("blocks the way");
    assert!(user.sees("gets this far"));
}

#[test]
fn a_failed_expectation_is_marked_until_it_is_met() {
    let mut user = User::opens("rooms.toml", &format!("{ROOMS}[[expect.safe]]\nat = [17, 8]\n"));
    user.waits_for("safe: failed");
    user.drags([17.0, 8.0], [3.0, 8.0]);
    user.waits_until("it passes", |user| !user.sees("safe?") && !user.sees("failed"));
}

#[test]
fn playing_shows_a_body_carried_and_then_stashed() {
    let mut user =
        User::opens("example.toml", &STARTER.replace("takedowns = \"allowed\"", "takedowns = \"required\""));
    user.waits_for("slack at least");
    user.chooses("Play");
    user.waits_for(", carried");
    user.waits_for(", stashed");
}

#[test]
fn layers_come_with_their_keys() {
    let mut user = User::opens("rooms.toml", ROOMS);
    user.chooses("Layers");
    user.chooses("Time watched");
    user.waits_for("% of the time watched");
    user.chooses("Traffic of simulated players");
    user.waits_for("% of winning routes");
}

#[test]
fn a_drawn_observer_is_compared_and_then_steered_by_mouse_and_keys() {
    let mut user =
        User::opens("rooms.toml", &format!("{ROOMS}[observer]\npath = [[1, 1], [2, 1]]\nstep = 1\n"));
    user.chooses("Hiding");
    user.chooses("Draw an observer path");
    user.clicks([2.0, 2.0]);
    user.clicks([9.0, 5.0]);
    user.presses(Key::Enter);
    assert_eq!(user.level().observer.as_ref().unwrap().path, [[2.0, 2.0].into(), [9.0, 5.0].into()]);
    user.waits_for("optimal: ");
    user.chooses("Steer the observer");
    user.waits_for("of 40 in sight from (2.0, 2.0)");
    user.button([6.0, 3.0], PointerButton::Primary, true);
    user.waits_for("from (6.0, 3.0)");
    user.button([6.0, 3.0], PointerButton::Primary, false);
    user.harness.key_down(Key::W);
    user.waits_for("from (6.0, 9.");
    user.presses(Key::Escape);
    assert!(!user.sees("in sight"));
}

#[test]
fn scrubbing_shows_the_player_at_that_time() {
    let mut user = User::opens("rooms.toml", ROOMS);
    assert!(!user.sees("2.7 of"));
    user.chooses("Time");
    assert!(user.sees("2.7 of 5.4 s"));
}
