//! Works out all that a report tells.

use std::fmt::Display;

use skulker::check::check;
use skulker::explain::explain;
use skulker::hide::{HideError, RunOptions, Strategy, Trial};
use skulker::level::Level;
use skulker::solve::{Progress, SolveOptions};

use super::ReportPage;
use crate::hiding::{AGENTS_SHOWN, tracked_sample};

/// How to work a report out.
#[derive(Clone, Copy)]
pub struct ReportOptions<'a> {
    /// For the explanation and the expectations. Its flag cancels the hiding too, and its progress is not used.
    pub solve: SolveOptions<'a>,
    /// How agents hide from the level's observer, if it has one.
    pub strategy: Strategy,
    /// Their speed, as a multiple of the observer's.
    pub agent_speed: f64,
    /// Is told the stage of the work, and the share of that stage that is done.
    pub progress: &'a (dyn Fn(&dyn Display, f64) + Sync),
}

impl Default for ReportOptions<'_> {
    fn default() -> Self {
        Self {
            solve: SolveOptions::default(),
            strategy: Strategy::default(),
            agent_speed: 1.0,
            progress: &|_, _| (),
        }
    }
}

/// The text of an HTML file that works offline. It explains the level if that has a player, checks it if it has
/// expectations, and replays hiding if it has an observer. Names from the level stay text.
pub fn report_html(title: &str, level: &Level, options: &ReportOptions) -> Result<String, HideError> {
    let ReportOptions { solve, strategy, agent_speed, progress } = *options;
    let hiding = level.observer.as_ref().map(|_| {
        let show = |done| progress(&"hiding", done);
        let options = RunOptions { cancel: solve.cancel, progress: Some(&show), ..RunOptions::default() };
        tracked_sample(Trial::sampled(level, agent_speed, None, AGENTS_SHOWN)?, strategy, &options)
    });
    let hiding = hiding.transpose()?;

    let show = |now: Progress| progress(&now.stage, now.spent);
    let solve = SolveOptions { progress: Some(&show), ..solve };
    let explanation = level.player.as_ref().map(|_| explain(level, &solve)).transpose()?;
    let expectations = level.file.expect.as_ref().map(|_| check(level, &solve)).transpose()?;

    let report = ReportPage {
        title,
        level,
        explanation: explanation.as_ref(),
        expectations: expectations.as_ref(),
        hiding: hiding.as_ref().map(|(trial, outcome)| (trial, outcome)),
    };
    Ok(super::page::page(&report).into_string())
}
