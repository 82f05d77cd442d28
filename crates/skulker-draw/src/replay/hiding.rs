//! The observer, its shadows and the agents in motion. Time is in ticks.

use skulker::geometry::{Arcs, Point};
use skulker::hide::{Outcome, Trial};

use super::masks;
use super::sprite::{Key, Showing, Sprite};
use crate::style::areas::AreaStyle;
use crate::style::symbols;
use crate::{Feature, Frame};

const MASK_BYTES: usize = 500_000;
/// A longer walk has a shadow only for every few ticks.
const MOST_SHADOWS: f64 = 2000.0;
/// Keys for all agents together.
const MOST_KEYS: usize = 30_000;

pub fn sprites(frame: Frame, trial: &Trial, outcome: &Outcome, take: usize) -> Vec<Sprite> {
    let (level, watchers) = (trial.level(), trial.watchers());
    let during = |from, until| vec![Showing(take, from, until)];
    let always = || during(0.0, f64::INFINITY);
    let floor = level.ground.open().rings().map(|ring| frame.path_to_picture(ring)).collect();
    let shade = Sprite::new(Feature::Shadow, [AreaStyle::SHADOW.shape(floor)], always());

    let surroundings = level.extent.grown(level.extent.longer_side()).corners();
    let shadow_at = |tick: usize| {
        let watcher = watchers[tick];
        let view =
            level.visibility().cone(watcher.at, watcher.facing, watcher.cone(), Arcs::Inside { step: 0.1 });
        (tick as f64, masks::path(&[frame.path_to_picture(&surroundings), frame.path_to_picture(&view)]))
    };
    let mut sprites = masks::within_budget(MASK_BYTES, watchers.len() as f64 / MOST_SHADOWS, |step| {
        let masks = thinned(watchers.len(), step.ceil() as usize).map(shadow_at).collect();
        vec![Sprite { masks, ..shade.clone() }]
    });

    let stride = (outcome.tracks.iter().map(Vec::len).sum::<usize>() + watchers.len()).div_ceil(MOST_KEYS);
    let keys = |places: &[Point]| {
        let key = |tick: usize| Key::new(tick as f64, frame.to_picture(places[tick]), 0.0);
        thinned(places.len(), stride).map(key).collect()
    };
    let walk: Vec<Point> = watchers.iter().map(|watcher| watcher.at).collect();
    sprites.push(
        Sprite::new(Feature::ObserverNow, symbols::observer_now(Point::ZERO), always())
            .following(keys(&walk)),
    );
    for (track, &hidden) in outcome.tracks.iter().zip(&outcome.hidden_ticks) {
        let (Some(&end), seen_at) = (track.last(), f64::from(hidden)) else { continue };
        let agent =
            Sprite::new(Feature::HiddenAgent, symbols::hidden_agent(Point::ZERO), during(0.0, seen_at));
        sprites.push(agent.following(keys(track)));
        if (hidden as usize) < outcome.ticks {
            let cross = symbols::seen_agent(frame.to_picture(end));
            sprites.push(Sprite::new(Feature::SeenAgent, cross, during(seen_at, f64::INFINITY)));
        }
    }
    sprites
}

/// Every `stride`th of `count` ticks, and the last.
fn thinned(count: usize, stride: usize) -> impl Iterator<Item = usize> {
    (0..count - 1).step_by(stride).chain([count - 1])
}
