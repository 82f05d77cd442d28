//! Solving a level.

mod cancel;
mod solution;

use std::ptr;

use skulker::rules::Margins;
use skulker::solve::{SolveOptions, solve};

use self::cancel::SkulkerCancel;
use self::solution::SkulkerSolution;
use crate::boundary::arguments::{create, optional, shared};
use crate::boundary::status::{Error, SkulkerStatus, guarded};
use crate::boundary::workers::Workers;
use crate::level::SkulkerLevel;

/// How hard to try, and how much room for error to leave. Begin with `skulker_solve_defaults()`.
#[repr(C)]
pub struct SkulkerSolveOptions {
    /// The plan must also win if each guard runs up to this many seconds early or late. The default is 0.
    pub slack: f64,
    /// The plan must keep this far from all that guards see. The default is 0.
    pub clearance: f64,
    /// Multiplies the work that may be done before giving up. Up to 1000; the default is 1.
    pub effort: f64,
    /// Stops after this long, with what has been found so far. It may be infinite. The default is 30.
    pub timeout: f64,
    /// How many threads to work on. The default, 0, is one for each core. The answer does not depend on it.
    pub threads: u32,
    /// Stops as the timeout would, once raised. The default is null.
    pub cancel: *const SkulkerCancel,
}

/// The options that the command line uses unless told otherwise.
#[unsafe(no_mangle)]
pub extern "C" fn skulker_solve_defaults() -> SkulkerSolveOptions {
    let SolveOptions { margins: Margins { slack, clearance }, effort, .. } = SolveOptions::default();
    let timeout = SolveOptions::USUAL_SECONDS;
    SkulkerSolveOptions { slack, clearance, effort, timeout, threads: 0, cancel: ptr::null() }
}

/// Looks for the plan with the fewest take-downs, then the earliest arrival. `options` may be null.
///
/// A level that is impossible or stays undecided is an answer too, and no error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_solve(
    level: *const SkulkerLevel,
    options: *const SkulkerSolveOptions,
    solution: *mut *mut SkulkerSolution,
) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe {
        create("solution", solution, || {
            let (opened, defaults) = (&shared("level", level)?.opened, skulker_solve_defaults());
            let &SkulkerSolveOptions { slack, clearance, effort, timeout, threads, cancel } =
                optional("options", options)?.unwrap_or(&defaults);
            let options = SolveOptions {
                margins: Margins { slack, clearance },
                cancel: optional("cancel", cancel)?.map(|cancel| &cancel.0),
                ..SolveOptions::within(effort, timeout).map_err(Error::bad_argument)?
            };
            opened.level.require_player().map_err(|error| Error::bad_level(opened.input.blame(error)))?;
            let found = Workers::new(threads)?.pool.install(|| solve(&opened.level, &options));
            Ok(SkulkerSolution::new(&found.map_err(Error::bad_argument)?, options.margins))
        })
    })
}
