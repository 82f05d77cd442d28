//! Whole trials.

use std::sync::atomic::AtomicBool;

use skulker::geometry::{Point, direction};
use skulker::hide::{HideError, RunOptions, Strategy, Trial, observer_ticks};
use skulker::level::Level;

use super::{LIVE, PILLAR, assert_tracks_are_fair, room, run, yard};

#[test]
fn ticks_fall_at_whole_steps_and_face_along_the_path() {
    let level = room("observer = { path = [[1, 1], [1.3, 1], [1.3, 1], [1.3, 1.4]], step = 0.1 }");
    let ticks = observer_ticks(&level).unwrap();
    assert_eq!(ticks.len(), 8);
    assert!(ticks[7].at.distance(Point::new(1.3, 1.4)) < 1e-9);
    assert_eq!([ticks[2].facing, ticks[4].facing.to_degrees()], [0.0, 90.0]);
}

#[test]
fn every_strategy_plays_fair_and_foresight_closes_most_of_the_gap() {
    for view in ["", ", fov = 200, range = 9"] {
        let level = yard(view);
        let trial = Trial::new(&level, 0.7, None).unwrap().thinned_to(300);
        let [greedy, max_shadow, centering, foresight, optimal] = Strategy::ALL.map(|strategy| {
            let outcome = run(&trial, strategy);
            assert_tracks_are_fair(&trial, &outcome);
            outcome.survival()
        });
        let paper = greedy.max(max_shadow).max(centering);
        assert!(optimal > paper + 0.05, "{paper} {optimal}");
        assert!(foresight - paper > 0.6 * (optimal - paper), "{paper} {foresight} {optimal}");
    }
}

#[test]
fn nobody_but_optimal_knows_the_future() {
    let level = yard("");
    let mut file = level.file.clone();
    file.observer.as_mut().unwrap().path[2] = Point::new(5.0, 0.5);
    let turning_back = Level::new(file).unwrap();
    let shared_ticks = 20;
    for strategy in LIVE {
        let [onward, back] = [&level, &turning_back]
            .map(|it| run(&Trial::new(it, 1.0, None).unwrap().thinned_to(50), strategy));
        for (onward, back) in onward.tracks.iter().zip(&back.tracks) {
            assert!(onward.iter().take(shared_ticks).eq(back.iter().take(shared_ticks)), "{strategy}");
        }
    }
}

#[test]
fn turning_scaling_and_moving_a_level_changes_little() {
    let level = yard("");
    let trial = Trial::new(&level, 0.8, None).unwrap().thinned_to(200);
    let expected = Strategy::ALL.map(|strategy| run(&trial, strategy).survival());
    for (angle, scale, shift) in [(0.7, 0.1, -1e6), (4.0, 100.0, 1e6)] {
        let moved = |point: Point| direction(angle).rotate(point) * scale + shift;
        let mut file = level.file.clone();
        let observer = file.observer.as_mut().unwrap();
        observer.step *= scale;
        let shapes =
            [&mut file.wall, &mut file.fence, &mut file.screen, &mut file.cover].into_iter().flatten();
        let lines = shapes.map(|shape| &mut shape.polygon).chain([&mut file.bounds, &mut observer.path]);
        lines.flatten().for_each(|point| *point = moved(*point));
        let copy = Level::new(file).unwrap();
        let trial = Trial::with_agents(&copy, 0.8, None, trial.starts().iter().copied().map(moved).collect())
            .unwrap();
        for (strategy, expected) in Strategy::ALL.into_iter().zip(expected) {
            let found = run(&trial, strategy).survival();
            assert!((found - expected).abs() <= 0.03, "{strategy}: {found}, not {expected}");
        }
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let level = yard("");
    let trial = Trial::new(&level, 1.0, Some(0.1)).unwrap();
    assert!(trial.starts().len() > 2048);
    for strategy in [Strategy::Centering, Strategy::Foresight, Strategy::Optimal] {
        let on = |threads| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(|| run(&trial, strategy))
        };
        assert!(on(1) == on(3), "{strategy}");
    }
}

#[test]
fn a_run_can_be_cancelled() {
    let (level, flag) = (yard(""), AtomicBool::new(true));
    let trial = Trial::new(&level, 1.0, None).unwrap();
    for strategy in [Strategy::Greedy, Strategy::Optimal] {
        let options = RunOptions { cancel: Some(&flag), ..RunOptions::default() };
        assert_eq!(trial.run(strategy, &options), Err(HideError::Cancelled));
    }
}

#[test]
fn a_sample_is_the_same_as_thinning_all_the_agents() {
    let level = yard("");
    let all = Trial::new(&level, 1.0, None).unwrap();
    for most in [0, 1, 77, all.starts().len() - 1, usize::MAX] {
        let sample = Trial::sampled(&level, 1.0, None, most).unwrap();
        assert_eq!(sample.starts().len(), most.min(all.starts().len()));
        assert_eq!(sample.starts(), all.clone().thinned_to(most).starts());
    }
}

#[test]
fn a_sample_can_hide_in_a_level_that_is_too_large_for_the_optimum() {
    let level = room(&(PILLAR.to_owned() + "observer = { path = [[1, 1], [1.01, 1]], step = 0.001 }"));
    assert!(matches!(Trial::new(&level, 1.0, None), Err(HideError::GridTooLarge { .. })));
    let trial = Trial::sampled(&level, 1.0, None, 50).unwrap();
    let outcome = run(&trial, Strategy::Greedy);
    assert_tracks_are_fair(&trial, &outcome);
    assert!(outcome.survivors() >= 45);
    let optimum = trial.run(Strategy::Optimal, &RunOptions::default());
    assert!(matches!(optimum, Err(HideError::GridTooLarge { .. })));
}
