//! The guards that make no difference to the best plan.

use rayon::prelude::*;

use super::inquirer::{Inquirer, score};
use crate::plan::Plan;
use crate::solve::Aim;

/// Arrivals that differ by less than this share are the same, as far as the solver can tell.
const SAME_ARRIVAL: f64 = 0.005;
/// Guards are first removed in this many groups. If a group makes no difference, nor does any guard in it.
const GROUPS: usize = 12;

/// The guards whose removal changes nothing. A better plan that turns up on the way, and wins with every
/// guard in place, replaces `best`.
pub(super) fn find(inquirer: &Inquirer, best: &mut Plan) -> Vec<usize> {
    let (guards, victims) = (&inquirer.level.guards, inquirer.victims(best));
    let mut others: Vec<usize> = (0..guards.len()).filter(|guard| !victims.contains(guard)).collect();
    // Those far from the route seldom matter, so they share groups.
    others.sort_by_cached_key(|&guard| {
        let post = guards[guard].motion.pose_at(0.0).at;
        best.path.iter().map(|stop| stop.at.distance(post).to_bits()).min()
    });
    let without = |group: &&[usize]| {
        let kept = (0..guards.len()).filter(|guard| !group.contains(guard));
        inquirer
            .ask_if(Aim::Best, |level| level.guards = kept.map(|guard| guards[guard].clone()).collect())
            .plan()
    };
    let mut groups: Vec<&[usize]> = others.chunks(others.len().div_ceil(GROUPS).max(1)).collect();
    let mut settled = vec![];
    while !groups.is_empty() {
        let plans: Vec<Option<Plan>> = groups.par_iter().map(without).collect();
        for plan in plans.iter().flatten() {
            if is_clearly_better(plan, best) && inquirer.wins(plan) {
                *best = plan.clone();
            }
        }
        for (group, plan) in std::mem::take(&mut groups).into_iter().zip(plans) {
            if group.len() > 1 && !changes_nothing(plan.as_ref(), best) {
                groups.extend(group.chunks(group.len().div_ceil(2)));
            } else {
                settled.push((group, plan));
            }
        }
    }
    let victims = inquirer.victims(best);
    settled.retain(|(_, plan)| changes_nothing(plan.as_ref(), best));
    let mut idle: Vec<usize> = settled.into_iter().flat_map(|(group, _)| group).copied().collect();
    idle.retain(|guard| !victims.contains(guard));
    idle.sort_unstable();
    idle
}

fn changes_nothing(found: Option<&Plan>, best: &Plan) -> bool {
    found.is_some_and(|plan| !is_clearly_better(plan, best))
}

fn is_clearly_better(plan: &Plan, best: &Plan) -> bool {
    score(plan) < (score(best).0, best.arrival() * (1.0 - SAME_ARRIVAL))
}
