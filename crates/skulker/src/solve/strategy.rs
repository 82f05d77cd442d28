//! What to try next: look for a plan, look for a proof, and look closer if neither is found.

use super::budget::{Alarm, Budget};
use super::inner::{Planner, Roadmap, Route, tighten};
use super::outer::{Cells, Detail, Prover};
use super::puzzle::Puzzle;
use super::search::Terrain;
use super::victims::{Landmark, Landmarks, Zones};
use super::{Aim, GaveUp, Proof, Question, Solution, Stage};
use crate::guard_set::{self, GuardSet};
use crate::level::Takedowns;
use crate::plan::Plan;
use crate::rules::{Move, first_violation};

/// Each roadmap's spacing is this share of the one before.
const FINER: f64 = 0.55;
/// Memory limits a roadmap to this many sites at an effort of 1.
const MOST_SITES: f64 = 150_000.0;
const STEPS_PER_SITE: f64 = 200.0;
/// Steps for each site in which most levels are solved. After them the prover has a turn, and then the
/// planner starts again with this many times all that it has had.
const FIRST_TRY_STEPS: f64 = 1500.0;
const PATIENCE: u64 = 8;
/// Where the first roadmap holds no plan there seldom is one, so the prover then gets this many times the steps.
const PROVER_SHARE: u64 = 2;
/// Once there is a plan, the steps for each site of its roadmap that go to proving it best, or beating it.
const POLISHING_STEPS: f64 = 1000.0;
const LEAST_POLISHING_STEPS: f64 = 2e6;
/// Tightening has a budget of its own, so that a plan found late is still taut.
const TIGHTENING_STEPS: u64 = 50_000_000;

pub(super) fn solve(puzzle: &Puzzle, budget: &Budget, question: Question) -> Solution {
    let mut findings = Findings { plan: None, is_least: false };
    let outcome = investigate(puzzle, budget, question, &mut findings);
    match (findings.plan, outcome) {
        (Some(plan), outcome) => Solution::Solved {
            plan,
            takedowns_proven_least: findings.is_least,
            interrupted: matches!(outcome, Err(GaveUp::Timeout | GaveUp::Cancelled)),
        },
        (None, Ok(Some(proof))) => Solution::Impossible { proof },
        (None, outcome) => Solution::Undecided { reason: outcome.err().unwrap_or(GaveUp::Budget) },
    }
}

/// What is kept when the work is cut short.
struct Findings {
    plan: Option<Plan>,
    is_least: bool,
}

fn investigate(
    puzzle: &Puzzle,
    budget: &Budget,
    question: Question,
    findings: &mut Findings,
) -> Result<Option<Proof>, GaveUp> {
    let start = Move::still(puzzle.player.start, 0.0, 0.0);
    if (0..puzzle.level.guards.len()).any(|guard| puzzle.judge.sighting(guard, start).is_some()) {
        return Ok(Some(Proof::SeenAtStart));
    }
    budget.spend(0)?;
    let alarm = budget.alarm;
    let roadmap = || Roadmap::new(puzzle, puzzle.spacing, alarm);
    // With no victims to choose, the outer bound is needed only if the first look finds no plan.
    let outer = || (!puzzle.vulnerable.is_clear()).then(|| outer_bound(puzzle, alarm)).transpose();
    let (roadmap, outer) = rayon::join(roadmap, outer);
    let (roadmap, (zones, cells)) = (roadmap?, outer?.unzip());
    budget.fit_to(roadmap.site_count(), question.budget_share);
    let zones = zones.unwrap_or_else(|| Zones::all_in_one(puzzle));
    if let Some(proof) = zones.refute(puzzle, budget)? {
        return Ok(Some(proof));
    }
    let (prover, landmarks) = (cells.map(|cells| Prover::new(cells, budget)), Landmarks::new(&zones, budget));

    let planner = Planner { roadmap, zones: &zones, horizon: stretched_limit(puzzle), budget };
    let polishing = planner.steps(POLISHING_STEPS).max((LEAST_POLISHING_STEPS * budget.effort()) as u64);
    let mut inquiry = Inquiry { puzzle, budget, aim: question.aim, planner, prover, landmarks, findings };
    if question.aim == Aim::QuickPlan {
        return inquiry.glance().map(|()| None);
    }
    let proof = inquiry.decide()?;
    if proof.is_some() || question.aim == Aim::Verdict {
        return Ok(proof);
    }
    budget.attempt(polishing, || inquiry.polish())?;
    budget.attempt(u64::MAX, || inquiry.look_closer())?;
    Ok(None)
}

fn outer_bound<'a>(puzzle: &'a Puzzle<'a>, alarm: Alarm) -> Result<(Zones, Cells<'a>), GaveUp> {
    let cells = Cells::new(puzzle, Detail::coarsest(puzzle));
    cells.survey_all(alarm).map(|()| (Zones::new(puzzle, &cells), cells))
}

