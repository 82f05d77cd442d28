//! The outer bound with time left out: connected ground that the same guards light all the time.
//! It is small enough to play thousands of times, and whatever it rules out is proven.

use super::Relaxation;
use crate::guard_set::{self, GuardSet};
use crate::level::{Bodies, Takedowns};
use crate::solve::budget::Budget;
use crate::solve::outer::Cells;
use crate::solve::puzzle::Puzzle;
use crate::solve::search::Terrain;
use crate::solve::{GaveUp, Precedence, Proof};

#[derive(Default)]
struct Zone {
    watchers: Vec<usize>,
    neighbours: Vec<usize>,
    /// The guards that can be reached from it.
    victims: Vec<usize>,
    errands: Vec<usize>,
    has_stash: bool,
}

pub(in crate::solve) struct Zones {
    zones: Vec<Zone>,
    starts: Vec<usize>,
    /// For each guard, the zones that it lights.
    lit_by: Vec<Vec<usize>>,
    /// For each guard, those who see it all the time.
    witnesses: Vec<GuardSet>,
    errand_count: usize,
    needs_stash: bool,
    /// Those who must fall whether or not they are in the way.
    required: GuardSet,
    precedence: Precedence,
}

impl Zones {
    pub fn new(puzzle: &Puzzle, cells: &Cells) -> Zones {
        const UNSEEN: usize = usize::MAX;
        let guard_count = puzzle.level.guards.len();
        let watchers = |cell: u32| cells.exposure(cell).constant_watchers();
        let (mut zones, mut zone_of) = (Vec::<Zone>::new(), vec![UNSEEN; cells.site_count()]);
        let mut lit_by = vec![vec![]; guard_count];
        for first in 0..cells.site_count() as u32 {
            if zone_of[first as usize] != UNSEEN {
                continue;
            }
            let (mut zone, index) =
                (Zone { watchers: watchers(first).collect(), ..Zone::default() }, zones.len());
            let mut stack = vec![first];
            zone_of[first as usize] = index;
            while let Some(cell) = stack.pop() {
                zone.victims.extend(cells.victims(cell));
                zone.errands
                    .extend(puzzle.errands().enumerate().filter(|e| cells.is_at(cell, e.1)).map(|e| e.0));
                zone.has_stash |= cells.is_stash(cell);
                for link in cells.links(cell) {
                    match zone_of[link.to as usize] {
                        UNSEEN if watchers(link.to).eq(watchers(first)) => {
                            zone_of[link.to as usize] = index;
                            stack.push(link.to);
                        }
                        other if other < index => zone.neighbours.push(other),
                        _ => {}
                    }
                }
            }
            for list in [&mut zone.neighbours, &mut zone.victims, &mut zone.errands] {
                list.sort_unstable();
                list.dedup();
            }
            zone.neighbours.iter().for_each(|&other| zones[other].neighbours.push(index));
            zone.watchers.iter().for_each(|&guard| lit_by[guard].push(index));
            zones.push(zone);
        }
        let starts = cells.starts(&puzzle.nobody()).into_iter().map(|stay| zone_of[stay.site as usize]);
        let witnesses = |guard| guard_set::of(guard_count, cells.constant_witnesses(guard));
        Zones {
            starts: starts.collect(),
            zones,
            lit_by,
            witnesses: (0..guard_count).map(witnesses).collect(),
            ..Zones::all_in_one(puzzle)
        }
    }

    /// The whole level as one dark zone, which rules nothing out.
    pub fn all_in_one(puzzle: &Puzzle) -> Zones {
        let (rules, guard_count) = (puzzle.level.rules, puzzle.level.guards.len());
        let (victims, errand_count) = (puzzle.vulnerable.ones().collect(), puzzle.errands().count());
        let errands = (0..errand_count).collect();
        let is_required = rules.takedowns == Takedowns::Required;
        Zones {
            zones: vec![Zone { victims, errands, has_stash: true, ..Zone::default() }],
            starts: vec![0],
            lit_by: vec![vec![]; guard_count],
            witnesses: vec![puzzle.nobody(); guard_count],
            errand_count,
            needs_stash: rules.bodies == Bodies::Stash,
            required: if is_required { puzzle.vulnerable.clone() } else { puzzle.nobody() },
            precedence: puzzle.precedence,
        }
    }

