//! The optimum.

use skulker::geometry::{Point, Segment};
use skulker::hide::{Strategy, Trial};

use super::{PILLAR, assert_tracks_are_fair, room, run, sees, yard};

/// The hidden ticks of each free centre that has any, by trying every move at every tick.
fn brute_force(trial: &Trial) -> Vec<(Point, u32)> {
    let (level, grid) = (trial.level(), trial.grid());
    let centres = (0..grid.columns * grid.rows).map(|cell| grid.centre(cell));
    let free: Vec<Point> = centres.filter(|&centre| level.ground.contains(centre)).collect();
    let is_move = |step: Segment| step.length() <= trial.stride() + 1e-9 && level.ground.is_clear(step);
    let moves_from = |&from| (0..free.len()).filter(|&to| is_move(Segment::new(from, free[to]))).collect();
    let moves: Vec<Vec<usize>> = free.iter().map(moves_from).collect();
    let mut best = vec![0; free.len()];
    for &watcher in trial.watchers().iter().rev() {
        let onward = |cell: usize| 1 + moves[cell].iter().map(|&to| best[to]).max().unwrap();
        best = (0..free.len())
            .map(|cell| if sees(level, watcher, free[cell]) { 0 } else { onward(cell) })
            .collect();
    }
    free.into_iter().zip(best).filter(|&(_, ticks)| ticks > 0).collect()
}

#[test]
fn it_equals_brute_force_and_its_tracks_achieve_it() {
    // The second has moves of exactly one stride, and the last has none at all.
    for (view, speed, cell) in [
        ("", 0.9, 0.17),
        (", fov = 100", 1.05, 0.21),
        (", range = 4.3", 2.4, 0.21),
        (", fov = 250, range = 7", 0.3, 0.25),
    ] {
        let level = yard(view);
        let trial = Trial::new(&level, speed, Some(cell)).unwrap();
        let outcome = run(&trial, Strategy::Optimal);
        let found: Vec<_> =
            trial.starts().iter().copied().zip(outcome.hidden_ticks.iter().copied()).collect();
        let expected = brute_force(&trial);
        assert_eq!(found.iter().zip(&expected).find(|(a, b)| a != b), None, "with{view}");
        assert_eq!(found.len(), expected.len());
        assert_tracks_are_fair(&trial, &outcome);
    }
}

#[test]
fn a_start_off_the_grid_moves_to_a_centre_in_sight() {
    let level = yard("");
    let starts =
        (0..200).map(|k| Point::new(8.8 + f64::from(k % 20) * 0.0617, 4.1 + f64::from(k / 20) * 0.29));
    let starts = starts.filter(|&start| level.ground.contains(start)).chain([Point::new(1.0, 1.0)]);
    let trial = Trial::with_agents(&level, 1.0, None, starts.collect()).unwrap();
    let outcome = run(&trial, Strategy::Optimal);
    assert_tracks_are_fair(&trial, &outcome);
    assert!(outcome.survivors() > 100);
    assert_eq!(outcome.hidden_ticks.last(), Some(&0));
}

#[test]
fn the_safe_share_of_a_still_scene_is_its_shadow() {
    // From (1, 4) the pillar shades a trapezium of 7 by 2 and 5.5, less its own 4, out of 92.
    let level = room(&format!("{PILLAR}observer = {{ path = [[1, 4], [1, 4]], step = 1 }}"));
    let trial = Trial::new(&level, 0.05, Some(0.02)).unwrap();
    let outcome = run(&trial, Strategy::Optimal);
    assert_eq!(outcome.ticks, 1);
    assert!((trial.safe_share(&outcome).unwrap() - 22.25 / 92.0).abs() < 1e-3);
    assert_eq!(outcome.remaining(), [trial.starts().len()]);
}
