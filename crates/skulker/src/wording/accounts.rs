//! Whole results as lines of plain text, as the command prints them.

use std::time::Duration;

use super::{Units, event, sections, takedown_count, verdict};
use crate::explain::Explanation;
use crate::explore::{Exploration, Spread, Summary};
use crate::hide::{Outcome, Trial};
use crate::level::Level;
use crate::plan::Plan;
use crate::rules::{Margins, Violation};
use crate::solve::Solution;

/// Rarer orders than the first this many are only counted.
const ORDERS_SHOWN: usize = 8;

/// Words to follow the first of a verdict, if it holds only with these margins.
pub fn proviso(margins: Margins) -> &'static str {
    if margins == Margins::default() { "" } else { " with these margins" }
}

/// The verdict, and the plan's timeline if there is one.
pub fn solution_account(level: &Level, solution: &Solution, margins: Margins) -> Vec<String> {
    let mut lines = vec![verdict(solution, proviso(margins))];
    if let Solution::Solved { plan, .. } = solution {
        let units = Units::of(level);
        lines
            .extend(plan.timeline(level).iter().map(|it| format!("{:7.1} s  {}", it.time, event(it, units))));
    }
    lines
}

/// What follows an explanation's verdict: each of its [`sections`], after a blank line.
pub fn sections_account(level: &Level, explanation: &Explanation) -> Vec<String> {
    let mut lines = Vec::new();
    for section in sections(level, explanation) {
        lines.extend([String::new(), section.title.to_owned()]);
        lines.extend(section.sentences.iter().map(|sentence| format!("  {sentence}")));
    }
    lines
}

/// That a plan is accepted, or why it is rejected.
pub fn verification(plan: &Plan, violation: Option<&Violation>, margins: Margins) -> String {
    let proviso = proviso(margins);
    match violation {
        None => format!("Accepted{proviso}: {}, arriving at {:.1} s.", takedown_count(plan), plan.arrival()),
        Some(violation) => format!("Rejected{proviso}. {violation}"),
    }
}

/// How many got through, at what cost, and with which orders of take-downs.
pub fn exploration_account(crowd: &Exploration, summary: &Summary, elapsed: Duration) -> Vec<String> {
    let Summary { solved, runs, .. } = summary;
    let [rate, low, high] =
        [summary.success_rate, summary.confidence_interval[0], summary.confidence_interval[1]]
            .map(|share| share * 100.0);
    let spread =
        |spread: Spread, digits: usize| format!("{:.digits$} ± {:.digits$}", spread.mean, spread.deviation);
    let mut lines = vec![
        format!("{solved} of {runs} runs got through: {rate:.1}% (95% confidence: {low:.1}% to {high:.1}%)."),
        format!("  search   {}, sampling the first {:.1} s", crowd.options.method, crowd.span),
        format!("  nodes    {} a run, of at most {}", spread(summary.nodes, 0), crowd.options.nodes),
        format!(
            "  time     {} ms a run, {:.2} s in all",
            spread(summary.milliseconds, 2),
            elapsed.as_secs_f64()
        ),
    ];
    lines.extend(summary.arrival.map(|arrival| format!("  arrival  {} s", spread(arrival, 1))));
    lines.extend(
        crowd
            .spots
            .iter()
            .map(|spots| format!("  spots    {} safe, {} exposed", spots.safe.len(), spots.exposed.len())),
    );
    if summary.orders.is_empty() {
        return lines;
    }
    lines.push("Take-downs, in order:".to_owned());
    let (common, rare) = summary.orders.split_at(summary.orders.len().min(ORDERS_SHOWN));
    for order in common {
        let names = if order.guards.is_empty() { "(none)".to_owned() } else { order.guards.join(" > ") };
        lines.push(format!("  {:5.1}%  {names}", order.share * 100.0));
    }
    if !rare.is_empty() {
        let share: f64 = rare.iter().map(|order| order.share).sum();
        lines.push(format!("  {:5.1}%  ({} more)", share * 100.0, rare.len()));
    }
    lines
}

/// A table with a row for each outcome.
pub fn hiding_account(trial: &Trial, outcomes: &[Outcome]) -> Vec<String> {
    let (agents, ticks) = (trial.starts().len(), trial.watchers().len());
    if agents == 0 {
        return vec![
            "There are no agents: none was given, or no free cell is out of sight at tick 0.".into(),
        ];
    }
    // Three figures are enough, and they drop the noise of a product such as 0.7 × 0.16.
    let short = |length: f64| format!("{length:.2e}").parse::<f64>().unwrap_or(length);
    let (stride, cell) = (short(trial.stride()), short(trial.grid().cell));
    let row = |[strategy, count, share, mean, safe]: [&str; 5]| {
        format!("{strategy:<10} {count:>10} {share:>7} {mean:>18} {safe:>14}")
    };
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let mut lines = vec![
        format!("Agents: {agents}. Ticks: {ticks}. Stride: {stride}. Cell: {cell}."),
        row(["strategy", "never seen", "share", "mean ticks hidden", "of the level"]),
    ];
    lines.extend(outcomes.iter().map(|outcome| {
        let (count, mean) = (outcome.survivors().to_string(), format!("{:.1}", outcome.mean_hidden_ticks()));
        let safe = trial.safe_share(outcome).map_or("-".into(), percent);
        row([outcome.strategy.name(), &count, &percent(outcome.survival()), &mean, &safe])
    }));
    lines
}
