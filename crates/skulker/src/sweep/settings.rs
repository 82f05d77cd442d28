//! What can be varied: each setting's name, the values that it allows, and where they go.

use std::time::Duration;

use super::{Cell, Measure, Setup};
use crate::explore::{MOST_NODES, MOST_RUNS, Method};
use crate::hide::Strategy;
use crate::level::checks::short;
use crate::level::error::key_path;
use crate::level::limits::{MAGNITUDE, SMALLEST, TIME_LIMIT};
use crate::level::{Bodies, LevelError, Takedowns};

type Applied = Result<(), LevelError>;

/// Something about a level or a search that has a name and can be given a value.
#[derive(Debug)]
pub struct Setting {
    /// Its name on the command line and in tables.
    pub name: &'static str,
    /// The measures that it bears on.
    pub measures: &'static [Measure],
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Number {
        least: f64,
        most: f64,
        is_whole: bool,
        apply: fn(&mut Setup, f64) -> Applied,
    },
    /// `apply` is given the word's place in the list.
    Word {
        words: &'static [&'static str],
        apply: fn(&mut Setup, usize),
    },
}

const SNEAKING: &[Measure] = &[Measure::Explore, Measure::Solve];
const EXPLORE: &[Measure] = &[Measure::Explore];
const SOLVE: &[Measure] = &[Measure::Solve];
const HIDE: &[Measure] = &[Measure::Hide];

const CHANCE: [f64; 2] = [0.0, 1.0];
const NOT_NEGATIVE: [f64; 2] = [0.0, MAGNITUDE];
const POSITIVE: [f64; 2] = [SMALLEST, MAGNITUDE];
const SECONDS: [f64; 2] = [SMALLEST, TIME_LIMIT];

/// Every setting.
#[rustfmt::skip]
pub static SETTINGS: &[Setting] = &[
    number("reach", SNEAKING, NOT_NEGATIVE, |setup, value| put(&mut setup.player()?.reach, value)),
    number("speed", SNEAKING, POSITIVE, |setup, value| put(&mut setup.player()?.speed, value)),
    number("carry-speed", SNEAKING, NOT_NEGATIVE, |setup, value| put(&mut setup.player()?.carry_speed, value)),
    number("radius", SNEAKING, NOT_NEGATIVE, |setup, value| put(&mut setup.player()?.radius, value)),
    number("takedown-time", SNEAKING, NOT_NEGATIVE, |setup, value| put(&mut setup.player()?.takedown_time, value)),
    number("guard-speed", SNEAKING, POSITIVE, |setup, value| setup.change_patrols(|guard| guard.speed = value)),
    number("turn-speed", SNEAKING, POSITIVE, |setup, value| setup.change_patrols(|guard| guard.turn_speed = value)),
    number("fov", SNEAKING, [0.0, 360.0], |setup, value| setup.change_guards(|guard| guard.fov = value)),
    number("range", SNEAKING, NOT_NEGATIVE, |setup, value| setup.change_guards(|guard| guard.range = value)),
    number("near", SNEAKING, NOT_NEGATIVE, |setup, value| setup.change_guards(|guard| guard.near = value)),
    number("time-limit", SNEAKING, SECONDS, |setup, value| put(&mut setup.file.rules.time_limit, value)),
    word("takedowns", SNEAKING, &["forbidden", "allowed", "required"], |setup, index| {
        setup.file.rules.takedowns = [Takedowns::Forbidden, Takedowns::Allowed, Takedowns::Required][index];
    }),
    word("bodies", SNEAKING, &["vanish", "stash", "anywhere"], |setup, index| {
        setup.file.rules.bodies = [Bodies::Vanish, Bodies::Stash, Bodies::Anywhere][index];
    }),
    word("witnesses", SNEAKING, &["false", "true"], |setup, index| setup.file.rules.witnesses = index == 1),

    word("method", EXPLORE, &Method::NAMES, |setup, index| setup.crowd.method = Method::ALL[index]),
    whole("runs", EXPLORE, [1.0, MOST_RUNS as f64], |setup, value| put(&mut setup.crowd.runs, value as usize)),
    whole("nodes", EXPLORE, [1.0, MOST_NODES as f64], |setup, value| put(&mut setup.crowd.nodes, value as usize)),
    whole("seed", EXPLORE, NOT_NEGATIVE, |setup, value| put(&mut setup.crowd.seed, value as u64)),
    number("takedown-probability", EXPLORE, CHANCE, |setup, value| put(&mut setup.crowd.takedown_probability, value)),
    number("drop-probability", EXPLORE, CHANCE, |setup, value| put(&mut setup.crowd.drop_probability, value)),
    number("guard-bias", EXPLORE, CHANCE, |setup, value| put(&mut setup.crowd.guard_bias, value)),
    number("stash-bias", EXPLORE, CHANCE, |setup, value| put(&mut setup.crowd.stash_bias, value)),
    number("unsafe-radius", EXPLORE, NOT_NEGATIVE, |setup, value| put(&mut setup.crowd.unsafe_radius, value)),
    number("span", EXPLORE, SECONDS, |setup, value| put(&mut setup.crowd.span, value)),

    number("slack", SOLVE, [0.0, TIME_LIMIT], |setup, value| put(&mut setup.margins.slack, value)),
    number("clearance", SOLVE, NOT_NEGATIVE, |setup, value| put(&mut setup.margins.clearance, value)),
    number("effort", SOLVE, [1e-6, 1000.0], |setup, value| put(&mut setup.effort, value)),
    number("timeout", SOLVE, SECONDS, |setup, value| put(&mut setup.timeout, Duration::from_secs_f64(value))),

    word("strategy", HIDE, &["greedy", "max-shadow", "centering", "foresight", "optimal"], |setup, index| {
        setup.strategy = Strategy::ALL[index];
    }),
    number("agent-speed", HIDE, POSITIVE, |setup, value| put(&mut setup.agent_speed, value)),
    whole("agents", HIDE, [1.0, 1e6], |setup, value| put(&mut setup.agents, value as usize)),
    number("cell", HIDE, POSITIVE, |setup, value| put(&mut setup.cell, value)),
    number("observer-fov", HIDE, [0.0, 360.0], |setup, value| put(&mut setup.observer()?.fov, value)),
    number("observer-range", HIDE, NOT_NEGATIVE, |setup, value| put(&mut setup.observer()?.range, value)),
    number("observer-step", HIDE, POSITIVE, |setup, value| put(&mut setup.observer()?.step, value)),
];

