//! Puts questions to the solver about changed copies of a level, under one timeout.

use std::sync::atomic::Ordering;
use std::time::Instant;

use crate::level::{Level, LevelError};
use crate::plan::Plan;
use crate::rules::{Margins, verify};
use crate::solve::{Aim, Precedence, Progress, Question, Solution, SolveOptions, Stage, answer};

/// Each side question gets this share of the budget of one solve.
const BUDGET_SHARE: f64 = 0.03;

#[derive(Clone, Copy)]
pub(super) struct Inquirer<'a> {
    pub level: &'a Level,
    pub margins: Margins,
    pub precedence: Precedence,
    pub budget_share: f64,
    /// The options for all of the work.
    pub whole: &'a SolveOptions<'a>,
    pub began: Instant,
}

pub(super) enum Verdict {
    Won(Plan),
    Impossible,
    Undecided,
}

impl Verdict {
    pub fn plan(self) -> Option<Plan> {
        if let Verdict::Won(plan) = self { Some(plan) } else { None }
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self, Verdict::Impossible)
    }
}

impl<'a> Inquirer<'a> {
    pub fn new(level: &'a Level, options: &'a SolveOptions<'a>) -> Inquirer<'a> {
        Inquirer {
            level,
            margins: options.margins,
            precedence: Precedence::default(),
            budget_share: BUDGET_SHARE,
            whole: options,
            began: Instant::now(),
        }
    }

    /// The options for one piece of the work, with the time that is left.
    pub fn options(&self) -> SolveOptions<'a> {
        let timeout = self.whole.timeout.map(|timeout| timeout.saturating_sub(self.began.elapsed()));
        SolveOptions { margins: self.margins, timeout, progress: None, ..*self.whole }
    }

    pub fn is_cut_short(&self) -> bool {
        self.options().timeout.is_some_and(|left| left.is_zero())
            || self.whole.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    pub fn report(&self, spent: f64) {
        self.whole.progress.inspect(|report| report(Progress { stage: Stage::Explaining, spent }));
    }

    pub fn solve(&self) -> Result<Solution, LevelError> {
        self.report(0.0);
        answer(self.level, &self.options(), Question::BEST)
    }

    pub fn ask(&self, level: &Level, aim: Aim) -> Verdict {
        match answer(
            level,
            &self.options(),
            Question { aim, precedence: self.precedence, budget_share: self.budget_share },
        ) {
            Ok(Solution::Solved { plan, .. }) => Verdict::Won(plan),
            Ok(Solution::Impossible { .. }) => Verdict::Impossible,
            Ok(Solution::Undecided { .. }) | Err(_) => Verdict::Undecided,
        }
    }

    /// Asks about a copy of the level. The copy's `file` is not kept in step, so `change` must leave alone
    /// what is read from there: the screens.
    pub fn ask_if(&self, aim: Aim, change: impl FnOnce(&mut Level)) -> Verdict {
        if self.is_cut_short() {
            return Verdict::Undecided;
        }
        let mut level = self.level.clone();
        change(&mut level);
        self.ask(&level, aim)
    }

    pub fn wins(&self, plan: &Plan) -> bool {
        verify(self.level, plan, self.margins) == Ok(Ok(()))
    }

    pub fn victims(&self, plan: &Plan) -> Vec<usize> {
        let index = |name: &str| self.level.guards.iter().position(|guard| guard.name == name);
        plan.takedowns().filter_map(|action| index(&action.guard)).collect()
    }

    pub fn name(&self, guard: usize) -> String {
        self.level.guards[guard].name.clone()
    }

    pub fn names(&self, guards: Vec<usize>) -> Vec<String> {
        guards.into_iter().map(|guard| self.name(guard)).collect()
    }
}

/// What makes one plan better than another, for comparing.
pub(super) fn score(plan: &Plan) -> (usize, f64) {
    (plan.takedowns().count(), plan.arrival())
}
