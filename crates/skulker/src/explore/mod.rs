//! A crowd of simulated players: the random searches of Morales Díaz and Verbrugge, "Solving the Take-Down
//! and Body-Hiding Problems" (2019).
//!
//! Each run grows a rapidly-exploring random tree in (x, y, t) until it reaches the goal or has spent its
//! nodes. The level's `bodies` rule picks the paper's body model: `"stash"` is its preset hiding spots, and
//! `"anywhere"` its learned ones.
//!
//! ```
//! use skulker::explore::{ExploreOptions, Watch, explore};
//! use skulker::level::{Level, STARTER};
//!
//! let level = Level::from_toml(STARTER)?;
//! let crowd = explore(&level, &ExploreOptions { runs: 4, ..Default::default() }, Watch::default())?;
//! assert_eq!(crowd.summary().runs, 4);
//! # Ok::<(), skulker::level::LevelError>(())
//! ```

mod learning;
mod options;
mod report;
mod search;
mod stage;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use fastrand::Rng;
use rayon::prelude::*;

use self::learning::Lore;
pub use self::learning::Spots;
pub use self::options::{ExploreOptions, MOST_NODES, MOST_RUNS, Method};
pub use self::report::{Exploration, Order, Run, Spread, Summary, Traffic};
use self::stage::Stage;
use crate::level::{Bodies, Level, LevelError};

/// Where bodies may lie anywhere, runs learn from earlier batches of this many, and never from their own.
pub const BATCH: usize = 16;

/// Ways to follow long work, and to stop it.
#[derive(Clone, Copy, Default)]
pub struct Watch<'a> {
    /// Set this from another thread to stop within a millisecond or so.
    pub cancel: Option<&'a AtomicBool>,
    /// Called from any thread with the share of the work that is done, from 0 to 1.
    pub progress: Option<&'a (dyn Fn(f64) + Sync)>,
}

impl Watch<'_> {
    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Relaxed))
    }

    pub(crate) fn report(&self, share: f64) {
        self.progress.inspect(|report| report(share));
    }
}

/// Sends the crowd through the level, on all cores.
///
/// Every plan has passed [`verify`](crate::rules::verify). Timings aside, the result is the same at any number
/// of threads. After cancelling it holds the runs before the first that was cut short.
///
/// # Errors
/// If the level has no `[player]`, or an option is out of range.
pub fn explore(level: &Level, options: &ExploreOptions, watch: Watch) -> Result<Exploration, LevelError> {
    options.check()?;
    let stage = Stage::new(level, options)?;
    let learns = level.rules.bodies == Bodies::Anywhere;
    let mut lore = Lore::new(level, options.unsafe_radius);
    let mut seeds = Rng::with_seed(options.seed);
    let seeds: Vec<u64> = (0..options.runs).map(|_| seeds.u64(..)).collect();
    let done = AtomicUsize::new(0);
    let mut runs = Vec::with_capacity(options.runs);
    for batch in seeds.chunks(if learns { BATCH } else { options.runs }) {
        let run_one = |&seed: &u64| {
            let outcome = search::run(&stage, &lore, seed, watch)?;
            watch.report((done.fetch_add(1, Relaxed) + 1) as f64 / options.runs as f64);
            Some(outcome)
        };
        let outcomes: Vec<_> = batch.par_iter().with_max_len(1).map(run_one).collect();
        for (run, exposed) in outcomes.into_iter().map_while(|outcome| outcome) {
            lore.learn(exposed);
            runs.push(run);
        }
        if watch.is_cancelled() {
            break;
        }
    }
    Ok(Exploration {
        options: *options,
        span: stage.span,
        cancelled: runs.len() < options.runs,
        spots: learns.then(|| lore.into_spots(level, &runs)),
        runs,
    })
}
