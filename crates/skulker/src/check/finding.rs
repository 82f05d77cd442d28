//! What a check reports.

use std::fmt;

use serde::Serialize;

use crate::geometry::Point;
use crate::level::rows;
use crate::plan::Plan;

/// How a level measures up to its expectations.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    /// One for each expectation.
    pub findings: Vec<Finding>,
    /// Likely mistakes that break no expectation.
    pub warnings: Vec<Warning>,
}

impl Report {
    /// The worst verdict of any finding.
    pub fn verdict(&self) -> Verdict {
        self.findings.iter().map(|finding| finding.verdict).max().unwrap_or(Verdict::Passed)
    }
}

/// Whether an expectation is met, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is proven to hold.
    Passed,
    /// It is neither proven nor refuted.
    Undecided,
    /// It is proven not to hold.
    Failed,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::Undecided => "undecided",
            Self::Failed => "failed",
        })
    }
}

/// The verdict on one expectation, with the evidence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Which one.
    #[serde(flatten)]
    pub expectation: Expectation,
    /// Whether it is met.
    #[serde(rename = "status")]
    pub verdict: Verdict,
    /// Why, in full sentences.
    pub message: String,
    /// The guard, time and place that the message names.
    #[serde(flatten)]
    pub seen: Option<Seen>,
    /// The plan that refutes it, if one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Plan>,
}

impl Finding {
    pub(super) fn new(expectation: Expectation, verdict: Verdict, message: String) -> Self {
        Self { expectation, verdict, message, seen: None, plan: None }
    }
}

/// An entry of the `[expect]` table. It is shown as its key, such as `safe "alcove"` or `watched[0]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "expect", rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is the key of that name; `index` counts from 0 in its list")]
#[non_exhaustive]
pub enum Expectation {
    Winnable,
    Takedowns,
    Seconds,
    Slack,
    Safe { index: usize, name: Option<String> },
    Watched { index: usize, name: Option<String> },
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, index, name) = match self {
            Self::Winnable => return f.write_str("winnable"),
            Self::Takedowns => return f.write_str("takedowns"),
            Self::Seconds => return f.write_str("seconds"),
            Self::Slack => return f.write_str("slack"),
            Self::Safe { index, name } => ("safe", index, name),
            Self::Watched { index, name } => ("watched", index, name),
        };
        match name {
            Some(name) => write!(f, "{key} \"{name}\""),
            None => write!(f, "{key}[{index}]"),
        }
    }
}

/// Who sees what, and when.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Seen {
    /// The guard's name.
    pub guard: String,
    /// When.
    #[serde(rename = "t")]
    pub time: f64,
    /// The point that is seen.
    #[serde(with = "rows")]
    pub at: Point,
}

/// A likely mistake.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// What sort.
    pub kind: WarningKind,
    /// What is amiss, in full sentences.
    pub message: String,
    /// The guard, time and place that the message names.
    #[serde(flatten)]
    pub seen: Option<Seen>,
}

/// A sort of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WarningKind {
    /// A player who lingers at the start is seen.
    StartSeen,
    /// The slack is under [`HUMAN_SLACK`](super::HUMAN_SLACK).
    LittleSlack,
    /// The slack may be under it.
    SlackUndecided,
    /// The level cannot be won, and no expectation says whether it should be.
    Unwinnable,
    /// A safe place is safe only because it is inside walls or outside the bounds.
    BuriedSpot,
}
