//! Levels whose answers are known.

use std::collections::BTreeMap;

use serde::Deserialize;
use skulker::level::{Level, PatrolStep, Takedowns};
use skulker::rules::Margins;
use skulker::solve::{Proof, Solution};

use crate::{generate, is_winnable, levels_folder, plan_of, room, solve, solve_with, stored};

#[derive(Deserialize)]
struct Answer {
    winnable: bool,
    takedowns: Option<usize>,
    seconds: Option<f64>,
    order: Option<Vec<String>>,
}

fn check_all(wanted: impl Fn(&str) -> bool, transform: bool) {
    let text = std::fs::read_to_string(levels_folder().join("answers.json")).unwrap();
    let answers: BTreeMap<String, Answer> = serde_json::from_str(&text).unwrap();
    let chosen: Vec<_> = answers.into_iter().filter(|answer| wanted(&answer.0)).collect();
    assert!(!chosen.is_empty());
    for (seed, (name, answer)) in (0..).zip(chosen) {
        let level = if transform { generate::transformed(&stored(&name), seed) } else { stored(&name) };
        let solution = solve(&level);
        assert_eq!(is_winnable(&solution), Some(answer.winnable), "{name}");
        if answer.winnable {
            let plan = plan_of(solution);
            let order: Vec<String> = plan.takedowns().map(|action| action.guard.clone()).collect();
            let (ours, known) =
                ((order.len(), plan.arrival()), (answer.takedowns.unwrap(), answer.seconds.unwrap() + 0.01));
            assert!(ours <= known, "{name}: {ours:?} is worse than {known:?}");
            assert!(answer.order.is_none_or(|known| known == order), "{name}: {order:?}");
        }
    }
}

#[test]
fn puzzles() {
    check_all(|name| name.starts_with("puzzles/"), false);
}

#[test]
fn puzzles_turned_scaled_and_moved() {
    check_all(|name| name.starts_with("puzzles/"), true);
}

#[test]
fn compounds() {
    check_all(|name| name.starts_with("compounds/") && !name.contains("large"), false);
}

#[test]
fn small_compounds_turned_scaled_and_moved() {
    check_all(|name| name.contains("small"), true);
}

#[test]
fn each_proof_names_its_kind() {
    for (name, proof) in [
        ("seen-at-spawn", Proof::SeenAtStart),
        ("paper-wall", Proof::WalledOff),
        ("tripwire", Proof::AlwaysWatched),
        ("spinner", Proof::NoTimeToPass),
        ("stash-too-far", Proof::NoOrderWorks),
    ] {
        assert_eq!(solve(&stored(&format!("puzzles/{name}"))), Solution::Impossible { proof }, "{name}");
    }
    let caged = "[rules]\ntakedowns = 'required'\n[[fence]]\npolygon = [[10, 0], [14, 0], [14, 3], [10, 3]]\n\
                 [[guard]]\nname = 'Caged'\nat = [12, 1]\nrange = 1";
    assert_eq!(solve(&room("", caged)), Solution::Impossible { proof: Proof::GuardOutOfReach });
}

#[test]
fn a_chain_is_proven_to_need_every_link() {
    assert!(matches!(
        solve(&stored("puzzles/chain-12")),
        Solution::Solved { takedowns_proven_least: true, .. }
    ));
}

#[test]
fn the_way_round_a_corner_is_the_shortest() {
    let plan = plan_of(solve(&room("speed = 1", "[[wall]]\npolygon = [[14, 0], [16, 0], [16, 9], [14, 9]]")));
    let shortest = 2.0 * 12f64.hypot(4.0) + 2.0;
    assert!((plan.arrival() / shortest - 1.0).abs() < 1e-4, "{}", plan.arrival());
    assert_eq!(plan.path.len(), 4);
}

#[test]
fn a_gap_exactly_as_wide_as_the_player_is_open() {
    let walls = "[[wall]]\npolygon = [[14, 0], [16, 0], [16, 7], [14, 7]]\n\
                 [[wall]]\npolygon = [[14, 8], [16, 8], [16, 10], [14, 10]]";
    assert_eq!(is_winnable(&solve(&room("radius = 0.5", walls))), Some(true));
    assert_eq!(is_winnable(&solve(&room("radius = 0.501", walls))), Some(false));
}

#[test]
fn walls_that_touch_at_a_corner_leave_no_gap() {
    let walls = "[[wall]]\npolygon = [[14, 0], [15, 0], [15, 5], [14, 5]]\n\
                 [[wall]]\npolygon = [[15, 5], [16, 5], [16, 10], [15, 10]]";
    for seed in 0..8 {
        let level = generate::transformed(&room("", walls), seed);
        assert_eq!(solve(&level), Solution::Impossible { proof: Proof::WalledOff });
    }
}

#[test]
fn a_player_who_starts_at_the_goal_need_not_move() {
    assert_eq!(plan_of(solve(&room("goal_radius = 26", ""))).arrival(), 0.0);
}

