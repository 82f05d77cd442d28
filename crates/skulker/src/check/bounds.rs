//! What further solves can prove about the best plan.

use crate::level::{Level, LevelError, Takedowns, limits};
use crate::plan::Plan;
use crate::rules::{Margins, verify};
use crate::solve::{Aim, Question, Solution, SolveOptions, answer, solve};

/// Any plan will do, however poor.
const VERDICT: Question = Question { aim: Aim::Verdict, ..Question::BEST };

/// The answer to a question that the solver may fail to settle.
pub(super) enum Answer {
    /// This plan shows it.
    Yes(Plan),
    No,
    Unknown,
}

/// The best plan that was found, from which the questions start.
pub(super) struct Best<'a> {
    pub level: &'a Level,
    pub options: &'a SolveOptions<'a>,
    pub plan: &'a Plan,
    pub is_proven_least: bool,
}

impl Best<'_> {
    pub fn takedowns(&self) -> usize {
        self.plan.takedowns().count()
    }

    /// A number of take-downs that no plan does with fewer than.
    pub fn least_takedowns(&self) -> Result<usize, LevelError> {
        if self.is_proven_least || self.takedowns() == 0 {
            return Ok(self.takedowns());
        }
        let mut peaceful = self.level.clone();
        peaceful.rules.takedowns = Takedowns::Forbidden;
        Ok(usize::from(matches!(answer(&peaceful, self.options, VERDICT)?, Solution::Impossible { .. })))
    }

    /// Whether some plan with the fewest take-downs arrives by `deadline`.
    pub fn arrives_by(&self, deadline: f64) -> Result<Answer, LevelError> {
        if deadline >= self.level.rules.time_limit
            || (self.is_proven_least && self.plan.arrival() <= deadline)
        {
            return Ok(Answer::Yes(self.plan.clone()));
        }
        if deadline < limits::SMALLEST {
            return Ok(if deadline < 0.0 { Answer::No } else { Answer::Unknown });
        }
        let mut hurried = self.level.clone();
        hurried.rules.time_limit = deadline;
        Ok(match solve(&hurried, self.options)? {
            Solution::Impossible { .. } => Answer::No,
            Solution::Solved { plan, takedowns_proven_least, .. } => {
                let needs_more = plan.takedowns().count() > self.takedowns();
                match needs_more {
                    true if takedowns_proven_least => Answer::No,
                    false if self.is_proven_least => Answer::Yes(plan),
                    _ => Answer::Unknown,
                }
            }
            Solution::Undecided { .. } => Answer::Unknown,
        })
    }

    /// Whether some plan, with any number of take-downs, keeps this much slack.
    pub fn has_slack(&self, slack: f64, budget_share: f64) -> Result<Answer, LevelError> {
        let margins = Margins { slack, clearance: 0.0 };
        if verify(self.level, self.plan, margins)?.is_ok() {
            return Ok(Answer::Yes(self.plan.clone()));
        }
        let question = Question { budget_share, ..VERDICT };
        Ok(match answer(self.level, &SolveOptions { margins, ..*self.options }, question)? {
            Solution::Solved { plan, .. } => Answer::Yes(plan),
            Solution::Impossible { .. } => Answer::No,
            Solution::Undecided { .. } => Answer::Unknown,
        })
    }
}
