//! The expectations about playing: `winnable`, `takedowns`, `seconds` and `slack`.

use super::bounds::{Answer, Best};
use super::{Expectation, Finding, HUMAN_SLACK, Report, Seen, Verdict, Warning, WarningKind};
use crate::level::{Expect, Level, LevelError, Range};
use crate::plan::Plan;
use crate::rules::{BrokenRule, Margins, verify};
use crate::solve::{Solution, SolveOptions, solve};
use crate::wording::{Units, count, seconds, takedown_count};

/// A plan may exceed a speed by a millionth, so times that differ by twice that share are the same.
const TIME_ROUNDING: f64 = 2e-6;
/// A warning that nobody asked for gets this share of the budget of one solve.
const WARNING_BUDGET_SHARE: f64 = 0.05;

/// A level, solved once.
pub(super) struct Play<'a> {
    level: &'a Level,
    options: &'a SolveOptions<'a>,
    solution: Solution,
}

impl<'a> Play<'a> {
    pub fn new(level: &'a Level, options: &'a SolveOptions<'a>) -> Result<Self, LevelError> {
        Ok(Self { level, options, solution: solve(level, options)? })
    }

    pub fn check(&self, expect: &Expect, report: &mut Report) -> Result<(), LevelError> {
        let Solution::Solved { plan, takedowns_proven_least, .. } = &self.solution else {
            return self.check_unsolved(expect, report);
        };
        let best =
            Best { level: self.level, options: self.options, plan, is_proven_least: *takedowns_proven_least };
        report.findings.extend(expect.winnable.map(|should_be| winnable(&best, should_be)));
        report.findings.extend(expect.takedowns.map(|range| takedowns(&best, range)).transpose()?);
        report.findings.extend(expect.seconds.map(|range| arrival(&best, range)).transpose()?);

        let stated = expect.slack.map(|wanted| slack(&best, wanted, 1.0)).transpose()?;
        let is_ample = expect.slack >= Some(HUMAN_SLACK)
            && stated.as_ref().is_some_and(|finding| finding.verdict == Verdict::Passed);
        report.findings.extend(stated);
        if !is_ample {
            report.warnings.extend(slack_warning(slack(&best, HUMAN_SLACK, WARNING_BUDGET_SHARE)?));
        }
        Ok(())
    }

    /// With no plan, every expectation about one shares the fate of `winnable`.
    fn check_unsolved(&self, expect: &Expect, report: &mut Report) -> Result<(), LevelError> {
        let mut finding = match &self.solution {
            Solution::Impossible { proof } => {
                let verdict = if expect.winnable == Some(false) { Verdict::Passed } else { Verdict::Failed };
                let finding = Finding::new(Expectation::Winnable, verdict, format!("No plan wins. {proof}"));
                if verdict == Verdict::Failed { self.with_culprit(finding)? } else { finding }
            }
            Solution::Undecided { reason } => {
                Finding::new(Expectation::Winnable, Verdict::Undecided, reason.to_string())
            }
            Solution::Solved { .. } => return Ok(()),
        };
        let stated = [
            expect.winnable.map(|_| Expectation::Winnable),
            expect.takedowns.map(|_| Expectation::Takedowns),
            expect.seconds.map(|_| Expectation::Seconds),
            expect.slack.map(|_| Expectation::Slack),
        ];
        if stated.iter().all(Option::is_none) && finding.verdict == Verdict::Failed {
            let Finding { message, seen, .. } = finding;
            report.warnings.push(Warning { kind: WarningKind::Unwinnable, message, seen });
            return Ok(());
        }
        for expectation in stated.into_iter().flatten() {
            let rest =
                Finding::new(Expectation::Winnable, finding.verdict, "There is no plan to measure.".into());
            report.findings.push(Finding { expectation, ..std::mem::replace(&mut finding, rest) });
        }
        Ok(())
    }

    /// Adds who catches a player that takes the way which would be best with no guards about.
    fn with_culprit(&self, finding: Finding) -> Result<Finding, LevelError> {
        let mut deserted = self.level.clone();
        deserted.guards.clear();
        deserted.file.guard.clear();
        match solve(&deserted, self.options)? {
            Solution::Solved { plan, .. } => {
                with_mishap(finding, self.level, &plan, 0.0, "On the direct way")
            }
            _ => Ok(finding),
        }
    }
}

fn winnable(best: &Best, should_be: bool) -> Finding {
    let message = format!("A plan wins {}.", outline(best.level, best.plan));
    if should_be {
        Finding::new(Expectation::Winnable, Verdict::Passed, message)
    } else {
        refuted(Expectation::Winnable, message, best.plan.clone())
    }
}

fn takedowns(best: &Best, Range { least, most }: Range) -> Result<Finding, LevelError> {
    let (wanted, upper) = (format!("Expected {least} to {most}"), best.takedowns());
    if (upper as f64) < least {
        let message = format!("{wanted}, but a plan wins {}.", outline(best.level, best.plan));
        return Ok(refuted(Expectation::Takedowns, message, best.plan.clone()));
    }
    let lower = best.least_takedowns()?;
    let fewest = if lower == upper { upper.to_string() } else { format!("between {lower} and {upper}") };
    let (verdict, message) = if lower as f64 > most {
        let needed = count(lower, "take-down");
        let found = outline(best.level, best.plan);
        (
            Verdict::Failed,
            format!("{wanted}, but every plan needs at least {needed}. The best found wins {found}."),
        )
    } else if least <= lower as f64 && upper as f64 <= most {
        (Verdict::Passed, format!("The fewest that win is {fewest}."))
    } else {
        (Verdict::Undecided, format!("{wanted}, and all that is proven is that the fewest is {fewest}."))
    };
    Ok(Finding::new(Expectation::Takedowns, verdict, message))
}

