//! Chooses who must fall.
//!
//! A *landmark* is a set of guards of which every plan takes down at least one. Each time that a set of
//! victims proves too few, it yields a landmark that it misses; the next sets to try are the smallest that
//! hit every landmark so far.

mod hitting;
mod zones;

pub(super) use hitting::{Landmark, Landmarks};
pub(super) use zones::Zones;

use super::GaveUp;
use crate::guard_set::GuardSet;

/// An easier game, in which taking a guard down can only help.
pub(super) trait Relaxation: Clone {
    /// Spreads as far as it can, taking down whoever it can of `allowed`, and says whether it has won.
    /// A later call, which must allow no fewer, goes on from there.
    fn spread(&mut self, allowed: &GuardSet) -> Result<bool, GaveUp>;

    /// The guards that it has found a way to take down, allowed or not.
    fn exposed(&self) -> &GuardSet;
}

/// `None` if `victims` are enough to win `game`. Otherwise a landmark that holds none of them, and from
/// which no guard can be left out; it is empty if nothing wins.
pub(super) fn missed_landmark(
    mut game: impl Relaxation,
    victims: &GuardSet,
) -> Result<Option<GuardSet>, GaveUp> {
    if game.spread(victims)? {
        return Ok(None);
    }
    let (mut allowed, mut landmark) = (victims.clone(), GuardSet::with_capacity(victims.len()));
    loop {
        // Most guards open no way, so they are tried in batches, which are halved only when they win.
        let untried = game.exposed().difference(&allowed).filter(|&guard| !landmark.contains(guard));
        let mut batches: Vec<Vec<usize>> = vec![untried.collect()];
        if batches[0].is_empty() {
            return Ok(Some(landmark));
        }
        while let Some(mut batch) = batches.pop() {
            let (mut trial, mut more) = (game.clone(), allowed.clone());
            more.extend(batch.iter().copied());
            if !trial.spread(&more)? {
                (game, allowed) = (trial, more);
            } else if let [guard] = batch[..] {
                landmark.insert(guard);
            } else {
                let half = batch.split_off(batch.len() / 2);
                batches.extend([half, batch]);
            }
        }
    }
}
