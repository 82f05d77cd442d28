//! Who must fall in a level that can be won, and in what order.

use rayon::prelude::*;

use super::inquirer::{Inquirer, Verdict};
use crate::level::Takedowns;
use crate::plan::Plan;
use crate::solve::{Aim, Precedence};

/// No more pairs than this are put to the solver, at an effort of 1.
const MOST_PAIRS: f64 = 64.0;
/// Pairs are tried so many at a time, since each answer may settle others.
const PAIRS_AT_ONCE: usize = 4;

#[derive(Default)]
pub(super) struct Necessity {
    pub needed: Vec<usize>,
    pub maybe_needed: Vec<usize>,
    /// The best plan's victims that some other plan leaves standing.
    pub spared: Vec<usize>,
    pub before: Vec<[usize; 2]>,
    pub maybe_before: Vec<[usize; 2]>,
}

impl Necessity {
    pub fn find(inquirer: &Inquirer, best: &Plan) -> Necessity {
        let is_required = inquirer.level.rules.takedowns == Takedowns::Required;
        let sparing = |&guard: &usize| match is_required {
            true => Verdict::Impossible,
            false => inquirer.ask_if(Aim::Verdict, |level| level.guards[guard].invulnerable = true),
        };
        let (victims, mut found) = (inquirer.victims(best), Necessity::default());
        for (&guard, verdict) in victims.iter().zip(victims.par_iter().map(sparing).collect::<Vec<_>>()) {
            match verdict {
                Verdict::Won(_) => found.spared.push(guard),
                Verdict::Impossible => found.needed.push(guard),
                Verdict::Undecided => found.maybe_needed.push(guard),
            }
        }
        found.order(inquirer);
        found
    }

    /// A pair is in order if the level is impossible when the first may fall only after the second.
    fn order(&mut self, inquirer: &Inquirer) {
        let (needed, count) = (&self.needed, self.needed.len());
        // Neighbours come first, since they imply the rest of a chain.
        let pairs: Vec<[usize; 2]> =
            (1..count).flat_map(|gap| (gap..count).map(move |last| [last - gap, last])).collect();
        let mut holds: Vec<Vec<Option<bool>>> = vec![vec![None; count]; count];
        let (mut untried, mut left) =
            (pairs.iter().copied(), (MOST_PAIRS * inquirer.options().effort) as usize + count);
        loop {
            let batch: Vec<_> = untried
                .by_ref()
                .filter(|&[a, b]| holds[a][b].is_none())
                .take(PAIRS_AT_ONCE.min(left))
                .collect();
            if batch.is_empty() {
                break;
            }
            left -= batch.len();
            let reversed = |&[a, b]: &[usize; 2]| {
                Inquirer { precedence: Precedence(Some([needed[b], needed[a]])), ..*inquirer }
                    .ask(inquirer.level, Aim::Verdict)
            };
            for (&[a, b], verdict) in batch.iter().zip(batch.par_iter().map(reversed).collect::<Vec<_>>()) {
                match verdict {
                    Verdict::Won(plan) => {
                        let order = inquirer.victims(&plan);
                        let turns: Vec<_> = needed
                            .iter()
                            .map(|guard| order.iter().position(|other| other == guard))
                            .collect();
                        pairs
                            .iter()
                            .filter(|&&[a, b]| turns[b] < turns[a])
                            .for_each(|&[a, b]| holds[a][b] = Some(false));
                    }
                    Verdict::Impossible => {
                        let earlier: Vec<usize> =
                            (0..=a).filter(|&x| x == a || holds[x][a] == Some(true)).collect();
                        let later: Vec<usize> =
                            (b..count).filter(|&y| y == b || holds[b][y] == Some(true)).collect();
                        earlier.iter().for_each(|&x| later.iter().for_each(|&y| holds[x][y] = Some(true)));
                    }
                    Verdict::Undecided => {}
                }
            }
        }
        let with = |wanted: Option<bool>| {
            let all = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
            all.filter(|&[a, b]| holds[a][b] == wanted).map(|pair| pair.map(|place| needed[place])).collect()
        };
        (self.before, self.maybe_before) = (with(Some(true)), with(None));
    }
}

pub(super) fn ghost(inquirer: &Inquirer, best: &Plan, is_least: bool) -> Option<bool> {
    if best.actions.is_empty() || is_least {
        return Some(best.actions.is_empty());
    }
    match inquirer.ask_if(Aim::Verdict, |level| level.rules.takedowns = Takedowns::Forbidden) {
        Verdict::Won(_) => Some(true),
        Verdict::Impossible => Some(false),
        Verdict::Undecided => None,
    }
}
