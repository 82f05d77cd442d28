//! The verdict, which is always in view, and the reasons for it.

use egui::{Color32, RichText, Ui};
use skulker::check::Verdict;
use skulker::explain::Slack;
use skulker::solve::Solution;
use skulker::wording::{self, takedown_count};

use super::fields::{drag, row};
use crate::paint::{BAD, DOUBT, GOOD};
use crate::work::Analysis;

/// One line, of one height whatever it says, so that the map never moves under a drag.
pub fn headline(ui: &mut Ui, analysis: &Analysis) {
    ui.set_height(28.0);
    let is_old = analysis.solution.fresh().is_none();
    let (word, color, facts) = match analysis.solution.latest() {
        None => ("No answer yet", Color32::GRAY, Vec::new()),
        Some(Err(error)) => ("Nothing to solve", DOUBT, vec![error.to_string()]),
        Some(Ok(Solution::Solved { plan, takedowns_proven_least, .. })) => {
            let is_least = *takedowns_proven_least || plan.takedowns().next().is_none();
            let takedowns = takedown_count(plan) + if is_least { "" } else { " (not proven least)" };
            ("Solved", GOOD, vec![takedowns, format!("{:.1} s", plan.arrival()), slack(analysis)])
        }
        Some(Ok(Solution::Impossible { proof })) => ("Impossible", BAD, vec![proof.to_string()]),
        Some(Ok(Solution::Undecided { reason })) => {
            ("Undecided", DOUBT, vec![format!("{reason} Try more effort, under Why.")])
        }
    };
    let dim = |text: RichText, color| if is_old { text.color(Color32::GRAY) } else { text.color(color) };
    let is_marked = is_old && analysis.solution.latest().is_some();
    ui.label(dim(
        RichText::new(if is_marked { format!("Old: {word}") } else { word.to_owned() }).size(20.0),
        color,
    ));
    if let Some(Ok(report)) = analysis.report.fresh() {
        let failed = report.findings.iter().filter(|finding| finding.verdict == Verdict::Failed).count();
        if failed > 0 {
            ui.separator();
            ui.label(
                RichText::new(format!("{} failed", wording::count(failed, "expectation")))
                    .size(15.0)
                    .color(BAD),
            );
        }
    }
    for fact in facts {
        ui.separator();
        ui.add(egui::Label::new(dim(RichText::new(fact).size(15.0), Color32::BLACK)).truncate());
    }
    if analysis.solution.is_busy() {
        ui.spinner();
    }
}

fn slack(analysis: &Analysis) -> String {
    let explained =
        analysis.fresh_insight().and_then(|it| it.explanation.winnable.as_ref()).map(|it| &it.slack);
    let Some(Slack { at_least, .. }) = explained.or(analysis.slack.latest().and_then(|it| it.as_ref().ok()))
    else {
        return "slack …".to_owned();
    };
    let age = if explained.is_some() || analysis.slack.fresh().is_some() { "" } else { " (old)" };
    match at_least.is_finite() {
        // Rounded down, so that it stays true.
        true => format!("slack at least {:.2} s{age}", (at_least * 100.0).floor() / 100.0),
        false => format!("slack unlimited{age}"),
    }
}

pub fn reasons(ui: &mut Ui, analysis: &mut Analysis) {
    row(ui, "Effort", |ui| ui.add(drag(&mut analysis.effort).range(0.1..=100.0)));
    if let Some(Ok(report)) = analysis.report.fresh() {
        ui.heading("Expectations");
        for finding in &report.findings {
            let color = [GOOD, DOUBT, BAD][finding.verdict as usize];
            ui.colored_label(
                color,
                format!("{:?}: {}. {}", finding.verdict, finding.expectation, finding.message),
            );
        }
        report.warnings.iter().for_each(|warning| _ = ui.colored_label(DOUBT, &warning.message));
    } else if let Some(Err(error)) = analysis.report.fresh() {
        ui.colored_label(BAD, format!("The expectations cannot be checked: {error}."));
    }
    match analysis.insight.fresh() {
        Some(Ok(insight)) => {
            for section in &insight.sections {
                ui.add_space(6.0);
                ui.heading(section.title);
                section.sentences.iter().for_each(|sentence| _ = ui.label(sentence));
            }
        }
        Some(Err(error)) => _ = ui.label(crate::files::describe(error, "")),
        None => pending(ui, analysis),
    }
}

/// Stands in for a result that is not there yet.
pub fn pending(ui: &mut Ui, analysis: &Analysis) {
    ui.weak(if analysis.fault().is_some() { "Waiting for a valid level." } else { "Working it out…" });
}
