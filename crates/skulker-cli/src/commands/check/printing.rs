//! The results of a check, for a person and for a program.

use serde_json::{Value, json};
use skulker::check::{Finding, Verdict};

use super::cases::{Ending, Tested};
use crate::Outcome;
use crate::terminal::failure_json;

const STATUSES: [&str; 5] = ["passed", "failed", "undecided", "broken", "skipped"];

fn status(result: &Tested) -> String {
    match &result.ending {
        Ending::Checked(report) => report.verdict().to_string(),
        Ending::Broken(_) => "broken".to_owned(),
        Ending::Skipped(_) => "skipped".to_owned(),
    }
}

/// Warnings and notes, which change no verdict.
pub fn remarks(result: &Tested) -> Vec<String> {
    let warnings = if let Ending::Checked(report) = &result.ending { &report.warnings[..] } else { &[] };
    let warnings = warnings.iter().map(|warning| format!("warning: {}", warning.message));
    warnings.chain(result.notes.iter().map(|note| format!("import: {note}"))).collect()
}

pub fn lines(results: &[Tested], verbose: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for result in results {
        let head = format!("{:9}  {}", status(result), result.title());
        let mut details = Vec::new();
        match &result.ending {
            Ending::Checked(report) => {
                lines.push(head);
                let told =
                    report.findings.iter().filter(|finding| verbose || finding.verdict != Verdict::Passed);
                details.extend(told.map(|Finding { expectation, verdict, message, .. }| {
                    format!("{expectation} {verdict}: {message}")
                }));
            }
            Ending::Skipped(reason) => lines.push(format!("{head}: {reason}")),
            Ending::Broken(failure) => lines.push(format!("{head}: {}", failure.cause())),
        }
        lines.extend(details.into_iter().chain(remarks(result)).map(|detail| format!("{:13}{detail}", "")));
    }
    let tally = |name| results.iter().filter(|result| status(result) == name).count();
    let tallies =
        STATUSES.into_iter().filter(|&name| tally(name) > 0).map(|name| format!("{} {name}", tally(name)));
    lines.extend([String::new(), tallies.collect::<Vec<_>>().join(", ") + "."]);
    if tally("undecided") > 0 {
        lines.push(
            "More --effort and a longer --timeout, or a wider range, may settle what is undecided."
                .to_owned(),
        );
    }
    lines
}

pub fn json(results: &[Tested], outcome: Outcome) -> Value {
    let level = |result: &Tested| {
        let mut level = match &result.ending {
            Ending::Checked(report) => json!(report),
            Ending::Skipped(reason) => json!({ "reason": reason }),
            Ending::Broken(failure) => failure_json(failure),
        };
        level["file"] = json!(result.file);
        level["status"] = json!(status(result));
        if let Some(part) = &result.part {
            level["level"] = json!(part);
        }
        if !result.notes.is_empty() {
            level["notes"] = json!(result.notes);
        }
        level
    };
    let status = match outcome {
        Outcome::Yes => "passed",
        Outcome::No => "failed",
        Outcome::Undecided => "undecided",
        Outcome::BadInput => "broken",
    };
    json!({ "status": status, "levels": results.iter().map(level).collect::<Vec<_>>() })
}
