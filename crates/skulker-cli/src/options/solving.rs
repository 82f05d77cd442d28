//! How hard to try, and how much room for error a plan must leave.

use clap::Args;
use skulker::level::limits;
use skulker::rules::Margins;
use skulker::solve::{GaveUp, Progress, SolveOptions};

use super::values::{between, distance, seconds};

#[derive(Args)]
pub struct BudgetOptions {
    /// Multiplies the work that may be done before giving up
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = effort, allow_negative_numbers = true)]
    effort: f64,
    /// Stop after this long, with what has been found so far
    #[arg(long, value_name = "SECONDS", default_value_t = SolveOptions::USUAL_SECONDS)]
    #[arg(value_parser = timeout, allow_negative_numbers = true)]
    timeout: f64,
}

impl BudgetOptions {
    pub fn options<'a>(&self, progress: &'a (dyn Fn(Progress) + Sync)) -> SolveOptions<'a> {
        let options = SolveOptions::within(self.effort, self.timeout).expect("they were checked when parsed");
        SolveOptions { progress: Some(progress), ..options }
    }

    /// What to try after giving up.
    pub fn advice(&self, reason: GaveUp) -> String {
        let timeout = (self.timeout * 4.0).clamp(SolveOptions::USUAL_SECONDS, limits::TIME_LIMIT);
        let effort = (self.effort * 4.0).clamp(1.0, SolveOptions::MOST_EFFORT);
        let flags = match reason {
            GaveUp::Budget => format!("--effort {effort} --timeout {timeout}"),
            GaveUp::Timeout | GaveUp::Cancelled => format!("--timeout {timeout}"),
        };
        format!("Try {flags}. A shorter `time_limit` in the level also leaves less to search.")
    }
}

fn effort(text: &str) -> Result<f64, String> {
    between(text, 1e-6, SolveOptions::MOST_EFFORT)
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
}
