//! Many levels at once.
//!
//! ```
//! use skulker::batch::side_by_side;
//! use skulker::level::{Level, STARTER};
//! use skulker::solve::{SolveOptions, solve};
//!
//! let levels = vec![Level::from_toml(STARTER)?; 3];
//! let solutions = side_by_side(&levels, None, |level| solve(level, &SolveOptions::default()));
//! assert_eq!(solutions[2], solve(&levels[0], &SolveOptions::default()));
//! # Ok::<(), skulker::level::LevelError>(())
//! ```

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

use rayon::ThreadPoolBuilder;

/// Does `work` on each item, on up to `jobs` of them at once, and gives the results in order. There are never
/// more jobs than cores, and that many by default.
///
/// Each job has threads of its own. On one shared pool, a level that waits for a small task could take up
/// another whole level meanwhile, and so run out its timeout.
pub fn side_by_side<T: Sync, R: Send + Sync>(
    items: &[T],
    jobs: Option<NonZero<usize>>,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let cores = rayon::current_num_threads();
    let jobs = jobs.map_or(cores, NonZero::get).min(cores).min(items.len());
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let job = || {
        let pool =
            ThreadPoolBuilder::new().num_threads(cores / jobs).build().expect("threads can be started");
        let numbers = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        pool.install(|| {
            for number in numbers.take_while(|&number| number < items.len()) {
                results[number].get_or_init(|| work(&items[number]));
            }
        });
    };
    thread::scope(|scope| (0..jobs).for_each(|_| drop(scope.spawn(job))));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
