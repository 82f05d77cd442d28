//! Hiding: the optimum against brute force, the strategies against the rules, and the live API.

mod bad_input;
mod live;
mod optimal;
mod paper;
mod strategies;

use skulker::geometry::{Point, Segment};
use skulker::hide::{Outcome, RunOptions, Strategy, Trial, Watcher};
use skulker::level::Level;

const LIVE: [Strategy; 4] = [Strategy::Greedy, Strategy::MaxShadow, Strategy::Centering, Strategy::Foresight];

const PILLAR: &str = "wall = [{ polygon = [[5, 3], [7, 3], [7, 5], [5, 5]] }]\n";

/// A room of 12 by 8, with `more` added to its file.
fn room(more: &str) -> Level {
    Level::from_toml(&format!("format = 1\nbounds = [[0, 0], [12, 0], [12, 8], [0, 8]]\n{more}")).unwrap()
}

/// A room with one of each kind of shape, and a wall thinner than any cell. `view` adds to the observer.
fn yard(view: &str) -> Level {
    room(&format!(
        "wall = [{{ polygon = [[4.93, 3.11], [7.07, 2.83], [7.31, 4.97], [5.13, 5.21]] }},
                 {{ polygon = [[9.51, 4.03], [9.53, 4.03], [9.23, 7.11], [9.21, 7.11]] }}]
         fence = [{{ polygon = [[2.03, 5.07], [3.11, 5.07], [3.11, 6.53], [2.03, 6.53]] }}]
         screen = [{{ polygon = [[1.51, 2.53], [3.07, 2.77], [3.03, 3.13], [1.47, 2.91]] }}]
         cover = [{{ polygon = [[0.31, 7.03], [1.13, 7.03], [1.13, 7.71], [0.31, 7.71]] }}]
         observer = {{ path = [[0.7, 0.9], [8.6, 1.3], [8.3, 6.1]], step = 0.4{view} }}"
    ))
}

fn run(trial: &Trial, strategy: Strategy) -> Outcome {
    trial.run(strategy, &RunOptions { tracks: true, ..RunOptions::default() }).unwrap()
}

/// The rule of sight, written out plainly.
fn sees(level: &Level, watcher: Watcher, point: Point) -> bool {
    let offset = point - watcher.at;
    offset.length() <= watcher.range
        && Point::from_angle(watcher.facing).angle_to(offset).abs() <= watcher.fov / 2.0
        && level.air.is_clear(Segment::new(watcher.at, point))
        && !level.cover.contains(point)
}

#[track_caller]
fn assert_tracks_are_fair(trial: &Trial, outcome: &Outcome) {
    let level = trial.level();
    for ((track, &hidden), &start) in outcome.tracks.iter().zip(&outcome.hidden_ticks).zip(trial.starts()) {
        assert_eq!((track[0], track.len()), (start, hidden.max(1) as usize));
        for (tick, &at) in track.iter().enumerate().take(hidden as usize) {
            let step = Segment::new(track[tick.saturating_sub(1)], at);
            assert!(step.length() <= trial.stride() + level.epsilon && level.ground.is_clear(step));
            // A sighting that clears a corner by less than epsilon may count either way.
            let watcher = trial.watchers()[tick];
            let is_graze = level.air.open().touches_boundary(Segment::new(watcher.at, at), level.epsilon);
            assert!(is_graze || !sees(level, watcher, at), "{} at tick {tick}", outcome.strategy);
        }
    }
}
