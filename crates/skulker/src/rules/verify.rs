//! Judges a whole plan.

use super::takedown::{self, Foiled};
use super::{BrokenRule, Judge, Margins, Move, Sighting, Violation};
use crate::geometry::{Point, Segment};
use crate::guard_set::GuardSet;
use crate::level::{Bodies, Level, LevelError, Player, Takedowns};
use crate::plan::{Action, ActionKind, EventKind, Plan};
use crate::span::Span;

/// A speed may be exceeded by this share, and a time missed by this many seconds.
const ROUNDING: f64 = 1e-6;
/// Bisections that place the first instant of a fault far more finely than it is reported.
const HALVINGS: usize = 40;

/// Checks `plan` against every rule, in continuous time, and gives the earliest that it breaks.
///
/// # Errors
/// The outer error is for a level with no `[player]`, or a margin out of range.
pub fn verify(level: &Level, plan: &Plan, margins: Margins) -> Result<Result<(), Violation>, LevelError> {
    margins.check()?;
    let player = level.require_player()?;
    Ok(first_violation(&Judge::new(level, margins), player, plan).map_or(Ok(()), Err))
}

pub(crate) fn first_violation(judge: &Judge, player: &Player, plan: &Plan) -> Option<Violation> {
    let path = &plan.path;
    let is_misplaced = |row: usize| {
        let in_order = if row == 0 { path[0].time == 0.0 } else { path[row].time > path[row - 1].time };
        !(in_order && path[row].time.is_finite() && path[row].at.is_finite())
    };
    if let Some(row) = (0..path.len()).find(|&row| is_misplaced(row)).or(path.is_empty().then_some(0)) {
        let (time, at) = path[..row].last().map_or((0.0, player.start), |last| (last.time, last.at));
        return Some(Violation { time, at, rule: BrokenRule::MalformedPath });
    }
    let mut moves: Vec<Move> = path
        .windows(2)
        .map(|pair| Move {
            start: pair[0].time,
            end: pair[1].time,
            path: Segment::new(pair[0].at, pair[1].at),
        })
        .collect();
    if moves.is_empty() {
        moves.push(Move::still(path[0].at, 0.0, 0.0));
    }
    let mut trial = Trial { judge, level: judge.level, player, plan, moves, earliest: None };
    trial.check_start_and_limit();
    trial.check_walls();
    let deeds = trial.check_actions();
    trial.check_speeds(&deeds);
    trial.check_sightings(&deeds);
    trial.check_ending(&deeds);
    trial.earliest
}

struct Trial<'a> {
    judge: &'a Judge<'a>,
    level: &'a Level,
    player: &'a Player,
    plan: &'a Plan,
    moves: Vec<Move>,
    earliest: Option<Violation>,
}

/// What the plan's actions do, up to the first that is illegal.
struct Deeds {
    down: GuardSet,
    /// Each victim and when it falls, in order.
    falls: Vec<(usize, f64)>,
    carried: Option<usize>,
    /// When a body is carried.
    hauls: Vec<Span>,
    /// Each body that lies outside a stash, with where and since when.
    bodies: Vec<(usize, Point, f64)>,
}