fn arrival(best: &Best, Range { least, most }: Range) -> Result<Finding, LevelError> {
    let speed = best.level.require_player()?.speed;
    let rounding = |time: f64| TIME_ROUNDING * time + 2.0 * best.level.epsilon / speed;
    let (wanted, found) = (format!("Expected {least} to {most} s"), outline(best.level, best.plan));
    let too_soon = match best.arrives_by(least - rounding(least))? {
        Answer::Yes(plan) => {
            let message = format!("{wanted}, but a plan wins {}.", outline(best.level, &plan));
            return Ok(refuted(Expectation::Seconds, message, plan));
        }
        other => other,
    };
    let unsure = |doubt: String| {
        let why = if best.is_proven_least { "" } else { " Its take-downs are not proven to be the fewest." };
        (Verdict::Undecided, format!("{wanted}, and {doubt}. The best plan found wins {found}.{why}"))
    };
    let (verdict, message) = match (too_soon, best.arrives_by(most + rounding(most))?) {
        (_, Answer::No) => (
            Verdict::Failed,
            format!(
                "{wanted}, but no plan with the fewest take-downs is that quick. The best found wins {found}."
            ),
        ),
        (_, Answer::Unknown) => {
            unsure(format!("a best time of {most} s or less was neither found nor ruled out"))
        }
        (Answer::No, Answer::Yes(plan)) => {
            let upper = if best.is_proven_least { plan.arrival() } else { best.level.rules.time_limit };
            (Verdict::Passed, format!("The best time is between {least} and {}.", seconds(upper)))
        }
        (_, Answer::Yes(_)) => unsure(format!("a best time under {least} s was neither found nor ruled out")),
    };
    Ok(Finding::new(Expectation::Seconds, verdict, message))
}

fn slack(best: &Best, wanted: f64, budget_share: f64) -> Result<Finding, LevelError> {
    let finding = |verdict, message| Finding::new(Expectation::Slack, verdict, message);
    let shifted = format!("with every guard up to {wanted} s early or late");
    match best.has_slack(wanted, budget_share)? {
        Answer::Yes(_) => Ok(finding(Verdict::Passed, format!("A plan wins {shifted}."))),
        Answer::No => {
            let failure = finding(Verdict::Failed, format!("No plan wins {shifted}."));
            with_mishap(failure, best.level, best.plan, wanted, "On the best plan")
        }
        Answer::Unknown => Ok(finding(
            Verdict::Undecided,
            format!("A plan that wins {shifted} was neither found nor ruled out."),
        )),
    }
}

fn slack_warning(Finding { verdict, message, seen, .. }: Finding) -> Option<Warning> {
    let (kind, lead) = match verdict {
        Verdict::Passed => return None,
        Verdict::Failed => (WarningKind::LittleSlack, "Few people can time this."),
        Verdict::Undecided => (WarningKind::SlackUndecided, "This may be too tight for people."),
    };
    Some(Warning { kind, message: format!("{lead} {message}"), seen })
}

fn refuted(expectation: Expectation, message: String, plan: Plan) -> Finding {
    Finding { plan: Some(plan), ..Finding::new(expectation, Verdict::Failed, message) }
}

/// Adds the first thing that goes wrong for `plan`, if a guard has a part in it.
fn with_mishap(
    finding: Finding,
    level: &Level,
    plan: &Plan,
    slack: f64,
    lead: &str,
) -> Result<Finding, LevelError> {
    let Err(violation) = verify(level, plan, Margins { slack, clearance: 0.0 })? else { return Ok(finding) };
    let (BrokenRule::Seen { guard }
    | BrokenRule::BodySeen { guard, .. }
    | BrokenRule::Witnessed { guard, .. }
    | BrokenRule::OutOfReach { guard }
    | BrokenRule::Obstructed { guard }) = &violation.rule
    else {
        return Ok(finding);
    };
    let (time, at) = (violation.time, violation.at);
    let place = Units::of(level).point(at);
    let message = format!("{} {lead}, {} at {}, at {place}.", finding.message, violation.rule, seconds(time));
    Ok(Finding { message, seen: Some(Seen { guard: guard.clone(), time, at }), ..finding })
}

/// Words to follow "wins": the time, and the first few victims with when and where they fall.
fn outline(level: &Level, plan: &Plan) -> String {
    const MOST_NAMED: usize = 3;
    let units = Units::of(level);
    let mut falls: Vec<String> = (plan.takedowns().take(MOST_NAMED + 1))
        .map(|fall| {
            format!("{} at {:.1} s from {}", fall.guard, fall.time, units.point(plan.position_at(fall.time)))
        })
        .collect();
    if let Some(rest) = falls.get_mut(MOST_NAMED) {
        *rest = "and more".to_owned();
    }
    let colon = if falls.is_empty() { "" } else { ": " };
    format!("in {} with {}{colon}{}", seconds(plan.arrival()), takedown_count(plan), falls.join(", "))
}