    pub fn nobody(&self) -> GuardSet {
        GuardSet::with_capacity(self.lit_by.len())
    }

    pub fn game<'a>(&'a self, budget: &'a Budget<'a>) -> Game<'a> {
        let mut game = Game {
            zones: self,
            budget,
            fronts: vec![Front::Far; self.zones.len()],
            down: self.nobody(),
            in_reach: self.nobody(),
            exposed: self.nobody(),
            errands_met: GuardSet::with_capacity(self.errand_count),
            has_stash: !self.needs_stash,
        };
        game.enter(self.starts.clone());
        game
    }

    /// Why the level cannot be won, if that shows without counting time.
    pub fn refute(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Option<Proof>, GaveUp> {
        let mut game = self.game(budget);
        if game.spread(&puzzle.vulnerable)? {
            return Ok(None);
        }
        if game.errands_met.is_full() {
            return Ok(Some(Proof::GuardOutOfReach));
        }
        (0..self.lit_by.len()).for_each(|guard| game.take_down(guard));
        Ok(Some(if game.errands_met.is_full() { Proof::AlwaysWatched } else { Proof::WalledOff }))
    }

    /// The guards that might be taken down next, once those in `down` are.
    pub fn next_victims(&self, down: &GuardSet, budget: &Budget) -> GuardSet {
        let mut game = self.game(budget);
        down.ones().for_each(|guard| game.take_down(guard));
        game.find_exposed();
        guard_set::of(down.len(), game.exposed.ones().filter(|&guard| self.precedence.is_due(guard, down)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Front {
    Far,
    Beside,
    Inside,
}

#[derive(Clone)]
pub(in crate::solve) struct Game<'a> {
    zones: &'a Zones,
    budget: &'a Budget<'a>,
    fronts: Vec<Front>,
    down: GuardSet,
    in_reach: GuardSet,
    exposed: GuardSet,
    errands_met: GuardSet,
    has_stash: bool,
}

impl Game<'_> {
    fn enter(&mut self, mut stack: Vec<usize>) {
        while let Some(index) = stack.pop() {
            let zone = &self.zones.zones[index];
            if self.fronts[index] == Front::Inside {
                continue;
            }
            self.budget.charge(1);
            self.fronts[index] = Front::Beside;
            if zone.watchers.iter().all(|&guard| self.down.contains(guard)) {
                self.fronts[index] = Front::Inside;
                zone.victims.iter().for_each(|&guard| self.in_reach.insert(guard));
                zone.errands.iter().for_each(|&errand| self.errands_met.insert(errand));
                self.has_stash |= zone.has_stash;
                stack.extend(zone.neighbours.iter().filter(|&&other| self.fronts[other] == Front::Far));
            }
        }
    }

    fn take_down(&mut self, guard: usize) {
        self.down.insert(guard);
        let opened =
            self.zones.lit_by[guard].iter().copied().filter(|&zone| self.fronts[zone] == Front::Beside);
        self.enter(opened.collect());
    }

    fn find_exposed(&mut self) {
        for guard in self.in_reach.difference(&self.exposed).collect::<Vec<_>>() {
            // The first body has to reach a stash before anyone else can fall.
            let opens_stash = || {
                let mut after = self.clone();
                after.take_down(guard);
                after.has_stash
            };
            if self.zones.witnesses[guard].is_subset(&self.down) && (self.has_stash || opens_stash()) {
                self.exposed.insert(guard);
            }
        }
    }
}

impl Relaxation for Game<'_> {
    fn spread(&mut self, allowed: &GuardSet) -> Result<bool, GaveUp> {
        while !(self.errands_met.is_full() && self.zones.required.is_subset(&self.down)) {
            self.budget.spend(4)?;
            self.find_exposed();
            let falling: Vec<usize> = self
                .exposed
                .intersection(allowed)
                .filter(|&guard| self.zones.precedence.is_due(guard, &self.down))
                .collect();
            if falling.is_empty() {
                return Ok(false);
            }
            falling.into_iter().for_each(|guard| self.take_down(guard));
        }
        Ok(true)
    }

    fn exposed(&self) -> &GuardSet {
        &self.exposed
    }
}