#[test]
fn a_player_who_cannot_carry_drops_the_body_on_the_spot() {
    let guard = "[[guard]]\nname = 'A'\nat = [10, 5]\nfov = 170\nrange = 8";
    let level = |bodies| {
        room(
            "carry_speed = 0",
            &format!(
                "[rules]\nbodies = '{bodies}'\ntime_limit = 30\n{guard}\n\
                                                          [[stash]]\npolygon = [[0, 0], [2, 0], [2, 2], [0, 2]]"
            ),
        )
    };
    assert_eq!(plan_of(solve(&level("anywhere"))).actions.len(), 2);
    assert_eq!(is_winnable(&solve(&level("stash"))), Some(false));
}

#[test]
fn a_body_may_lie_where_a_guard_will_look_only_after_the_end() {
    // The player cannot carry, so the body lies within reach of A's post, which Eye turns to see.
    let level = |seconds: f64| {
        let rest = format!(
            "[rules]\nbodies = 'anywhere'\ntime_limit = 40\n\
             [[guard]]\nname = 'A'\nat = [10, 5]\nfov = 170\nrange = 8\n\
             [[guard]]\nname = 'Eye'\nat = [10, 10]\nfacing = 90\nfov = 60\nrange = 7\ninvulnerable = true\n\
             repeat = false\npatrol = [{{ wait = {seconds} }}, {{ look = 270 }}]"
        );
        room("carry_speed = 0", &rest)
    };
    assert_eq!(plan_of(solve(&level(10.0))).takedowns().count(), 1);
    assert_eq!(is_winnable(&solve(&level(5.0))), Some(false));
}

#[test]
fn a_long_time_limit_does_not_prevent_a_proof() {
    for name in ["spinner", "window-short", "slow-takedown-watched"] {
        let mut file = stored(&format!("puzzles/{name}")).file;
        file.rules.time_limit = 86_400.0;
        assert_eq!(is_winnable(&solve(&Level::new(file).unwrap())), Some(false), "{name}");
    }
}

#[test]
fn every_guard_of_a_building_can_be_taken_down_in_turn() {
    let mut file = stored("compounds/takedown-medium-1").file;
    (file.rules.takedowns, file.rules.time_limit) = (Takedowns::Required, 600.0);
    assert_eq!(plan_of(solve(&Level::new(file).unwrap())).takedowns().count(), 36);
}

#[test]
fn a_start_that_a_cone_has_only_just_left_is_no_trap() {
    // The cone's edge ends each turn 0.001 from the start, a few microseconds after lighting it.
    let guard = "[[guard]]\nname = 'Eye'\nat = [6, 5.001]\nfacing = 135\nrange = 5\nturn_speed = 3600\ninvulnerable = true\n\
                 patrol = [{ wait = 5 }, { look = 200 }]";
    assert_eq!(is_winnable(&solve(&room("", guard))), Some(true));
}

#[test]
fn a_time_limit_is_decided_to_within_a_percent_either_way() {
    // The best plan takes 16.6 s.
    for (time_limit, is_enough) in [(16.65, true), (16.45, false)] {
        let mut file = stored("puzzles/stash-too-far").file;
        file.rules.time_limit = time_limit;
        assert_eq!(is_winnable(&solve(&Level::new(file).unwrap())), Some(is_enough));
    }
}

#[test]
fn a_hair_thin_beam_that_sways_cannot_be_crossed() {
    let mut file = stored("puzzles/tripwire").file;
    (file.guard[0].turn_speed, file.guard[0].patrol) =
        (5.0, vec![PatrolStep::Look(93.0), PatrolStep::Wait(1.0)]);
    assert_eq!(is_winnable(&solve(&Level::new(file).unwrap())), Some(false));
}

#[test]
fn a_guard_who_senses_just_beyond_the_reach_falls_only_from_cover() {
    let guard = "[rules]\ntakedowns = 'required'\n\
                 [[guard]]\nname = 'A'\nat = [10, 8]\nrange = 3\nnear = 1.01\npatrol = [{ go = [20, 7] }]";
    assert_eq!(solve(&room("", guard)), Solution::Impossible { proof: Proof::GuardOutOfReach });
    for kind in ["cover", "screen"] {
        let beside = format!("{guard}\n[[{kind}]]\npolygon = [[14, 6], [16, 6], [16, 6.8], [14, 6.8]]");
        assert_eq!(plan_of(solve(&room("", &beside))).takedowns().count(), 1, "{kind}");
    }
}

#[test]
fn the_time_that_many_required_take_downs_cost_is_proven_without_trying_each_order() {
    let blind = |x| format!("[[guard]]\nname = 'G{x}'\nat = [{x}, 5.5]\nfacing = 90\nrange = 1\n");
    let guards: String = (4..26).step_by(2).map(blind).collect();
    // The run takes 26/3 s, and eleven take-downs 22 s.
    for (limit, is_enough) in [(30.8, true), (30.5, false)] {
        let rest = format!("[rules]\ntakedowns = 'required'\ntime_limit = {limit}\n{guards}");
        let level = room("takedown_time = 2", &rest);
        assert_eq!(is_winnable(&solve_with(&level, Margins::default(), 0.1)), Some(is_enough), "{limit}");
    }
}

#[test]
fn generated_levels_that_miss_by_a_hair_are_decided() {
    for seed in [10_774, 10_793] {
        assert_eq!(is_winnable(&solve(&generate::level(seed))), Some(false), "seed {seed}");
    }
}
