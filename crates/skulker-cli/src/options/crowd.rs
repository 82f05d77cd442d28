//! The options that `explore` and `sweep` share.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use skulker::explore::{ExploreOptions, MOST_NODES, MOST_RUNS, Method};
use skulker::level::{LevelFile, limits};
use skulker::sweep::{Measure, Setup};
use skulker_files::Failure;

use super::values::{between, count, distance};

#[derive(Args)]
#[command(next_help_heading = "The simulated players")]
pub struct CrowdOptions {
    /// How they come by take-downs
    #[arg(long, default_value = "bias", value_parser = method())]
    method: Method,
    /// How many there are
    #[arg(long, value_name = "N", default_value = "100", value_parser = count(MOST_RUNS))]
    runs: usize,
    /// Each gives up when its tree has this many nodes
    #[arg(long, value_name = "N", default_value = "10000", value_parser = count(MOST_NODES))]
    nodes: usize,
    /// The same seed gives the same runs
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// The chance of taking down a guard within reach
    #[arg(long, value_name = "P", default_value = "1", value_parser = chance, allow_negative_numbers = true)]
    takedown_probability: f64,
    /// The chance of putting a body down where that is allowed
    #[arg(long, value_name = "P", default_value = "1", value_parser = chance, allow_negative_numbers = true)]
    drop_probability: f64,
    /// The chance that the method moves a sample toward a guard
    #[arg(long, value_name = "P", default_value = "1", value_parser = chance, allow_negative_numbers = true)]
    guard_bias: f64,
    /// The chance of heading straight for a stash with a body
    #[arg(long, value_name = "P", default_value = "1", value_parser = chance, allow_negative_numbers = true)]
    stash_bias: f64,
    /// Later runs drop no body this near to where one was seen [default: 1/40 of the level]
    #[arg(long, value_name = "DISTANCE", value_parser = distance, allow_negative_numbers = true)]
    unsafe_radius: Option<f64>,
    /// Sample only the first this many seconds [default: to suit the level]
    #[arg(long, value_name = "SECONDS", value_parser = span, allow_negative_numbers = true)]
    span: Option<f64>,
    /// Change a setting, such as reach=2 or bodies=anywhere. May be repeated
    #[arg(long = "set", value_name = "NAME=VALUE", help_heading = "Settings")]
    settings: Vec<String>,
    /// Change only this guard's speeds and view. May be repeated [default: all guards]
    #[arg(long = "guard", value_name = "NAME", help_heading = "Settings")]
    guards: Vec<String>,
}

impl CrowdOptions {
    pub fn setup(&self, file: LevelFile, measure: Measure) -> Result<Setup, Failure> {
        let mut setup = Setup::new(file);
        setup.guards.clone_from(&self.guards);
        setup.crowd = ExploreOptions {
            method: self.method,
            runs: self.runs,
            nodes: self.nodes,
            seed: self.seed,
            takedown_probability: self.takedown_probability,
            drop_probability: self.drop_probability,
            guard_bias: self.guard_bias,
            stash_bias: self.stash_bias,
            unsafe_radius: self.unsafe_radius,
            span: self.span,
        };
        for text in &self.settings {
            setup.set(&text.parse()?, measure)?;
        }
        Ok(setup)
    }
}

fn method() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::NAMES).try_map(|name| name.parse())
}

fn chance(text: &str) -> Result<f64, String> {
    between(text, 0.0, 1.0)
}

fn span(text: &str) -> Result<f64, String> {
    between(text, limits::SMALLEST, limits::TIME_LIMIT)
}
