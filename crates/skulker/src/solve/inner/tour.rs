//! Guides a search by the shortest tour of what is left to do, were no moving guard in the way.

use std::rc::Rc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Roadmap;
use super::distances::seconds_to;
use crate::guard_set::{self, GuardSet};
use crate::level::Bodies;
use crate::solve::budget::Budget;
use crate::solve::search::{Estimate, Guide, State, Terrain};
use crate::solve::victims::Zones;

/// The most sets of victims for which the best tour is worked out.
const MOST_KNOWN: usize = 20_000;

#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Victim(usize),
    Errand(usize),
}

/// The seconds from every site to one stop.
struct Field {
    stop: Stop,
    sites: Vec<u32>,
    free: Vec<f32>,
    /// The same with a body to stash on the way, where the rules demand that.
    laden: Option<Vec<f32>>,
}

impl Field {
    fn seconds(&self, carrying: bool) -> &[f32] {
        self.laden.as_ref().filter(|_| carrying).unwrap_or(&self.free)
    }
}

/// The stops that can come next.
pub(super) struct Choices {
    next_victims: GuardSet,
    future_victims: GuardSet,
    /// Each field, and the cost of all that follows its stop.
    stops: Vec<(usize, Cost)>,
}

#[derive(Clone, Copy)]
struct Cost {
    at_least: f32,
    rank: f32,
}

impl Cost {
    const ENDLESS: Cost = Cost { at_least: f32::INFINITY, rank: f32::INFINITY };

    fn plus(self, seconds: f32) -> Cost {
        Cost { at_least: self.at_least + seconds, rank: self.rank + seconds }
    }

    fn min(self, other: Cost) -> Cost {
        Cost { at_least: self.at_least.min(other.at_least), rank: self.rank.min(other.rank) }
    }
}

pub(super) struct Tour<'a> {
    roadmap: &'a Roadmap<'a>,
    budget: &'a Budget<'a>,
    /// The victims are one of these sets, all of one size, in an order that the zones allow.
    sets: &'a [GuardSet],
    zones: &'a Zones,
    /// With more victims than this still to choose among, or more via points, the nearest is taken and not regretted.
    most_ordered: usize,
    fields: Vec<Field>,
    /// The seconds from each stop to each other.
    gaps: Vec<Vec<f32>>,
    known: FxHashMap<(GuardSet, usize), Rc<Choices>>,
}

