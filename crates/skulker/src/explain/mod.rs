//! Why a level is as it is: who must fall, who blocks the way, how tight it is, and what would change it.
//!
//! Every finding comes from solving changed copies of the level. What is neither proven nor shown by a plan
//! is reported as undecided.

mod blockers;
mod fixes;
mod furthest;
mod idle;
mod inquirer;
mod maps;
mod routes;
mod slack;
mod victims;

use serde::Serialize;

pub use self::fixes::Fix;
pub use self::furthest::Furthest;
use self::inquirer::Inquirer;
pub use self::maps::{Grid, Maps};
pub use self::slack::{Slack, Tightest};
use crate::level::{Level, LevelError};
use crate::plan::Plan;
use crate::solve::{Solution, SolveOptions};

/// All that is found out about a level.
#[derive(Clone, Debug, Serialize)]
pub struct Explanation {
    /// The verdict, with the best plan if there is one.
    #[serde(flatten)]
    pub solution: Solution,
    /// There if the level is solved.
    #[serde(flatten)]
    pub winnable: Option<Winnable>,
    /// There if the level is impossible.
    #[serde(flatten)]
    pub unwinnable: Option<Unwinnable>,
    /// `None` only if the work was cut short.
    pub maps: Option<Maps>,
    /// Whether the timeout or cancelling cut the work short, which leaves more undecided.
    pub cut_short: bool,
}

/// What holds for the plans that win. Guards are given by name.
#[derive(Clone, Debug, Serialize)]
pub struct Winnable {
    /// The guards that every plan takes down, in the best plan's order.
    pub needed: Vec<String>,
    /// The guards for which that is undecided. No others are needed.
    pub maybe_needed: Vec<String>,
    /// The pairs of needed guards that fall in this order in every plan.
    pub before: Vec<[String; 2]>,
    /// The pairs for which that is undecided.
    pub maybe_before: Vec<[String; 2]>,
    /// Whether some plan takes nobody down; `None` if undecided.
    pub ghost: Option<bool>,
    /// The best plan, then up to two that have other victims or go another way.
    pub routes: Vec<Plan>,
    /// How much the guards' timing may be off.
    pub slack: Slack,
    /// The guards without any one of which no better plan is found.
    pub idle: Vec<String>,
}

/// Why no plan wins.
#[derive(Clone, Debug, Serialize)]
pub struct Unwinnable {
    /// Guards that by themselves make the level impossible.
    pub blockers: Vec<String>,
    /// Those of the blockers for which it is undecided whether they could be left out. No others can.
    pub maybe_spare: Vec<String>,
    /// Whether it is impossible with no guards at all, by its walls or its time limit.
    pub walls_alone: bool,
    /// How near the player can get. `None` if seen at the start, or if the work was cut short.
    pub furthest: Option<Furthest>,
    /// Single changes, each of which was tried and makes the level winnable.
    pub fixes: Vec<Fix>,
}

/// Solves the level and explains the verdict. The timeout and the progress are for the whole of the work,
/// and the margins hold for every plan in it.
///
/// # Errors
/// As for [`solve`](crate::solve::solve).
pub fn explain(level: &Level, options: &SolveOptions) -> Result<Explanation, LevelError> {
    let inquirer = Inquirer::new(level, options);
    let mut solution = inquirer.solve()?;
    inquirer.report(0.1);
    let (mut winnable, mut unwinnable) = (None, None);
    match &mut solution {
        Solution::Solved { plan, takedowns_proven_least, .. } => {
            let idle = idle::find(&inquirer, plan);
            inquirer.report(0.3);
            let necessity = victims::Necessity::find(&inquirer, plan);
            inquirer.report(0.45);
            let routes = routes::distinct(&inquirer, plan, &necessity.spared);
            inquirer.report(0.6);
            winnable = Some(Winnable {
                needed: inquirer.names(necessity.needed),
                maybe_needed: inquirer.names(necessity.maybe_needed),
                before: necessity
                    .before
                    .into_iter()
                    .map(|pair| pair.map(|guard| inquirer.name(guard)))
                    .collect(),
                maybe_before: necessity
                    .maybe_before
                    .into_iter()
                    .map(|pair| pair.map(|guard| inquirer.name(guard)))
                    .collect(),
                ghost: victims::ghost(&inquirer, plan, *takedowns_proven_least),
                routes,
                slack: slack::bounds(&inquirer, plan),
                idle: inquirer.names(idle),
            });
        }
        Solution::Impossible { .. } => {
            let (blockers, maybe_spare) = blockers::irreducible(&inquirer);
            inquirer.report(0.4);
            let fixes = fixes::find(&inquirer, &blockers);
            inquirer.report(0.7);
            unwinnable = Some(Unwinnable {
                walls_alone: blockers.is_empty(),
                blockers: inquirer.names(blockers),
                maybe_spare: inquirer.names(maybe_spare),
                furthest: furthest::find(&inquirer),
                fixes,
            });
        }
        Solution::Undecided { .. } => {}
    }
    inquirer.report(0.9);
    let furthest = unwinnable.as_ref().and_then(|unwinnable| unwinnable.furthest.as_ref());
    let plan =
        winnable.as_ref().map(|winnable| &winnable.routes[0]).or(furthest.map(|furthest| &furthest.plan));
    let maps = maps::draw_up(&inquirer, &plan.map(|plan| inquirer.victims(plan)).unwrap_or_default());
    Ok(Explanation { solution, winnable, unwinnable, maps, cut_short: inquirer.is_cut_short() })
}

/// Only the slack of a level, starting from a `plan` that wins it.
///
/// # Errors
/// If the level has no `[player]`, or an option is out of range.
pub fn slack(level: &Level, plan: &Plan, options: &SolveOptions) -> Result<Slack, LevelError> {
    level.require_player()?;
    options.check()?;
    Ok(slack::bounds(&Inquirer::new(level, options), plan))
}
