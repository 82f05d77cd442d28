//! The paper's three scenes do what their comments say.

use skulker::solve::{Solution, SolveOptions, solve};

use super::*;

fn fewest_victims(level: &Level) -> Vec<String> {
    match solve(level, &SolveOptions::default()).unwrap() {
        Solution::Solved { plan, .. } => plan.takedowns().map(|action| action.guard.clone()).collect(),
        other => panic!("not solved: {other:?}"),
    }
}

#[test]
fn the_test_scenario_goes_a_then_b_and_perhaps_c() {
    let mut file = stored("examples/test-scenario").file;
    assert_eq!(fewest_victims(&Level::new(file.clone()).unwrap()), ["A", "B"]);
    file.player.as_mut().unwrap().reach = 10.0;
    file.rules.bodies = skulker::level::Bodies::Vanish;
    let orders = explore(&Level::new(file).unwrap(), options(Method::Bias, 100, 2000)).summary().orders;
    let mut orders: Vec<String> = orders.iter().map(|order| order.guards.concat()).collect();
    orders.sort();
    assert_eq!(orders, ["AB", "ABC"]);
}

#[test]
fn the_station_has_a_way_round_each_side_and_a_sentry_on_each() {
    let level = stored("examples/aventa-station");
    assert_eq!(fewest_victims(&level), ["East sentry"]);
    let orders = explore(&level, options(Method::Bias, 30, 2000)).summary().orders;
    let count =
        |name: &str| orders.iter().filter(|order| order.guards.iter().any(|guard| guard == name)).count();
    assert!(count("East sentry") > 0 && count("West sentry") > 0);
    assert!(count("East sentry") + count("West sentry") >= orders.len() && count("Kiosk") == 0);
}

#[test]
fn the_alley_is_passed_on_the_balconies_or_round_the_building() {
    let level = stored("examples/aventa-alley");
    assert!(level.guards.iter().all(|guard| guard.motion.is_still()));
    let changed = |change: fn(&mut skulker::level::LevelFile)| {
        let mut file = level.file.clone();
        change(&mut file);
        fewest_victims(&Level::new(file).unwrap())
    };
    let shut_lane = |file: &mut skulker::level::LevelFile| {
        file.wall[1].polygon.iter_mut().filter(|corner| corner.x == 36.0).for_each(|corner| corner.x = 42.0);
    };
    assert_eq!(changed(|file| file.cover.clear()), ["Captain", "Doorman"]);
    assert_eq!(changed(shut_lane), ["Captain", "Doorman"]);
}
