//! Single moves of the paper's heuristics, where the right one is known.

use skulker::geometry::Point;
use skulker::hide::{Agent, Class, Hiders, Settings, Status, Strategy, Watcher, Weights};

use super::{PILLAR, room};

/// From here the upper edge of the pillar's shadow is the line y = 5.
const EYE: Point = Point::new(1.0, 5.0);

fn one_move(shapes: &str, strategy: Strategy, weights: Weights, watcher: Watcher, from: [f64; 2]) -> Agent {
    let mut settings = Settings::new([Class { speed: 0.5, radius: 0.0 }]);
    (settings.strategy, settings.weights, settings.tick) = (strategy, weights, 1.0);
    let mut agents = [Agent::new(from.into(), 0)];
    Hiders::new(&room(shapes), settings).unwrap().update(1.0, &[watcher], &mut agents).unwrap();
    agents[0]
}

#[track_caller]
fn assert_moves(shapes: &str, strategy: Strategy, from: [f64; 2], to: [f64; 2]) {
    let agent = one_move(shapes, strategy, Weights::default(), Watcher::at(EYE), from);
    assert!(agent.at.distance(to.into()) < 1e-3 && agent.status != Status::Seen, "{agent:?}");
}

#[test]
fn the_greedy_strategies_wait_for_the_light() {
    assert_moves(PILLAR, Strategy::Greedy, [9.0, 4.9], [9.0, 4.9]);
    assert_moves(PILLAR, Strategy::MaxShadow, [9.0, 4.9], [9.0, 4.9]);
}

#[test]
fn greedy_just_enters_the_shadow_and_max_shadow_goes_deep() {
    assert_moves(PILLAR, Strategy::Greedy, [9.0, 5.12], [9.0, 4.97]);
    assert_moves(PILLAR, Strategy::MaxShadow, [9.0, 5.12], [9.0, 4.62]);
}

#[test]
fn max_shadow_takes_the_longer_of_two_arcs() {
    let cover = "cover = [{ polygon = [[8, 5.5], [10, 5.5], [10, 7], [8, 7]] }]";
    assert_moves(&format!("{PILLAR}{cover}"), Strategy::MaxShadow, [9.0, 5.2], [9.0, 4.7]);
    assert_moves(&format!("{PILLAR}{cover}"), Strategy::MaxShadow, [9.0, 5.3], [9.0, 5.8]);
}

#[test]
fn an_agent_out_of_reach_of_shadow_is_seen_and_runs_for_it() {
    let agent = one_move(PILLAR, Strategy::Greedy, Weights::default(), Watcher::at(EYE), [9.0, 6.0]);
    assert_eq!(agent.status, Status::Seen);
    assert!(agent.at.distance(Point::new(9.0, 5.5)) < 1e-3);
}

#[test]
fn the_end_of_the_range_and_the_side_of_the_view_are_shadow() {
    let step = |watcher, from| one_move("", Strategy::MaxShadow, Weights::default(), watcher, from).at;
    assert!(
        step(Watcher { range: 5.0, ..Watcher::at(EYE) }, [5.9, 5.0]).distance(Point::new(6.4, 5.0)) < 0.02
    );
    let half_round = Watcher { fov: std::f64::consts::PI, ..Watcher::at(EYE) };
    assert!(step(half_round, [1.2, 2.0]).distance(Point::new(0.7, 2.0)) < 1e-3);
}

#[test]
fn each_weight_of_centering_pulls_its_own_way() {
    let step = |[nearest_edge, furthest_edge, nearest_vertex]: [f64; 3], from: [f64; 2]| {
        let weights = Weights { nearest_edge, furthest_edge, nearest_vertex };
        (one_move(PILLAR, Strategy::Centering, weights, Watcher::at(EYE), from).at - Point::from(from)) / 0.5
    };
    let diagonal = Point::new(1.0, -1.0).normalize();
    assert!(step([1.0, 0.0, 0.0], [10.0, 4.8]).distance(Point::NEG_Y) < 1e-6, "away from the edge y = 5");
    assert!(step([0.0, 1.0, 0.0], [7.5, 4.5]).distance(diagonal) < 1e-6, "toward the corner (12, 0)");
    assert!(step([0.0, 0.0, 1.0], [11.7, 4.7]).distance(-Point::ONE.normalize()) < 1e-6, "away from (12, 5)");
}
