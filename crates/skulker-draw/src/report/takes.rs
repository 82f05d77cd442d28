//! Chooses what a report can replay.

use skulker::plan::Plan;
use skulker::wording::{Units, event, takedown_count};

use super::ReportPage;
use crate::replay::Script;

/// One thing to replay.
pub struct Take<'a> {
    pub title: String,
    pub script: Script<'a>,
    /// What happens, and when.
    pub events: Vec<(f64, String)>,
}

/// The most telling comes first. There is always at least one.
pub fn takes<'a>(report: &ReportPage<'a>) -> Vec<Take<'a>> {
    let level = report.level;
    let of_plan = |title: &str, plan: &'a Plan| Take {
        title: format!("{title}: {:.1} s, {}", plan.arrival(), takedown_count(plan)),
        script: Script::Plan(plan),
        events: plan.timeline(level).iter().map(|it| (it.time, event(it, Units::of(level)))).collect(),
    };
    let uneventful = |title, script| Take { title, script, events: Vec::new() };

    let mut takes = Vec::new();
    if let Some(winnable) = report.explanation.and_then(|it| it.winnable.as_ref()) {
        takes.extend(
            (1..).zip(&winnable.routes).map(|(number, plan)| of_plan(&format!("Route {number}"), plan)),
        );
        if !winnable.routes.contains(&winnable.slack.plan) {
            takes.push(of_plan("Most slack", &winnable.slack.plan));
        }
    }
    let furthest = report.explanation.and_then(|it| it.unwinnable.as_ref()?.furthest.as_ref());
    takes.extend(furthest.map(|furthest| of_plan("As far as it gets", &furthest.plan)));
    takes.extend(report.hiding.map(|(trial, outcome)| {
        uneventful(format!("Hiding: {}", outcome.strategy), Script::Hiding(trial, outcome))
    }));
    if takes.is_empty() || Script::Rounds.duration(level) > 0.0 {
        takes.push(uneventful("The guards' rounds".to_owned(), Script::Rounds));
    }
    takes
}
