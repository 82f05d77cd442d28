//! What the solver reports.

use std::fmt;

use serde::Serialize;

use crate::plan::Plan;

/// The verdict on a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Solution {
    /// Here is a plan that wins.
    Solved {
        /// The best plan found, verified.
        plan: Plan,
        /// Whether it is proven that no plan wins with fewer take-downs.
        takedowns_proven_least: bool,
        /// Whether the timeout or cancelling cut the work short, so that a better plan may be missed.
        interrupted: bool,
    },
    /// No plan wins.
    Impossible {
        /// The kind of argument that shows it.
        proof: Proof,
    },
    /// Neither a plan nor a proof was found.
    Undecided {
        /// Why the work stopped.
        reason: GaveUp,
    },
}

/// Why no plan exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proof {
    /// A guard sees the player at time 0.
    SeenAtStart,
    /// The player could not get through even with no guards.
    WalledOff,
    /// Ground that is lit all the time bars the way, whoever can be taken down.
    AlwaysWatched,
    /// Take-downs are required, and some guard can never be taken down.
    GuardOutOfReach,
    /// No way gets through unseen within the time limit, even if bodies vanished.
    NoTimeToPass,
    /// No order of take-downs gets through in time, with its bodies dealt with.
    NoOrderWorks,
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Proof::SeenAtStart => "The player is seen at the start, at time 0.",
            Proof::WalledOff => "Walls and fences alone keep the player from the goal or a via point.",
            Proof::AlwaysWatched => {
                "Every way through crosses ground that is always watched, by guards that cannot be got rid of."
            }
            Proof::GuardOutOfReach => "Every guard must be taken down, and one of them never can be.",
            Proof::NoTimeToPass => "Every way through is seen, or takes longer than the time limit.",
            Proof::NoOrderWorks => {
                "No order of take-downs gets through unseen within the time limit with every body dealt with."
            }
        })
    }
}

/// Why the solver stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GaveUp {
    /// The budget of work is spent.
    Budget,
    /// The timeout passed.
    Timeout,
    /// The caller cancelled.
    Cancelled,
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            GaveUp::Budget => "The budget of work ran out with neither a plan nor a proof.",
            GaveUp::Timeout => "The timeout passed with neither a plan nor a proof.",
            GaveUp::Cancelled => "The search was cancelled.",
        })
    }
}

/// How far the solver has got.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// The share of the budget that is spent, from 0 to 1. Most levels need very little of it.
    pub spent: f64,
}

/// What the solver is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Choosing who must fall, and searching for a plan.
    Searching,
    /// Pulling a plan taut.
    Tightening,
    /// Trying to prove that there is no plan, or none with fewer take-downs.
    Proving,
    /// Solving changed copies of the level, to explain it.
    Explaining,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Stage::Searching => "searching for a plan",
            Stage::Tightening => "tightening the plan",
            Stage::Explaining => "explaining",
            Stage::Proving => "looking for a proof",
        })
    }
}
