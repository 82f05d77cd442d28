//! The API for games.

use skulker::geometry::{Point, Segment};
use skulker::hide::{Agent, Class, Hiders, Settings, Status, Strategy, Trial, Watcher};
use skulker::level::Level;

use super::{LIVE, PILLAR, room, sees, yard};

const SECONDS: u32 = 4;
const POINT: Class = Class { speed: 2.5, radius: 0.0 };

fn settings(strategy: Strategy, classes: &[Class]) -> Settings {
    let mut settings = Settings::new(classes);
    (settings.strategy, settings.detail) = (strategy, 0.3);
    settings
}

/// The yard's observer, at 3 units a second.
fn walker(time: f64) -> Watcher {
    let path = [[0.7, 0.9], [8.6, 1.3], [8.3, 6.1]].map(Point::from);
    let (walked, first) = (3.0 * time, path[0].distance(path[1]));
    Watcher::at(if walked < first {
        path[0].move_towards(path[1], walked)
    } else {
        path[1].move_towards(path[2], walked - first)
    })
}

fn agents(level: &Level, count: usize) -> Vec<Agent> {
    Trial::new(level, 1.0, None)
        .unwrap()
        .thinned_to(count)
        .starts()
        .iter()
        .map(|&at| Agent::new(at, 0))
        .collect()
}

/// The share of agents that the walker never sees in any frame, when the hiders are told `told`.
fn survival(settings: Settings, rate: u32, told: impl Fn(f64) -> Watcher) -> f64 {
    let level = yard("");
    let (mut hiders, mut agents) = (Hiders::new(&level, settings).unwrap(), agents(&level, 200));
    hiders.update(0.0, &[told(0.0)], &mut agents).unwrap();
    for time in (1..=SECONDS * rate).map(|frame| f64::from(frame) / f64::from(rate)) {
        hiders.update(1.0 / f64::from(rate), &[told(time)], &mut agents).unwrap();
        agents.retain(|agent| !sees(&level, walker(time), agent.at));
    }
    agents.len() as f64 / 200.0
}

#[test]
fn survival_is_the_same_at_any_frame_rate() {
    for strategy in LIVE {
        let shares = [30, 60, 144].map(|rate| survival(settings(strategy, &[POINT]), rate, walker));
        assert!(
            shares.iter().all(|share| *share > 0.1 && (share - shares[1]).abs() <= 0.03),
            "{strategy}: {shares:?}"
        );
    }
}

#[test]
fn allowing_for_doubt_about_the_observer_saves_agents() {
    // Foresight leaves room for error as it is, so it need only not be misled.
    for (strategy, gain) in [(Strategy::MaxShadow, 0.02), (Strategy::Foresight, -0.05)] {
        let [trusting, wary] = [0.0, 0.4].map(|uncertainty| {
            let told =
                |time| Watcher { at: walker(time).at - Point::new(0.35, 0.1), uncertainty, ..walker(time) };
            survival(settings(strategy, &[POINT]), 30, told)
        });
        assert!(wary > trusting + gain, "{strategy}: {trusting} {wary}");
    }
}

#[test]
fn classes_keep_their_speed_and_radius_as_agents_and_watchers_come_and_go() {
    let (level, classes) = (yard(""), [POINT, Class { speed: 1.0, radius: 0.3 }]);
    let mut waiting = agents(&level, 120);
    waiting.retain(|agent| level.ground.fits(Segment::new(agent.at, agent.at), 0.3));
    waiting.iter_mut().step_by(2).for_each(|agent| agent.class = 1);
    for strategy in LIVE {
        let (mut hiders, mut agents, mut time) =
            (Hiders::new(&level, settings(strategy, &classes)).unwrap(), Vec::new(), 0.0);
        for (frame, &newcomer) in waiting.iter().enumerate() {
            agents.push(newcomer);
            if frame % 5 == 4 {
                agents.swap_remove(frame / 5);
            }
            let (before, elapsed) = (agents.clone(), [0.016, 0.0, 0.1, 0.041][frame % 4]);
            time += elapsed;
            let camera =
                Watcher { facing: 2.0 + time, fov: 1.0, range: 6.0, ..Watcher::at(Point::new(11.0, 7.5)) };
            let watchers = &[walker(time), camera][..(1 + frame / 25) % 3];
            hiders.update(elapsed, watchers, &mut agents).unwrap();
            for (before, after) in before.iter().zip(&agents) {
                let (step, class) = (Segment::new(before.at, after.at), classes[after.class]);
                assert!(
                    step.length() <= class.speed * elapsed + 1e-9 && level.ground.fits(step, class.radius)
                );
                let is_seen = watchers.iter().any(|&watcher| sees(&level, watcher, after.at));
                assert_eq!(after.status == Status::Seen, is_seen, "{strategy} in frame {frame}");
            }
        }
    }
}

