//! Finds the best plan for a level, or proves that there is none.
//!
//! One `search` runs over two pictures of the level. `inner` holds only what is surely possible, and
//! yields plans; `outer` holds all that might be, and yields proofs. `victims` chooses who must fall,
//! and `strategy` decides what to try next.

mod budget;
mod inner;
mod limits;
mod outer;
mod puzzle;
mod question;
mod schedule;
mod search;
mod solution;
mod strategy;
mod survey;
mod victims;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use self::puzzle::Puzzle;
pub(crate) use self::question::{Aim, Precedence, Question};
pub use self::solution::{GaveUp, Progress, Proof, Solution, Stage};
pub(crate) use self::survey::Surveyor;
use crate::level::error::key_path;
use crate::level::{Level, LevelError};
use crate::rules::Margins;

/// How hard to try, and how much room for error the plan must leave.
#[derive(Clone, Copy)]
pub struct SolveOptions<'a> {
    /// The plan keeps these margins, and `Impossible` means that no plan does.
    pub margins: Margins,
    /// Scales the budget of work, which is counted in steps, so that results repeat. The default is 1.
    pub effort: f64,
    /// A backstop: when it passes, the best verified plan so far is returned.
    pub timeout: Option<Duration>,
    /// Set this from another thread to stop as the timeout would.
    pub cancel: Option<&'a AtomicBool>,
    /// Called every few milliseconds, on the calling thread.
    pub progress: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl Default for SolveOptions<'_> {
    fn default() -> Self {
        SolveOptions { margins: Margins::default(), effort: 1.0, timeout: None, cancel: None, progress: None }
    }
}

impl SolveOptions<'_> {
    pub(crate) fn check(&self) -> Result<(), LevelError> {
        self.margins.check()?;
        if !(self.effort > 0.0 && self.effort.is_finite()) {
            return Err(
                key_path!["effort"].error(format!("{} is out of range", self.effort), "use a number above 0")
            );
        }
        Ok(())
    }
}

/// Looks for the plan with the fewest take-downs, then the earliest arrival.
///
/// Every plan returned has passed [`verify`](crate::rules::verify). Unless it is cut short by the timeout or
/// by cancelling, the same input gives the same result at any number of threads.
///
/// # Errors
/// If the level has no `[player]`, or a margin or the effort is out of range.
pub fn solve(level: &Level, options: &SolveOptions) -> Result<Solution, LevelError> {
    answer(level, options, Question::BEST)
}

pub(crate) fn answer(
    level: &Level,
    options: &SolveOptions,
    question: Question,
) -> Result<Solution, LevelError> {
    options.check()?;
    let budget = budget::Budget::new(options);
    let puzzle = Puzzle { precedence: question.precedence, ..Puzzle::new(level, options.margins)? };
    Ok(strategy::solve(&puzzle, &budget, question))
}
