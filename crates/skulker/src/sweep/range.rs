//! A setting and the values that it takes.

use std::str::FromStr;

use super::{Cell, Setting};
use crate::level::LevelError;
use crate::level::error::key_path;

/// The most values in a range.
const MOST_VALUES: usize = 1000;
/// A range without a step has this many, unless it is one of a few whole numbers.
const USUAL_STEPS: f64 = 10.0;
const FORMS: &str = "write NAME=FROM..TO, NAME=FROM..TO:STEP or NAME=A,B,C, such as reach=1..10";

/// A setting and one or more values that it allows.
///
/// It is read from `NAME=FROM..TO:STEP`, which includes both ends, or from `NAME=A,B,C`. Without a step, whole
/// numbers that are 2 to 20 apart go up by 1, and any others in ten steps.
#[derive(Clone, Debug)]
pub struct Range {
    setting: &'static Setting,
    values: Vec<Cell>,
}

impl Range {
    /// What is varied.
    pub fn setting(&self) -> &'static Setting {
        self.setting
    }

    /// Its values, in the order in which they are tried.
    pub fn values(&self) -> &[Cell] {
        &self.values
    }

    /// Whether the values are words, not numbers.
    pub fn is_of_words(&self) -> bool {
        self.values[0].number().is_none()
    }
}

impl FromStr for Range {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Range, LevelError> {
        let (name, values) = text.split_once('=').unwrap_or((text, ""));
        let setting = Setting::named(name.trim())?;
        let values = match values.split_once("..") {
            Some((from, rest)) => steps(setting, from, rest)?,
            None if values.trim().is_empty() => {
                let fix = format!("{FORMS}; {} takes {}", setting.name, setting.allowed());
                return Err(key_path![setting.name].error("the range is empty", fix));
            }
            None => values.split(',').map(|value| setting.read(value)).collect::<Result<_, _>>()?,
        };
        if values.len() > MOST_VALUES {
            let cause = format!("the range has more than the limit of {MOST_VALUES} values");
            return Err(key_path![setting.name].error(cause, "take longer steps"));
        }
        Ok(Range { setting, values })
    }
}

fn steps(setting: &Setting, from: &str, rest: &str) -> Result<Vec<Cell>, LevelError> {
    let refuse = |cause: String, fix: &str| key_path![setting.name].error(cause, fix);
    let (to, step) = rest.split_once(':').map_or((rest, None), |(to, step)| (to, Some(step)));
    let (Some(from), Some(to)) = (setting.read(from)?.number(), setting.read(to)?.number()) else {
        return Err(refuse(
            "words have no range".to_owned(),
            &format!("list them with commas: {}", setting.allowed()),
        ));
    };
    if from > to {
        return Err(refuse(
            format!("the range from {from} to {to} is empty"),
            &format!("put the lesser first; {FORMS}"),
        ));
    }
    let is_few_whole = from.fract() == 0.0 && to.fract() == 0.0 && (2.0..=20.0).contains(&(to - from));
    let step = match step {
        Some(text) => (text.trim().parse().ok().filter(|step: &f64| *step > 0.0 && step.is_finite()))
            .ok_or_else(|| refuse(format!("\"{text}\" is no step"), "use a number above 0"))?,
        None if is_few_whole || from == to => 1.0,
        None if setting.is_whole() => ((to - from) / USUAL_STEPS).ceil(),
        None => (to - from) / USUAL_STEPS,
    };
    let count = ((to - from) / step + 1e-9).min(MOST_VALUES as f64) as usize;
    let value = |index: usize| Cell::rounded((from + index as f64 * step).min(to), 14).to_string();
    (0..=count).map(|index| setting.read(&value(index))).collect()
}