fn put<T>(place: &mut T, value: impl Into<T>) -> Applied {
    *place = value.into();
    Ok(())
}

const fn number(
    name: &'static str,
    measures: &'static [Measure],
    [least, most]: [f64; 2],
    apply: fn(&mut Setup, f64) -> Applied,
) -> Setting {
    Setting { name, measures, kind: Kind::Number { least, most, is_whole: false, apply } }
}

const fn whole(
    name: &'static str,
    measures: &'static [Measure],
    [least, most]: [f64; 2],
    apply: fn(&mut Setup, f64) -> Applied,
) -> Setting {
    Setting { name, measures, kind: Kind::Number { least, most, is_whole: true, apply } }
}

const fn word(
    name: &'static str,
    measures: &'static [Measure],
    words: &'static [&'static str],
    apply: fn(&mut Setup, usize),
) -> Setting {
    Setting { name, measures, kind: Kind::Word { words, apply } }
}

impl Setting {
    /// Looks a setting up. An underscore, as in a level's keys, does as well as a hyphen.
    pub fn named(name: &str) -> Result<&'static Setting, LevelError> {
        SETTINGS.iter().find(|setting| setting.name == name.replace('_', "-")).ok_or_else(|| {
            key_path![].error(format!("there is no setting \"{name}\""), one_of(SETTINGS.iter()))
        })
    }

    /// The values that it allows, in words.
    pub fn allowed(&self) -> String {
        match self.kind {
            Kind::Number { least, most, is_whole, .. } => {
                format!(
                    "a {}number from {} to {}",
                    if is_whole { "whole " } else { "" },
                    short(least),
                    short(most)
                )
            }
            Kind::Word { words, .. } => format!("one of {}", words.join(", ")),
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        matches!(self.kind, Kind::Number { is_whole: true, .. })
    }

    pub(super) fn read(&self, text: &str) -> Result<Cell, LevelError> {
        let text = text.trim();
        let value = match self.kind {
            Kind::Number { least, most, is_whole, .. } => (text.parse().ok())
                .filter(|number: &f64| {
                    (least..=most).contains(number) && (!is_whole || number.fract() == 0.0)
                })
                .map(Cell::Number),
            Kind::Word { words, .. } => words.contains(&text).then(|| Cell::Text(text.to_owned())),
        };
        value.ok_or_else(|| self.refusal(text))
    }

    pub(super) fn apply(&self, setup: &mut Setup, value: &Cell) -> Applied {
        let applied = match (&self.kind, value) {
            (Kind::Number { apply, .. }, Cell::Number(number)) => Some(apply(setup, *number)),
            (Kind::Word { words, apply }, Cell::Text(text)) => {
                words.iter().position(|word| word == text).map(|index| apply(setup, index)).map(Ok)
            }
            _ => None,
        };
        applied.unwrap_or_else(|| Err(self.refusal(&value.to_string())))
    }

    pub(super) fn check_bears_on(&self, measure: Measure) -> Applied {
        if self.measures.contains(&measure) {
            return Ok(());
        }
        let fix = one_of(SETTINGS.iter().filter(|setting| setting.measures.contains(&measure)));
        Err(key_path![self.name].error(format!("it makes no difference to {}", measure.name()), fix))
    }

    fn refusal(&self, text: &str) -> LevelError {
        key_path![self.name].error(format!("\"{text}\" is not allowed"), format!("use {}", self.allowed()))
    }
}

fn one_of<'a>(settings: impl Iterator<Item = &'a Setting>) -> String {
    format!("use one of {}", settings.map(|setting| setting.name).collect::<Vec<_>>().join(", "))
}
