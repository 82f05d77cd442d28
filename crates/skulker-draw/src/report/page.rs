//! The report's markup. Maud and the SVG writer escape all text; only numbers and outlines reach a script.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use skulker::check::{Report, Verdict};
use skulker::explain::Maps;
use skulker::hide::{Outcome, Trial};
use skulker::solve::Solution;
use skulker::wording::{count, sections, verdict};

use super::takes::{Take, takes};
use super::{ReportPage, stage};
use crate::GroundMap;
use crate::replay::{Replay, Script};

/// The browser itself then keeps the page from fetching anything.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0];
/// The observer's whole walk is played in about this many seconds.
const WALK_SECONDS: f64 = 20.0;

pub fn page(report: &ReportPage) -> Markup {
    let takes = takes(report);
    let replay = Replay::new(report.level, &takes.iter().map(|take| take.script).collect::<Vec<_>>());
    let maps = report.explanation.and_then(|explanation| explanation.maps.as_ref());
    let timetables =
        serde_json::to_string(&replay.sprites).expect("timetables are lists of numbers and text");
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (report.title) " – Skulker" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header {
                    h1 { (report.title) }
                    @if let Some(explanation) = report.explanation { (banner(&explanation.solution)) }
                }
                main {
                    section #replay aria-label="Replay" {
                        (controls(report, &takes))
                        @if let Some(maps) = maps { (layers(maps)) }
                        noscript { "Guards and the player appear only with JavaScript turned on." }
                        div #viewport { (PreEscaped(stage::stage(&replay, maps))) }
                    }
                    aside { (findings(report)) (timelines(&takes)) }
                }
                script #sprites type="application/json" { (PreEscaped(timetables)) }
                script type="module" { (PreEscaped(include_str!("replay.js"))) }
            }
        }
    }
}

fn banner(solution: &Solution) -> Markup {
    let tone = match solution {
        Solution::Solved { .. } => "good",
        Solution::Impossible { .. } => "bad",
        Solution::Undecided { .. } => "unsure",
    };
    html! { p #verdict class=(tone) { (verdict(solution, "")) } }
}

fn controls(report: &ReportPage, takes: &[Take]) -> Markup {
    html! {
        div #controls {
            select #take aria-label="What to replay" {
                @for take in takes {
                    @let duration = take.script.duration(report.level);
                    @let in_ticks = matches!(take.script, Script::Hiding(..));
                    option data-duration=(duration) data-ticks[in_ticks]
                        data-rate=(if in_ticks { (duration / WALK_SECONDS).max(1.0) } else { 1.0 }) { (take.title) }
                }
            }
            button #play type="button" { "Play" }
            input #scrubber type="range" min="0" step="any" value="0" aria-label="Time";
            span #clock {}
            select #speed aria-label="Speed" {
                @for speed in SPEEDS { option value=(speed) selected[speed == 1.0] { (speed) "×" } }
            }
            button #zoom type="button" aria-pressed="false" { "Full size" }
        }
    }
}

fn layers(maps: &Maps) -> Markup {
    html! {
        div #layers role="radiogroup" aria-label="Map" {
            label { input type="radio" name="map" value="" checked; "No map" }
            @for map in GroundMap::ALL {
                label { input type="radio" name="map" value=(map.name()); (map.heading().title) }
            }
        }
        @for map in GroundMap::ALL {
            div .key data-key=(map.name()) hidden {
                @if map.has_key() { (PreEscaped(stage::key(map, maps))) }
                (map.heading().note) "."
            }
        }
    }
}

fn findings(report: &ReportPage) -> Markup {
    html! {
        @if let Some(checked) = report.expectations { (expectations(checked)) }
        @for section in report.explanation.iter().flat_map(|explanation| sections(report.level, explanation)) {
            h2 { (section.title) }
            ul { @for sentence in &section.sentences { li { (sentence) } } }
        }
        @if let Some((trial, outcome)) = report.hiding { (hiding(trial, outcome)) }
    }
}

fn expectations(checked: &Report) -> Markup {
    html! {
        h2 { "Expectations" }
        ul {
            @for finding in &checked.findings {
                @let tone = match finding.verdict {
                    Verdict::Passed => "good",
                    Verdict::Failed => "bad",
                    Verdict::Undecided => "unsure",
                };
                li { strong class=(tone) { (finding.verdict) } " " (finding.expectation) ": " (finding.message) }
            }
            @for warning in &checked.warnings { li { strong .unsure { "warning" } " " (warning.message) } }
        }
    }
}

fn hiding(trial: &Trial, outcome: &Outcome) -> Markup {
    let (agents, speed) = (outcome.hidden_ticks.len(), 100.0 * trial.stride() / trial.step());
    html! {
        h2 { "Hiding" }
        ul {
            li { "The observer walks from tick 0 to tick " (outcome.ticks - 1) "." }
            li { "Agents hide by the " (outcome.strategy) " strategy, at " (speed.round()) "% of its speed." }
            li { "Never seen: " (outcome.survivors()) " of the " (count(agents, "agent")) " shown." }
        }
    }
}

fn timelines(takes: &[Take]) -> Markup {
    html! {
        @for (index, take) in takes.iter().enumerate().filter(|(_, take)| !take.events.is_empty()) {
            div data-take=(index) hidden[index > 0] {
                h2 { (take.title) }
                ol .events {
                    @for (time, words) in &take.events {
                        li { button type="button" data-time=(time) { (format!("{time:.1} s")) } " " (words) }
                    }
                }
            }
        }
    }
}
