//! Options and value parsers that several commands share.

use std::time::Duration;

use clap::Args;
use skulker::level::limits;
use skulker::rules::Margins;
use skulker::solve::{GaveUp, Progress, SolveOptions};

const MOST_EFFORT: f64 = 1000.0;

#[derive(Args)]
pub struct BudgetOptions {
    /// Multiplies the work that may be done before giving up
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = effort, allow_negative_numbers = true)]
    effort: f64,
    /// Stop after this long, with what has been found so far
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = timeout, allow_negative_numbers = true)]
    timeout: f64,
}

impl BudgetOptions {
    pub fn options<'a>(&self, progress: &'a (dyn Fn(Progress) + Sync)) -> SolveOptions<'a> {
        let timeout = Some(Duration::from_secs_f64(self.timeout));
        SolveOptions { effort: self.effort, timeout, progress: Some(progress), ..SolveOptions::default() }
    }

    /// What to try after giving up.
    pub fn advice(&self, reason: GaveUp) -> String {
        let more_time = format!("--timeout {}", (self.timeout * 4.0).clamp(30.0, limits::TIME_LIMIT));
        let flags = match reason {
            GaveUp::Budget => format!("--effort {} {more_time}", (self.effort * 4.0).clamp(1.0, MOST_EFFORT)),
            GaveUp::Timeout | GaveUp::Cancelled => more_time,
        };
        format!("Try {flags}. A shorter `time_limit` in the level also leaves less to search.")
    }
}

fn effort(text: &str) -> Result<f64, String> {
    between(text, 1e-6, MOST_EFFORT)
}

fn timeout(text: &str) -> Result<f64, String> {
    between(text, 0.001, limits::TIME_LIMIT)
}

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
