//! What the solver found, laid out for C.

use std::ffi::{CString, c_char};

use skulker::plan::{ActionKind, Plan};
use skulker::rules::Margins;
use skulker::solve::Solution;
use skulker::wording::{proviso, verdict};

use crate::boundary::arguments::{SkulkerPoint, destroy, output, shared};
use crate::boundary::c_text;
use crate::boundary::status::{SkulkerStatus, guarded};

/// The verdict on a level.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum SkulkerVerdict {
    /// There is a plan, and it has passed a check of every rule.
    Solved = 0,
    /// It is proven that no plan wins.
    Impossible = 1,
    /// The budget, the timeout or cancelling came before a plan or a proof.
    Undecided = 2,
}

/// Where the player is at one time. It moves evenly from each waypoint to the next.
#[repr(C)]
pub struct SkulkerWaypoint {
    pub time: f64,
    pub at: SkulkerPoint,
}

/// What the player can do to a guard.
#[repr(u32)]
pub enum SkulkerActionKind {
    /// Take the guard down.
    Takedown = 0,
    /// Put its body down.
    Drop = 1,
}

/// Something that the player does to a guard.
#[repr(C)]
pub struct SkulkerAction {
    pub time: f64,
    pub kind: SkulkerActionKind,
    /// The guard's name.
    pub guard: *const c_char,
}

/// What a solution holds. Its pointers last as long as the solution.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SkulkerAnswer {
    pub verdict: SkulkerVerdict,
    /// Whether it is solved, and proven that no plan wins with fewer take-downs.
    pub takedowns_proven_least: bool,
    /// Whether it is solved, but the search was cut short, so that a better plan may be missed.
    pub interrupted: bool,
    /// The plan's waypoints, from time 0. There are none unless it is solved.
    pub path: *const SkulkerWaypoint,
    pub path_length: usize,
    /// The plan's take-downs and drops, in order.
    pub actions: *const SkulkerAction,
    pub action_count: usize,
    /// The verdict in a sentence or two, with the reason if there is no plan.
    pub summary: *const c_char,
    /// What `skulker solve --json` prints.
    pub json: *const c_char,
}

/// The result of solving. It never changes, so any number of threads may read it at once.
pub struct SkulkerSolution {
    verdict: SkulkerVerdict,
    takedowns_proven_least: bool,
    interrupted: bool,
    path: Vec<SkulkerWaypoint>,
    actions: Vec<SkulkerAction>,
    /// What the actions point to.
    _guards: Vec<CString>,
    summary: CString,
    json: CString,
}

impl SkulkerSolution {
    pub(super) fn new(solution: &Solution, margins: Margins) -> Self {
        let no_plan = Plan { path: Vec::new(), actions: Vec::new() };
        let (outcome, plan, takedowns_proven_least, interrupted) = match *solution {
            Solution::Solved { ref plan, takedowns_proven_least, interrupted } => {
                (SkulkerVerdict::Solved, plan, takedowns_proven_least, interrupted)
            }
            Solution::Impossible { .. } => (SkulkerVerdict::Impossible, &no_plan, false, false),
            Solution::Undecided { .. } => (SkulkerVerdict::Undecided, &no_plan, false, false),
        };
        let guards: Vec<_> = plan.actions.iter().map(|action| c_text(&action.guard)).collect();
        let actions = plan.actions.iter().zip(&guards).map(|(action, guard)| {
            let kind = match action.kind {
                ActionKind::Takedown => SkulkerActionKind::Takedown,
                ActionKind::Drop => SkulkerActionKind::Drop,
            };
            SkulkerAction { time: action.time, kind, guard: guard.as_ptr() }
        });
        Self {
            verdict: outcome,
            takedowns_proven_least,
            interrupted,
            path: plan.path.iter().map(|it| SkulkerWaypoint { time: it.time, at: it.at.into() }).collect(),
            actions: actions.collect(),
            _guards: guards,
            summary: c_text(&verdict(solution, proviso(margins))),
            json: c_text(&serde_json::to_string(solution).expect("a solution can be written as JSON")),
        }
    }
}

/// Tells what a solution holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_solution_read(
    solution: *const SkulkerSolution,
    answer: *mut SkulkerAnswer,
) -> SkulkerStatus {
    guarded(|| {
        // SAFETY: the caller's promise.
        let (solution, answer) = unsafe { (shared("solution", solution)?, output("answer", answer)?) };
        answer.write(SkulkerAnswer {
            verdict: solution.verdict,
            takedowns_proven_least: solution.takedowns_proven_least,
            interrupted: solution.interrupted,
            path: solution.path.as_ptr(),
            path_length: solution.path.len(),
            actions: solution.actions.as_ptr(),
            action_count: solution.actions.len(),
            summary: solution.summary.as_ptr(),
            json: solution.json.as_ptr(),
        });
        Ok(())
    })
}

/// Frees a solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_solution_free(solution: *mut SkulkerSolution) {
    // SAFETY: the caller's promise.
    unsafe { destroy(solution) }
}