#[test]
fn a_long_frame_is_played_as_several_ticks() {
    let level = room(PILLAR);
    let mut hiders = Hiders::new(&level, settings(Strategy::Greedy, &[POINT])).unwrap();
    let mut agents = [Agent::new(Point::new(9.0, 7.9), 0)];
    hiders.update(0.4, &[Watcher::at(Point::new(1.0, 5.0))], &mut agents).unwrap();
    assert!(agents[0].at.distance(Point::new(9.0, 6.9)) < 1e-3);
    hiders.update(1e9, &[Watcher::at(Point::new(1.0, 5.0))], &mut agents).unwrap();
    assert_eq!(agents[0].status, Status::Hidden);
}

#[test]
fn agents_in_a_heap_spread_out_within_the_shadow() {
    let level = room(PILLAR);
    for strategy in LIVE {
        let mut settings = settings(strategy, &[POINT]);
        settings.spacing = 0.5;
        let (mut hiders, mut agents) =
            (Hiders::new(&level, settings).unwrap(), [Agent::new(Point::new(9.0, 4.0), 0); 10]);
        (0..40).for_each(|_| hiders.update(0.1, &[Watcher::at(Point::new(1.0, 4.0))], &mut agents).unwrap());
        for (number, agent) in agents.iter().enumerate() {
            assert_eq!(agent.status, Status::Hidden);
            assert!(agents[..number].iter().all(|other| other.at.distance(agent.at) > 0.45), "{strategy}");
        }
    }
}

#[test]
fn an_agent_in_a_dead_end_is_cornered_before_it_is_seen() {
    let level = room(
        "wall = [{ polygon = [[0, 2], [6, 2], [6, 8], [0, 8]] }, { polygon = [[7, 2], [12, 2], [12, 8], [7, 8]] }]",
    );
    let mut hiders =
        Hiders::new(&level, settings(Strategy::Foresight, &[Class { speed: 0.5, radius: 0.0 }])).unwrap();
    let (mut agents, mut statuses) = ([Agent::new(Point::new(6.5, 7.0), 0)], Vec::new());
    for frame in 0..55 {
        hiders
            .update(1.0 / 30.0, &[Watcher::at(Point::new(1.0 + f64::from(frame) / 10.0, 1.0))], &mut agents)
            .unwrap();
        statuses.push(agents[0].status);
    }
    statuses.dedup();
    assert_eq!(statuses, [Status::Hidden, Status::Cornered, Status::Seen]);
}

#[test]
fn nothing_is_allocated_once_warm() {
    let level = yard("");
    for strategy in LIVE {
        let mut settings = settings(strategy, &[POINT, Class { speed: 1.0, radius: 0.2 }]);
        settings.spacing = 0.2;
        let (mut hiders, mut agents) = (Hiders::new(&level, settings).unwrap(), agents(&level, 50));
        let mut play = |frames: std::ops::Range<u32>| {
            for time in frames.map(|frame| f64::from(frame) / 30.0) {
                let lamp =
                    Watcher { facing: time, fov: 1.0, range: 5.0, uncertainty: 0.2, ..walker(4.0 - time) };
                hiders.update(1.0 / 30.0, &[walker(time), lamp], &mut agents).unwrap();
            }
        };
        play(0..10);
        assert_eq!(allocation_counter::measure(|| play(10..120)).count_total, 0, "{strategy}");
    }
}
