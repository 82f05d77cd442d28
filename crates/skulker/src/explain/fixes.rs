//! Single changes that make an impossible level winnable.

use rayon::prelude::*;
use serde::Serialize;

use super::inquirer::Inquirer;
use crate::level::{Level, LevelFile, Takedowns, limits};
use crate::solve::Aim;

/// A setting is raised to at most this many times its value, or cut to this fraction of it.
const FURTHEST: f64 = 8.0;
/// Ranges and views are tried for so many blockers at most.
const MOST_ADJUSTED: usize = 8;

/// A change to the level's file. Numbers are the nearest to the old value, to two figures, that was found to work.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "`guard` is a name and `to` is the new value")]
#[non_exhaustive]
pub enum Fix {
    /// Take a guard out.
    Remove { guard: String },
    /// Shorten a guard's `range`.
    Range { guard: String, to: f64 },
    /// Narrow a guard's `fov`.
    Fov { guard: String, to: f64 },
    /// Raise the player's `speed`.
    Speed { to: f64 },
    /// Raise the player's `reach`.
    Reach { to: f64 },
    /// Shrink the player's `radius`.
    Radius { to: f64 },
    /// Shorten `takedown_time`.
    TakedownTime { to: f64 },
    /// Raise `time_limit`.
    TimeLimit { to: f64 },
    /// Set `takedowns` to `"allowed"`.
    AllowTakedowns,
}

impl Fix {
    /// Makes the change.
    pub fn apply(&self, file: &mut LevelFile) {
        let named = |name: &String| file.guard.iter().position(|guard| guard.name == *name);
        match (self, &mut file.player) {
            (Fix::Remove { guard }, _) => file.guard.retain(|other| other.name != *guard),
            (Fix::Range { guard, to }, _) => {
                named(guard).into_iter().for_each(|index| file.guard[index].range = *to)
            }
            (Fix::Fov { guard, to }, _) => {
                named(guard).into_iter().for_each(|index| file.guard[index].fov = *to)
            }
            (Fix::Speed { to }, Some(player)) => player.speed = *to,
            (Fix::Reach { to }, Some(player)) => player.reach = *to,
            (Fix::Radius { to }, Some(player)) => player.radius = *to,
            (Fix::TakedownTime { to }, Some(player)) => player.takedown_time = *to,
            (Fix::TimeLimit { to }, _) => file.rules.time_limit = *to,
            (Fix::AllowTakedowns, _) => file.rules.takedowns = Takedowns::Allowed,
            (_, None) => {}
        }
    }
}

/// Any change that works must touch the player, the rules or one of the `blockers`.
pub(super) fn find(inquirer: &Inquirer, blockers: &[usize]) -> Vec<Fix> {
    let (level, rules) = (inquirer.level, inquirer.level.rules);
    let Some(player) = &level.player else { return vec![] };
    let dial = |from: f64, factor: f64, fix: &dyn Fn(f64) -> Fix| -> Vec<Fix> {
        round_numbers(from, (from * factor).min(limits::MAGNITUDE)).into_iter().map(fix).collect()
    };
    // Each list runs from the least change to the greatest.
    let mut dials: Vec<Vec<Fix>> =
        blockers.iter().map(|&guard| vec![Fix::Remove { guard: inquirer.name(guard) }]).collect();
    for file in blockers.iter().take(MOST_ADJUSTED).map(|&guard| &level.file.guard[guard]) {
        let range = file.range.min(level.extent.size().length());
        dials.push(dial(range, 1.0 / FURTHEST, &|to| Fix::Range { guard: file.name.clone(), to }));
        dials.push(dial(file.fov, 1.0 / FURTHEST, &|to| Fix::Fov { guard: file.name.clone(), to }));
    }
    dials.push(dial(player.speed, FURTHEST, &|to| Fix::Speed { to }));
    dials.push(dial(player.radius, 1.0 / FURTHEST, &|to| Fix::Radius { to }));
    dials.push(dial(rules.time_limit, FURTHEST, &|to| Fix::TimeLimit { to }));
    if rules.takedowns != Takedowns::Forbidden {
        dials.push(dial(player.reach, FURTHEST, &|to| Fix::Reach { to }));
        dials.push(dial(player.takedown_time, 1.0 / FURTHEST, &|to| Fix::TakedownTime { to }));
    }
    if rules.takedowns != Takedowns::Allowed {
        dials.push(vec![Fix::AllowTakedowns]);
    }
    dials.into_par_iter().filter_map(|changes| least_that_works(inquirer, changes)).collect()
}

fn least_that_works(inquirer: &Inquirer, mut changes: Vec<Fix>) -> Option<Fix> {
    let works = |fix: &Fix| {
        let mut file = inquirer.level.file.clone();
        fix.apply(&mut file);
        Level::new(file).is_ok_and(|level| inquirer.ask(&level, Aim::QuickPlan).plan().is_some())
    };
    let mut best = changes.pop().filter(works)?;
    let mut lesser = &changes[..];
    while !lesser.is_empty() {
        let middle = lesser.len() / 2;
        if works(&lesser[middle]) {
            (best, lesser) = (lesser[middle].clone(), &lesser[..middle]);
        } else {
            lesser = &lesser[middle + 1..];
        }
    }
    Some(best)
}

/// The numbers of two significant figures from just beyond `from` as far as `to`.
fn round_numbers(from: f64, to: f64) -> Vec<f64> {
    let (low, high) = (from.min(to), from.max(to));
    if low <= 0.0 {
        return vec![];
    }
    let powers = libm::log10(low).floor() as i32 - 2..=libm::log10(high).floor() as i32;
    // Parsing gives the number that a person would type, which multiplying may not.
    let all = powers.flat_map(|power| {
        (10..100).filter_map(move |digits| format!("{digits}e{power}").parse::<f64>().ok())
    });
    let mut numbers: Vec<f64> =
        all.filter(|&number| number != from && (low..=high).contains(&number)).collect();
    if to < from {
        numbers.reverse();
    }
    numbers
}
