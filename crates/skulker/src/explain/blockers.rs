//! A set of guards that makes a level impossible, from which none can be left out.

use super::inquirer::{Inquirer, Verdict};
use crate::solve::Aim;

/// The set, and those in it whose removal left the verdict undecided. Fewer guards never make a level
/// harder, so a guard that is needed in one set is needed in every smaller one.
pub(super) fn irreducible(inquirer: &Inquirer) -> (Vec<usize>, Vec<usize>) {
    let all = &inquirer.level.guards;
    let (mut kept, mut doubtful): (Vec<usize>, _) = ((0..all.len()).collect(), vec![]);
    // Most guards have no part in it, so they go in batches, which are halved only when that fails.
    let mut batches = vec![kept.clone()];
    while let Some(mut batch) = batches.pop() {
        let rest: Vec<usize> = kept.iter().copied().filter(|guard| !batch.contains(guard)).collect();
        match inquirer.ask_if(Aim::Verdict, |level| {
            level.guards = rest.iter().map(|&guard| all[guard].clone()).collect()
        }) {
            Verdict::Impossible => kept = rest,
            _ if batch.len() > 1 => {
                let half = batch.split_off(batch.len() / 2);
                batches.extend([half, batch]);
            }
            Verdict::Won(_) => {}
            Verdict::Undecided => doubtful.extend(batch),
        }
    }
    (kept, doubtful)
}
