//! How far the guards' timing may be off with one plan still winning.

use rayon::prelude::*;
use serde::Serialize;

use super::inquirer::Inquirer;
use crate::geometry::Point;
use crate::level::limits;
use crate::plan::Plan;
use crate::rules::{BrokenRule, Margins, verify};
use crate::solve::Aim;

/// The search stops within this many seconds of the slack, or this share of it if that is more.
const PRECISION: (f64, f64) = (0.005, 0.02);
/// About half of the guesses fail, and each of those spends all that it is given.
const BUDGET_SHARE: f64 = 0.011;
/// The first slack that is tried, in seconds.
const FIRST_GUESS: f64 = 0.5;
/// A proof is sought for these multiples of the least slack for which no plan was found.
const MULTIPLES_TO_REFUTE: [f64; 4] = [1.04, 1.15, 1.5, 3.0];

/// The most seconds by which every guard may run early or late, with some one plan winning whatever they do.
#[derive(Clone, Debug, Serialize)]
pub struct Slack {
    /// A plan wins with this much. Infinite, which is `null` in JSON, if timing does not matter at all.
    pub at_least: f64,
    /// No plan wins with more. Infinite if there is no proof of any bound.
    pub at_most: f64,
    /// The plan that wins with `at_least`.
    pub plan: Plan,
    /// Where that plan fails first with a little more, if it does.
    pub tightest: Option<Tightest>,
}

/// The point of a plan that has the least slack.
#[derive(Clone, Debug, Serialize)]
pub struct Tightest {
    /// When.
    #[serde(rename = "t")]
    pub time: f64,
    /// Where.
    #[serde(with = "crate::level::rows")]
    pub at: Point,
    /// What goes wrong there with more slack.
    #[serde(flatten)]
    pub rule: BrokenRule,
}

pub(super) fn bounds(inquirer: &Inquirer, plan: &Plan) -> Slack {
    let with = |slack: f64| Inquirer {
        margins: Margins { slack, ..inquirer.margins },
        budget_share: BUDGET_SHARE,
        ..*inquirer
    };
    let plan_with = |slack: f64| with(slack).ask(inquirer.level, Aim::QuickPlan).plan();
    let endless = beyond_all_timing(inquirer);
    if let Some(plan) = with(endless).wins(plan).then(|| plan.clone()).or_else(|| plan_with(endless)) {
        let at_least = if endless < limits::TIME_LIMIT { f64::INFINITY } else { endless };
        return Slack { at_least, at_most: f64::INFINITY, plan, tightest: None };
    }

    // Two guesses a round, for two cores; the number is fixed so that results do not depend on the machine.
    let (mut won, mut lost, mut plan) = (inquirer.margins.slack, endless, plan.clone());
    while lost - won > PRECISION.0.max(PRECISION.1 * won) {
        let top = lost.min((9.0 * won).max(3.0 * FIRST_GUESS));
        let guesses = [1.0, 2.0].map(|thirds| won + (top - won) * thirds / 3.0);
        for (guess, found) in
            guesses.into_iter().zip(guesses.par_iter().map(|&guess| plan_with(guess)).collect::<Vec<_>>())
        {
            match found {
                Some(found) if guess < lost => (won, plan) = (guess, found),
                _ => lost = lost.min(guess),
            }
        }
    }

    let is_refuted = |&slack: &f64| with(slack).ask(inquirer.level, Aim::Verdict).is_impossible();
    let above = MULTIPLES_TO_REFUTE.map(|multiple| (lost + PRECISION.0) * multiple);
    let refuted = above.chunks(2).find_map(|pair| pair.par_iter().copied().find_first(is_refuted));
    let at_most = refuted.or(Some(endless).filter(is_refuted)).unwrap_or(f64::INFINITY);
    let mut more =
        std::iter::successors(Some(lost), |&slack| (slack < endless).then(|| (slack * 1.25).min(endless)));
    let violation = more.find_map(|slack| verify(inquirer.level, &plan, with(slack).margins).ok()?.err());
    let tightest =
        violation.map(|violation| Tightest { time: violation.time, at: violation.at, rule: violation.rule });
    Slack { at_least: won, at_most, plan, tightest }
}

/// With this much slack any guard may be in any of its poses at any time, so more changes nothing.
fn beyond_all_timing(inquirer: &Inquirer) -> f64 {
    let level = inquirer.level;
    let moving = level.guards.iter().map(|guard| &guard.motion).filter(|motion| !motion.is_still());
    let enough = moving.map(|motion| match motion.period() {
        Some(period) => period / 2.0,
        None => motion.legs()[motion.legs().len() - 1].start.max(level.rules.time_limit),
    });
    enough.fold(inquirer.margins.slack, f64::max).min(limits::TIME_LIMIT)
}