impl<'a> Tour<'a> {
    pub fn new(
        roadmap: &'a Roadmap<'a>,
        budget: &'a Budget<'a>,
        sets: &'a [GuardSet],
        zones: &'a Zones,
        most_ordered: usize,
    ) -> Tour<'a> {
        let puzzle = roadmap.puzzle;
        let anyone = future(sets, &puzzle.nobody());
        let sites = || 0..roadmap.site_count() as u32;
        let is_open: Vec<bool> = sites()
            .map(|site| roadmap.exposure(site).constant_watchers().all(|guard| anyone.contains(guard)))
            .collect();
        let is_at = |stop: Stop, site: u32| match stop {
            Stop::Victim(guard) => {
                roadmap.victims(site).any(|victim| victim == guard)
                    && roadmap.exposure(site).constant_watchers().all(|watcher| watcher != guard)
            }
            Stop::Errand(index) => {
                roadmap.disc(site).0.distance(puzzle.errand(index)) <= puzzle.player.goal_radius
            }
        };
        let needs_stash = puzzle.level.rules.bodies == Bodies::Stash && !anyone.is_clear();
        let field = |stop: Stop| {
            let at_stop: Vec<u32> =
                sites().filter(|&site| is_open[site as usize] && is_at(stop, site)).collect();
            let free = seconds_to(
                roadmap,
                &is_open,
                at_stop.iter().map(|&site| (site, 0.0)),
                puzzle.top_speed(false),
            );
            let stashes =
                sites().filter(|&site| roadmap.is_stash(site)).map(|site| (site, free[site as usize]));
            // A via point can be passed with the body still on one's back.
            let is_via = matches!(stop, Stop::Errand(index) if index < puzzle.player.via.len());
            let laden = (needs_stash && !is_via)
                .then(|| seconds_to(roadmap, &is_open, stashes, puzzle.top_speed(true)));
            Field { stop, sites: at_stop, free, laden }
        };
        let stops: Vec<Stop> =
            anyone.ones().map(Stop::Victim).chain((0..puzzle.errands().count()).map(Stop::Errand)).collect();
        budget.charge(stops.len() * roadmap.links.len() / 8);
        let per_task = 1 + (1 << 14) / roadmap.links.len().max(1);
        let fields: Vec<Field> = stops.into_par_iter().with_min_len(per_task).map(field).collect();
        let gap = |from: &Field, to: &Field| {
            let seconds = to.seconds(matches!(from.stop, Stop::Victim(_)));
            from.sites.iter().map(|&site| seconds[site as usize]).fold(f32::INFINITY, f32::min)
        };
        let gaps = fields.iter().map(|from| fields.iter().map(|to| gap(from, to)).collect()).collect();
        Tour { roadmap, budget, sets, zones, most_ordered, fields, gaps, known: FxHashMap::default() }
    }

    fn choices(&mut self, down: &GuardSet, errand: usize) -> Rc<Choices> {
        let key = (down.clone(), errand);
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let player = self.roadmap.puzzle.player;
        let future_victims = future(self.sets, down);
        let next_victims = &future_victims & &self.zones.next_victims(down, self.budget);
        let left = self.sets[0].count_ones(..) - down.count_ones(..);
        let is_too_many = left > self.most_ordered && next_victims.count_ones(..) > 1
            || player.via.len() - errand > self.most_ordered
            || self.known.len() > MOST_KNOWN;
        let mut stops = vec![];
        for field in 0..self.fields.len() {
            let (down, errand, pause) = match self.fields[field].stop {
                Stop::Victim(guard) if next_victims.contains(guard) => {
                    (guard_set::with(down, guard), errand, player.takedown_time)
                }
                Stop::Errand(index) if index == errand && errand < player.via.len() => {
                    (down.clone(), errand + 1, 0.0)
                }
                Stop::Errand(index) if index == errand && left == 0 => {
                    stops.push((field, Cost { at_least: 0.0, rank: 0.0 }));
                    continue;
                }
                _ => continue,
            };
            let after = if is_too_many {
                // Each thing done outranks any saving of time, which makes the search depth first.
                let to_do = (left + player.via.len() + 1 - key.1) as f32;
                let to_goal = self.gaps[field][self.fields.len() - 1];
                Cost { at_least: to_goal, rank: to_do * self.roadmap.puzzle.level.rules.time_limit as f32 }
            } else {
                let choices = self.choices(&down, errand);
                choices
                    .stops
                    .iter()
                    .map(|&(next, cost)| cost.plus(self.gaps[field][next]))
                    .fold(Cost::ENDLESS, Cost::min)
            };
            stops.push((field, after.plus(pause as f32)));
        }
        let choices = Rc::new(Choices { next_victims, future_victims, stops });
        self.known.insert(key, choices.clone());
        choices
    }
}

impl Guide for Tour<'_> {
    type Outlook = (Rc<Choices>, bool);
    const IS_HASTY: bool = false;

    fn outlook(&mut self, state: &State) -> Self::Outlook {
        (self.choices(&state.down, state.errand), state.carrying)
    }

    fn victims((choices, _): &Self::Outlook) -> [&GuardSet; 2] {
        [&choices.next_victims, &choices.future_victims]
    }

    fn estimate(&self, (choices, carrying): &Self::Outlook, site: u32) -> Estimate {
        let by = |&(field, after): &(usize, Cost)| {
            after.plus(self.fields[field].seconds(*carrying)[site as usize])
        };
        let best = choices.stops.iter().map(by).fold(Cost::ENDLESS, Cost::min);
        // Sums in single precision may be a little over.
        Estimate { at_least: f64::from(best.at_least) * (1.0 - 1e-4), rank: f64::from(best.rank) }
    }
}

/// Those who may yet fall, if the victims are to be one of `sets`.
fn future(sets: &[GuardSet], down: &GuardSet) -> GuardSet {
    let mut future = GuardSet::with_capacity(down.len());
    sets.iter().filter(|set| down.is_subset(set)).for_each(|set| future.union_with(set));
    guard_set::without(future, down)
}
