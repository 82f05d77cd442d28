//! Each example level does what its comments say, and makes a legible picture.

use skulker::geometry::Arcs;
use skulker::level::{Bodies, LevelFile, Takedowns};
use skulker::plan::EventKind;
use skulker::solve::{Solution, SolveOptions, solve};

use super::layout::assert_legible;
use super::*;

fn example(name: &str) -> Level {
    let path = format!("{}/../../examples/{name}.toml", env!("CARGO_MANIFEST_DIR"));
    Level::from_toml(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn changed(level: &Level, change: impl FnOnce(&mut LevelFile)) -> Level {
    let mut file = level.file.clone();
    change(&mut file);
    Level::new(file).unwrap()
}

/// The plan, or `None` where there is a proof that none exists.
fn best_plan(level: &Level) -> Option<Plan> {
    match solve(level, &SolveOptions::default()).unwrap() {
        Solution::Solved { plan, .. } => Some(plan),
        Solution::Impossible { .. } => None,
        Solution::Undecided { reason } => panic!("undecided: {reason}"),
    }
}

fn solved_and_drawn(level: &Level) -> Plan {
    let plan = best_plan(level).unwrap();
    for at in [None, Some(plan.arrival() / 2.0)] {
        assert_legible(&level_picture(level, Some(&plan), at));
    }
    plan
}

fn victims(plan: &Plan) -> Vec<&str> {
    plan.takedowns().map(|action| action.guard.as_str()).collect()
}

#[test]
fn the_museum_needs_the_warden_and_then_the_sentry() {
    let level = example("museum");
    assert_eq!(victims(&solved_and_drawn(&level)), ["Warden", "Sentry"]);
    assert!(best_plan(&changed(&level, |file| file.stash.clear())).is_none());
    assert_eq!(
        victims(&best_plan(&changed(&level, |file| file.rules.witnesses = false)).unwrap()),
        ["Sentry"]
    );
}

#[test]
fn the_garden_is_crossed_by_waiting_in_the_grass() {
    let level = example("garden");
    let plan = solved_and_drawn(&level);
    assert!(victims(&plan).is_empty());
    let lookout = level.guards.iter().find(|guard| guard.name == "Lookout").unwrap();
    let first_looks_away = lookout.motion.legs()[0].end;
    assert!(plan.position_at(first_looks_away).x < 13.3, "still short of the bridge");
    assert!(level.cover.offset(0.1, Arcs::Inside { step: 0.5 }).contains(plan.position_at(first_looks_away)));
}

#[test]
fn the_body_in_the_warehouse_has_to_be_moved() {
    let level = example("warehouse");
    let plan = solved_and_drawn(&level);
    assert_eq!(victims(&plan), ["Clerk"]);
    let drop = plan.timeline(&level).into_iter().find(|event| matches!(event.kind, EventKind::Drop { .. }));
    assert!(drop.unwrap().at.distance(plan.position_at(plan.actions[0].time)) > 2.0);
    assert!(best_plan(&changed(&level, |file| file.rules.takedowns = Takedowns::Forbidden)).is_none());

    let without_bodies = best_plan(&changed(&level, |file| file.rules.bodies = Bodies::Vanish)).unwrap();
    assert!(without_bodies.arrival() < plan.arrival() - 0.5);
}

#[test]
fn the_rotunda_is_impossible_only_with_witnesses_and_all_five_guards() {
    let level = example("rotunda");
    assert_legible(&draw(&level));
    assert!(best_plan(&level).is_none());
    assert_eq!(victims(&best_plan(&changed(&level, |file| file.rules.witnesses = false)).unwrap()).len(), 1);
    for index in 0..5 {
        assert!(best_plan(&changed(&level, |file| drop(file.guard.remove(index)))).is_some());
    }
}
