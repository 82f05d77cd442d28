//! Narrower questions than "what is the best plan?", which explaining a level asks by the dozen.

use crate::guard_set::GuardSet;

#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub aim: Aim,
    pub precedence: Precedence,
    /// The share of the usual budget that it may take.
    pub budget_share: f64,
}

impl Question {
    pub const BEST: Question = Question { aim: Aim::Best, precedence: Precedence(None), budget_share: 1.0 };
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Best,
    /// Any plan, or a proof.
    Verdict,
    /// Any plan that one look finds. It works at no proof.
    QuickPlan,
}

/// Two guards, the second of which may fall only after the first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Precedence(pub Option<[usize; 2]>);

impl Precedence {
    /// Whether `guard` still stands, and waits for nobody.
    pub(super) fn is_due(self, guard: usize, down: &GuardSet) -> bool {
        !down.contains(guard) && self.0.is_none_or(|[first, second]| guard != second || down.contains(first))
    }
}
