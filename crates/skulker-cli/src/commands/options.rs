//! Options and value parsers that several commands share.

use clap::Args;
use skulker::level::limits;
use skulker::rules::Margins;

#[derive(Args)]
pub struct MarginOptions {
    /// The plan must also win if each guard runs up to this much early or late
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = seconds, allow_negative_numbers = true)]
    slack: f64,
    /// The plan must keep this far from everything that guards see
    #[arg(long, value_name = "DISTANCE", default_value = "0", value_parser = distance, allow_negative_numbers = true)]
    clearance: f64,
}

impl MarginOptions {
    pub fn margins(&self) -> Margins {
        Margins { slack: self.slack, clearance: self.clearance }
    }

    /// Words to follow a verdict, if it holds only with these margins.
    pub fn proviso(&self) -> &'static str {
        if self.slack > 0.0 || self.clearance > 0.0 { " with these margins" } else { "" }
    }
}

pub fn seconds(text: &str) -> Result<f64, String> {
    between(text, 0.0, limits::TIME_LIMIT)
}

pub fn distance(text: &str) -> Result<f64, String> {
    between(text, 0.0, limits::MAGNITUDE)
}

pub fn between(text: &str, least: f64, most: f64) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("expected a number from {least} to {most}"))
}
