//! How near to winning the player can get.

use serde::Serialize;

use super::inquirer::Inquirer;
use crate::geometry::Point;
use crate::level::Takedowns;
use crate::plan::Plan;
use crate::solve::{Aim, Surveyor};

/// The end of a verified plan that gets as near to the next via point, or the goal, as any found.
#[derive(Clone, Debug, Serialize)]
pub struct Furthest {
    /// Where it ends.
    #[serde(with = "crate::level::rows")]
    pub at: Point,
    /// How many via points it passes.
    pub via_passed: usize,
    /// The straight distance from there to the next via point, or the goal.
    pub distance_left: f64,
    /// The plan, which keeps every rule except those about how to end.
    pub plan: Plan,
}

pub(super) fn find(inquirer: &Inquirer) -> Option<Furthest> {
    // Where bodies are the trouble, no take-down gets the player any further.
    let peaceably = || {
        let mut level = inquirer.level.clone();
        level.rules.takedowns = Takedowns::Forbidden;
        search(&Inquirer { level: &level, ..*inquirer })
    };
    search(inquirer).or_else(peaceably)
}

fn search(inquirer: &Inquirer) -> Option<Furthest> {
    let (options, player) = (inquirer.options(), inquirer.level.player.as_ref()?);
    let outposts = Surveyor::new(inquirer.level, &options).ok()?.outposts().ok()?;
    // The nearest may be out of reach once bodies count, so ever further ones are tried.
    let ranks =
        std::iter::successors(Some(0), |rank| Some(4 * rank + 4)).take_while(|&rank| rank < outposts.len());
    ranks.map(|rank| &outposts[rank]).find_map(|outpost| {
        let verdict = inquirer.ask_if(Aim::Best, |level| {
            if let Some(player) = &mut level.player {
                player.via.truncate(outpost.via_passed);
                player.goal = outpost.at;
                player.goal_radius = if player.via.is_empty() { 0.0 } else { player.goal_radius };
            }
            if level.rules.takedowns == Takedowns::Required {
                level.rules.takedowns = Takedowns::Allowed;
            }
        });
        let plan = verdict.plan()?;
        let (at, next) =
            (plan.position_at(plan.arrival()), *player.via.get(outpost.via_passed).unwrap_or(&player.goal));
        Some(Furthest { at, via_passed: outpost.via_passed, distance_left: at.distance(next), plan })
    })
}