/// Tightening saves a little time, so a route is first allowed to be that much too late.
fn stretched_limit(puzzle: &Puzzle) -> f64 {
    puzzle.level.rules.time_limit * 1.04
}

struct Inquiry<'a> {
    puzzle: &'a Puzzle<'a>,
    budget: &'a Budget<'a>,
    aim: Aim,
    planner: Planner<'a>,
    prover: Option<Prover<'a>>,
    landmarks: Landmarks<'a>,
    findings: &'a mut Findings,
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Plan,
    Focus,
    Refine,
}

impl Inquiry<'_> {
    /// Works on whichever bound has had less than its share, until there is a plan or a proof.
    fn decide(&mut self) -> Result<Option<Proof>, GaveUp> {
        const RETIRED: u64 = u64::MAX;
        let (mut planning, mut proving) = (0, 0);
        let (mut allowance, mut turn) = (self.planner.steps(FIRST_TRY_STEPS), Turn::Plan);
        while self.findings.plan.is_none() {
            if planning > 0 && self.prover.is_none() {
                let (zones, cells) = outer_bound(self.puzzle, self.budget.alarm)?;
                if let Some(proof) = zones.refute(self.puzzle, self.budget)? {
                    return Ok(Some(proof));
                }
                self.prover = Some(Prover::new(cells, self.budget));
            }
            let before = self.budget.spent();
            // Neither may use up what the other might need.
            let share =
                if planning == RETIRED || proving == RETIRED { u64::MAX } else { self.budget.left() / 2 };
            // While the planner has not even finished with its roadmap, a plan is the likelier outcome.
            let is_midway = turn == Turn::Plan && planning != RETIRED;
            if planning == RETIRED && proving == RETIRED {
                return Err(GaveUp::Budget);
            } else if planning.saturating_mul(PROVER_SHARE) <= proving || is_midway && planning / 2 <= proving
            {
                let limit =
                    if turn == Turn::Refine || proving == RETIRED { share } else { share.min(allowance) };
                match self.budget.attempt(limit, || self.take(turn))? {
                    Some(next) => turn = next,
                    None if limit == share => planning = RETIRED,
                    None if turn == Turn::Plan => self.settle_for_any_plan(allowance)?,
                    None => {}
                }
                planning = planning.saturating_add(1 + self.budget.spent() - before);
                allowance = allowance.max(PATIENCE.saturating_mul(planning));
            } else {
                self.budget.enter(Stage::Proving);
                let limit = if is_midway { share.min(planning / 2) } else { share };
                match self.budget.attempt(limit, || self.refute(&self.puzzle.vulnerable))? {
                    Some(Some(proof)) => return Ok(Some(proof)),
                    None if limit == share => proving = RETIRED,
                    _ => proving += 1 + self.budget.spent() - before,
                }
            }
        }
        Ok(None)
    }

    /// Looks for a plan on the first roadmap only.
    fn glance(&mut self) -> Result<(), GaveUp> {
        let steps = if self.puzzle.vulnerable.is_clear() { u64::MAX } else { self.budget.left() / 2 };
        if self.budget.attempt(steps, || self.plan())?.is_none() {
            self.settle_for_any_plan(u64::MAX)?;
        }
        Ok(())
    }

    /// Does one piece of planning, and says which comes next if there is still no plan.
    fn take(&mut self, turn: Turn) -> Result<Turn, GaveUp> {
        let everyone = &self.puzzle.vulnerable;
        match turn {
            Turn::Plan => self.plan().map(|()| Turn::Focus),
            Turn::Focus => self.focus(everyone).map(|_| Turn::Refine),
            Turn::Refine => {
                self.refine_roadmap()?;
                Ok(if self.focus(everyone)? { Turn::Plan } else { Turn::Refine })
            }
        }
    }

    /// Shows the prover how far `victims` get the player, and says whether they might be enough.
    fn focus(&mut self, victims: &GuardSet) -> Result<bool, GaveUp> {
        let reached = self.planner.reach(victims)?;
        self.prover.iter_mut().for_each(|prover| prover.focus_on(reached.as_deref()));
        Ok(reached.is_none())
    }

    fn refute(&mut self, victims: &GuardSet) -> Result<Option<Proof>, GaveUp> {
        self.prover.as_mut().map_or(Ok(None), |prover| prover.refute(victims))
    }

    fn takedowns(&self) -> usize {
        self.findings.plan.as_ref().map_or(usize::MAX, |plan| plan.takedowns().count())
    }

    /// Looks for a plan with no more take-downs than the best so far.
    fn plan(&mut self) -> Result<(), GaveUp> {
        self.budget.enter(Stage::Searching);
        let (most, limit) = (self.takedowns(), self.puzzle.level.rules.time_limit);
        let Some(route) = self.planner.route(&mut self.landmarks, most)? else { return Ok(()) };
        let is_late = route.arrival() > limit;
        if !self.adopt(route)? && is_late {
            self.planner.horizon = limit;
            self.plan()?;
        }
        Ok(())
    }

    /// When the fewest take-downs or their best order are slow to find, gets some plan in hand, and only then goes on.
    fn settle_for_any_plan(&mut self, steps: u64) -> Result<(), GaveUp> {
        if !self.puzzle.vulnerable.is_clear()
            && let Some(route) = self.budget.attempt(steps, || self.planner.any_route())?.flatten()
            && self.adopt(route)?
            && self.aim == Aim::Best
        {
            self.plan()?;
        }
        Ok(())
    }

    /// Tightens a route, says whether it then wins, and keeps it if it is the best so far.
    fn adopt(&mut self, route: Route) -> Result<bool, GaveUp> {
        let (puzzle, budget, mut routes) = (self.puzzle, self.budget, vec![route]);
        budget.enter(Stage::Tightening);
        let steps = if self.aim == Aim::Best || routes[0].arrival() > puzzle.level.rules.time_limit {
            TIGHTENING_STEPS
        } else {
            0
        };
        let tightened = budget.with_limit(steps, || tighten(&self.planner.roadmap, budget, &mut routes));
        let mut plans = routes.iter().rev().map(|route| route.to_plan(puzzle));
        let score = |plan: &Plan| (plan.takedowns().count(), plan.arrival());
        let winner = plans.find(|plan| first_violation(&puzzle.judge, puzzle.player, plan).is_none());
        let wins = winner.is_some();
        if let Some(plan) = winner
            && self.findings.plan.as_ref().is_none_or(|best| score(&plan) < score(best))
        {
            self.findings.is_least =
                plan.actions.is_empty() || puzzle.level.rules.takedowns == Takedowns::Required;
            self.findings.plan = Some(plan);
        }
        tightened.or_else(|reason| if reason == GaveUp::Budget { Ok(()) } else { Err(reason) }).map(|()| wins)
    }

    fn refine_roadmap(&mut self) -> Result<(), GaveUp> {
        let roadmap = &mut self.planner.roadmap;
        let sites = roadmap.site_count() as f64 / (FINER * FINER);
        if sites > MOST_SITES * self.budget.effort().max(1.0)
            || sites * STEPS_PER_SITE > self.budget.left() as f64
        {
            return Err(GaveUp::Budget);
        }
        self.budget.enter(Stage::Searching);
        self.landmarks.all.retain(|landmark| landmark.is_proven);
        self.planner.horizon = stretched_limit(self.puzzle);
        *roadmap = Roadmap::new(self.puzzle, roadmap.spacing * FINER, self.budget.alarm)?;
        self.budget.spend((sites * STEPS_PER_SITE) as usize)
    }

    /// Tries to prove the landmarks that the plan's count of take-downs rests on, or else to beat it.
    fn polish(&mut self) -> Result<(), GaveUp> {
        const TRIES: usize = 4;
        while !self.findings.is_least {
            self.budget.enter(Stage::Proving);
            let Some(rival) = self.rival()? else {
                self.findings.is_least = true;
                break;
            };
            let is_missed = |landmark: &Landmark| landmark.guards.is_disjoint(&rival);
            let Some(doubted) = self.landmarks.all.iter().position(is_missed) else { break };
            let others =
                guard_set::without(self.puzzle.vulnerable.clone(), &self.landmarks.all[doubted].guards);
            self.focus(&others)?;
            let proof = (0..TRIES).find_map(|_| self.refute(&others).transpose()).transpose()?;
            self.landmarks.all[doubted].is_proven = proof.is_some();
            if proof.is_none() {
                self.refine_roadmap()?;
                self.plan()?;
            }
        }
        Ok(())
    }

    /// Effort above 1 also buys finer roadmaps, where a narrower window may give an earlier arrival.
    fn look_closer(&mut self) -> Result<(), GaveUp> {
        while (self.puzzle.spacing / self.planner.roadmap.spacing).powi(2) < self.budget.effort() {
            self.refine_roadmap()?;
            self.plan()?;
        }
        Ok(())
    }

    /// A set of victims, smaller than the plan's, that nothing proven rules out.
    fn rival(&mut self) -> Result<Option<GuardSet>, GaveUp> {
        let mut proven = self.landmarks.clone();
        proven.all.retain(|landmark| landmark.is_proven);
        let known = proven.all.len();
        let rival = proven.hitting_sets(self.takedowns() - 1, true)?.pop();
        self.landmarks.all.extend(proven.all.drain(known..));
        Ok(rival)
    }
}
