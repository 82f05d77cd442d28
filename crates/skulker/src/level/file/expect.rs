//! What a level's designer intends, as it is written down.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::geometry::Point;
use crate::level::limits;
use crate::level::rows::{self, Row};

/// What the designer intends, for `skulker check` to test. It changes no other answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table of expectations")]
pub struct Expect {
    /// Whether some plan wins: true or false.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winnable: Option<bool>,
    /// The fewest take-downs that win lie in this range, written as `[least, most]`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takedowns: Option<Range>,
    /// The best plan's time lies in this range, written as `[least, most]`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<Range>,
    /// Some one plan wins even if each guard runs up to this many seconds early or late.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = limits::TIME_LIMIT))]
    pub slack: Option<f64>,
    /// Places of which no part is ever seen, each under `[[expect.safe]]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::SPOTS))]
    pub safe: Vec<Spot>,
    /// Places of which some part is seen at some time, each under `[[expect.watched]]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = limits::SPOTS))]
    pub watched: Vec<Spot>,
}

impl Expect {
    /// Each list of spots, with its key.
    pub(in crate::level) fn spot_lists(&self) -> [(&'static str, &[Spot]); 2] {
        [("safe", &self.safe), ("watched", &self.watched)]
    }
}

/// Two numbers, `[least, most]`. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<f64>", into = "[f64; 2]")]
#[schemars(with = "Row<2>")]
pub struct Range {
    /// The lower end.
    pub least: f64,
    /// The upper end.
    pub most: f64,
}

impl TryFrom<Vec<f64>> for Range {
    type Error = String;

    fn try_from(numbers: Vec<f64>) -> Result<Self, String> {
        match *numbers {
            [least, most] => Ok(Self { least, most }),
            _ => Err(format!("[least, most] takes 2 numbers, not {}", numbers.len())),
        }
    }
}

impl From<Range> for [f64; 2] {
    fn from(range: Range) -> Self {
        [range.least, range.most]
    }
}

/// A point or an area. It has either `at` or `polygon`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table with `at` or a `polygon`")]
pub struct Spot {
    /// What messages call this place, as text in quotes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1, max = limits::NAME_LENGTH))]
    pub name: Option<String>,
    /// One point, as `[x, y]`.
    #[serde(default, with = "rows", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Row<2>>")]
    pub at: Option<Point>,
    /// Three or more corners in either winding, as `[[x, y], ...]`.
    #[serde(default, with = "rows", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<Row<2>>>", length(min = 3))]
    pub polygon: Option<Vec<Point>>,
}