impl Trial<'_> {
    fn convict(&mut self, time: f64, rule: BrokenRule) {
        self.convict_at(time, self.plan.position_at(time), rule);
    }

    fn convict_at(&mut self, time: f64, at: Point, rule: BrokenRule) {
        if self.earliest.as_ref().is_none_or(|earliest| time < earliest.time) {
            self.earliest = Some(Violation { time, at, rule });
        }
    }

    /// Nothing after the earliest violation found so far needs judging.
    fn horizon(&self) -> f64 {
        self.earliest.as_ref().map_or(self.plan.arrival(), |earliest| earliest.time.min(self.plan.arrival()))
    }

    fn name(&self, guard: usize) -> String {
        self.level.guards[guard].name.clone()
    }

    fn check_start_and_limit(&mut self) {
        if self.plan.path[0].at.distance(self.player.start) > self.level.epsilon {
            self.convict(0.0, BrokenRule::MissesStart);
        }
        if self.plan.arrival() > self.level.rules.time_limit + ROUNDING {
            self.convict(self.level.rules.time_limit, BrokenRule::OutOfTime);
        }
    }

    fn check_walls(&mut self) {
        let hits = |step: Move| !self.level.ground.fits(step.path, self.player.radius);
        if let Some(&step) = self.moves.iter().find(|&&step| hits(step)) {
            self.convict(first_instant(step, hits), BrokenRule::HitsSolid);
        }
    }

    fn check_actions(&mut self) -> Deeds {
        let down = GuardSet::with_capacity(self.level.guards.len());
        let mut deeds = Deeds { down, falls: vec![], carried: None, hauls: vec![], bodies: vec![] };
        let mut previous = 0.0;
        for action in &self.plan.actions {
            if !(previous..=self.plan.arrival()).contains(&action.time) {
                let time = action.time.max(previous).min(self.plan.arrival());
                self.convict(time, BrokenRule::MistimedAction { guard: action.guard.clone() });
                break;
            }
            previous = action.time;
            if let Err(rule) = self.perform(action, &mut deeds) {
                self.convict(action.time, rule);
                break;
            }
        }
        deeds
    }

    fn perform(&self, action: &Action, deeds: &mut Deeds) -> Result<(), BrokenRule> {
        let guard = action.guard.clone();
        let Some(victim) = self.level.guards.iter().position(|known| known.name == guard) else {
            return Err(BrokenRule::UnknownGuard { guard });
        };
        self.check_free(action.time, deeds)?;
        let (time, at) = (action.time, self.plan.position_at(action.time));
        match action.kind {
            ActionKind::Takedown => {
                self.check_takedown(victim, (time, at), deeds)?;
                deeds.down.insert(victim);
                deeds.falls.push((victim, time));
                if self.level.rules.bodies != Bodies::Vanish {
                    deeds.carried = Some(victim);
                    deeds.hauls.push(Span::new(time, f64::INFINITY));
                }
            }
            ActionKind::Drop => {
                let Some(haul) = deeds.hauls.last_mut().filter(|_| deeds.carried == Some(victim)) else {
                    return Err(BrokenRule::NotCarrying { guard });
                };
                (haul.end, deeds.carried) = (time, None);
                if !self.level.is_in_stash(at) {
                    if self.level.rules.bodies == Bodies::Stash {
                        return Err(BrokenRule::DroppedOutsideStash { guard });
                    }
                    deeds.bodies.push((victim, at, time));
                }
            }
        }
        Ok(())
    }

    fn check_free(&self, time: f64, deeds: &Deeds) -> Result<(), BrokenRule> {
        match deeds.falls.last() {
            Some(&(victim, fell)) if time < fell + self.player.takedown_time - ROUNDING => {
                Err(BrokenRule::StillRooted { guard: self.name(victim) })
            }
            _ => Ok(()),
        }
    }

    fn check_takedown(&self, victim: usize, when: (f64, Point), deeds: &Deeds) -> Result<(), BrokenRule> {
        let guard = self.name(victim);
        if self.level.rules.takedowns == Takedowns::Forbidden {
            Err(BrokenRule::TakedownsForbidden { guard })
        } else if self.level.guards[victim].invulnerable {
            Err(BrokenRule::Invulnerable { guard })
        } else if deeds.down.contains(victim) {
            Err(BrokenRule::AlreadyDown { guard })
        } else if let Some(carried) = deeds.carried {
            Err(BrokenRule::StillCarrying { guard: self.name(carried) })
        } else {
            takedown::check(self.judge, self.player.reach, when, victim, &deeds.down).map_err(|foiled| {
                match foiled {
                    Foiled::OutOfReach => BrokenRule::OutOfReach { guard },
                    Foiled::Obstructed => BrokenRule::Obstructed { guard },
                    Foiled::Witnessed(witness) => {
                        BrokenRule::Witnessed { guard: self.name(witness), victim: guard }
                    }
                }
            })
        }
    }

    fn check_speeds(&mut self, deeds: &Deeds) {
        let too_fast = |speed: f64, limit: f64| BrokenRule::TooFast { speed, limit };
        if let Some((time, speed)) = self.first_excess(Span::ALL, self.player.speed) {
            self.convict(time, too_fast(speed, self.player.speed));
        }
        for &(victim, fell) in &deeds.falls {
            if let Some((time, _)) = self.first_excess(Span::new(fell, fell + self.player.takedown_time), 0.0)
            {
                self.convict(time, BrokenRule::StillRooted { guard: self.name(victim) });
            }
        }
        for &haul in &deeds.hauls {
            if let Some((time, speed)) = self.first_excess(haul, self.player.carry_speed) {
                self.convict(time, too_fast(speed, self.player.carry_speed));
            }
        }
    }

    /// The first time in `during` at which the player is over `limit`, and the speed then.
    fn first_excess(&self, during: Span, limit: f64) -> Option<(f64, f64)> {
        // Excess carries over from move to move, so that many tiny moves cannot each use the allowance.
        let mut excess = 0.0;
        let inside = during.grown(-ROUNDING);
        let first = self.moves.partition_point(|step| step.end <= inside.start);
        let mut steps =
            self.moves[first..].iter().take_while(|step| step.start < inside.end && inside.length() > 0.0);
        let culprit = steps.find(|step| {
            let allowed = limit * step.times().length() * (1.0 + ROUNDING);
            excess = f64::max(0.0, excess + step.path.length() - allowed);
            excess > self.level.epsilon / 100.0
        })?;
        Some((culprit.start.max(during.start), culprit.path.length() / culprit.times().length()))
    }

    fn check_sightings(&mut self, deeds: &Deeds) {
        let judge = self.judge;
        for guard in 0..self.level.guards.len() {
            let fall = deeds.falls.iter().find(|fall| fall.0 == guard).map_or(f64::INFINITY, |fall| fall.1);
            let alert = Span::new(0.0, fall.min(self.horizon()));
            let mut steps =
                self.moves.iter().map_while(|step| Some(step.during(step.times().overlap(alert)?)));
            if let Some(seen) =
                steps.find_map(|step| first_sighting(step, |part| judge.sighting(guard, part)))
            {
                self.convict(seen, BrokenRule::Seen { guard: self.name(guard) });
            }
            for &(victim, at, since) in
                deeds.bodies.iter().filter(|body| body.2 <= alert.end && body.0 != guard)
            {
                let body = Move::still(at, since, alert.end);
                if let Some(seen) = first_sighting(body, |part| judge.body_sighting(guard, part)) {
                    let rule = BrokenRule::BodySeen { guard: self.name(guard), victim: self.name(victim) };
                    self.convict_at(seen, at, rule);
                }
            }
        }
    }

    fn check_ending(&mut self, deeds: &Deeds) {
        let (end, radius) = (self.plan.arrival(), self.player.goal_radius + self.level.epsilon);
        if let Err(rule) = self.check_free(end, deeds) {
            self.convict(end, rule);
        }
        if let Some(carried) = deeds.carried {
            self.convict(end, BrokenRule::StillCarrying { guard: self.name(carried) });
        }
        let events = self.plan.timeline(self.level);
        let passed = events.iter().filter(|event| matches!(event.kind, EventKind::Via { .. })).count();
        if passed < self.player.via.len() {
            self.convict(end, BrokenRule::MissesVia { number: passed + 1 });
        }
        if self.plan.position_at(end).distance(self.player.goal) > radius {
            self.convict(end, BrokenRule::MissesGoal);
        }
        if self.level.rules.takedowns == Takedowns::Required
            && let Some(guard) = deeds.down.zeroes().find(|&guard| !self.level.guards[guard].invulnerable)
        {
            self.convict(end, BrokenRule::LeftStanding { guard: self.name(guard) });
        }
    }
}

fn first_sighting(step: Move, sighting: impl Fn(Move) -> Option<Sighting>) -> Option<f64> {
    sighting(step).map(|_| first_instant(step, |part| sighting(part).is_some()))
}

/// The end of the shortest beginning of `step` that is at fault, given that the whole of it is.
fn first_instant(step: Move, is_at_fault: impl Fn(Move) -> bool) -> f64 {
    if is_at_fault(step.during(Span::instant(step.start))) {
        return step.start;
    }
    onset(step, HALVINGS, is_at_fault).end
}

/// Narrows down when a fault begins, given that `step` starts without one and has one somewhere.
pub(crate) fn onset(step: Move, halvings: usize, is_at_fault: impl Fn(Move) -> bool) -> Span {
    let mut doubt = step.times();
    for _ in 0..halvings {
        let [early, late] = doubt.halves();
        doubt = if is_at_fault(step.during(early)) { early } else { late };
    }
    doubt
}
