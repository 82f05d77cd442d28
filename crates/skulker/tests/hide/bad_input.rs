//! Each fault is refused, with words that name it.

use skulker::geometry::Point;
use skulker::hide::{
    Agent, Class, HideError, Hiders, RunOptions, Settings, Strategy, Trial, Watcher, survival,
};

use super::{PILLAR, room, yard};

#[track_caller]
fn assert_refused<T>(result: Result<T, HideError>, words: &str) {
    let message = result.err().expect("it is refused").to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn faults_in_the_observer() {
    let trial = |more: &str| Trial::new(&room(&format!("{PILLAR}{more}")), 1.0, None).map(drop);
    assert_refused(trial(""), "no observer");
    assert_refused(
        trial("observer = { path = [[1, 1], [1, 4], [9, 4]], step = 8 }"),
        "path[1]: the path goes through a wall",
    );
    assert_refused(trial("observer = { path = [[1, 1], [13, 1]], step = 1 }"), "leaves the bounds");
    assert_refused(trial("observer = { path = [[1, 1], [9, 1]], step = 1e-4 }"), "80001 ticks");
    let along_a_wall_and_over_a_fence = "fence = [{ polygon = [[2, 2], [3, 2], [3, 4], [2, 4]] }]
        observer = { path = [[1, 3], [9, 3]], step = 1 }";
    assert_eq!(trial(along_a_wall_and_over_a_fence), Ok(()));
    assert_refused(
        survival(&room("observer = { path = [[1, 1], [9, 1]], step = 1 }"), Strategy::Greedy, 1.0),
        "no agents",
    );
}

#[test]
fn faults_in_a_trial() {
    let level = yard("");
    for bad in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_refused(Trial::new(&level, bad, None), "the agent speed is");
        assert_refused(Trial::new(&level, 1.0, Some(bad)), "the cell is");
    }
    assert_refused(Trial::new(&level, 1.0, Some(1e-9)), "too large for memory");
    let at = |x, y, speed, cell| Trial::with_agents(&level, speed, cell, vec![Point::ONE, Point::new(x, y)]);
    assert_refused(at(6.0, 4.0, 1.0, None), "agent 2 at (6, 4) is inside wall[0]");
    assert_refused(at(2.5, 6.0, 1.0, None), "inside fence[0]");
    assert_refused(at(-1.0, 6.0, 1.0, None), "outside the bounds");

    let options = RunOptions { tracks: true, ..RunOptions::default() };
    let crawling = at(11.0, 7.0, 1e-6, None).unwrap();
    assert_refused(crawling.run(Strategy::Optimal, &options), "too large for memory");
    assert!(crawling.run(Strategy::Greedy, &options).is_ok());
    assert_refused(at(11.0, 7.0, 50.0, Some(0.1)).unwrap().run(Strategy::Optimal, &options), "200.0 cells");
    assert_refused(
        Trial::new(&level, 0.1, Some(0.003)).unwrap().run(Strategy::Greedy, &options),
        "tracks would take",
    );
}

#[test]
fn faults_in_a_game() {
    let (level, class) = (room(PILLAR), Class { speed: 1.0, radius: 0.0 });
    assert_refused(Hiders::new(&level, Settings::new([])), "0 classes");
    assert_refused(Hiders::new(&level, Settings::new([Class { speed: 0.0, ..class }])), "speed is 0");
    let mut settings = Settings::new([class]);
    settings.strategy = Strategy::Optimal;
    assert_refused(Hiders::new(&level, settings), "cannot run live");

    let (mut hiders, eye) = (Hiders::new(&level, Settings::new([class])).unwrap(), Watcher::at(Point::ONE));
    assert_refused(hiders.update(-1.0, &[eye], &mut []), "time elapsed");
    assert_refused(hiders.update(0.1, &[Watcher { fov: 90.0, ..eye }], &mut []), "radians");
    assert_refused(hiders.update(0.1, &[eye; 65], &mut []), "65 watchers");
    assert_refused(hiders.update(0.1, &[eye], &mut [Agent::new(Point::ONE, 1)]), "class 1");
    assert_refused(hiders.update(0.1, &[eye], &mut [Agent::new(Point::NAN, 0)]), "coordinate is NaN");

    // Physics may push anyone anywhere for a frame, which is no error.
    let places = [Point::new(6.0, 4.0), Point::splat(-1e12), Point::splat(1e12)];
    let mut agents = places.map(|at| Agent::new(at, 0));
    places.iter().for_each(|&at| hiders.update(0.1, &[Watcher::at(at), eye], &mut agents).unwrap());
    assert_eq!(agents.map(|agent| agent.at), places);
}
