//! Solving, and all that is built on it. Each answer is its JSON, and then its text.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use pyo3::prelude::*;
use skulker::batch::side_by_side;
use skulker::plan::Plan;
use skulker::rules::Margins;
use skulker::solve::SolveOptions;
use skulker::wording::{proviso, sections_account, solution_account, verdict, verification};
use skulker_draw::{ReportOptions, report_html};
use skulker_files::{Failure, Input};

use crate::level::Level;
use crate::threads::run;
use crate::to_json;
use crate::trial::strategy_named;

type Answer = (String, String);

#[derive(Clone, Copy, FromPyObject)]
pub struct Options {
    effort: f64,
    timeout: Option<f64>,
    slack: f64,
    clearance: f64,
}

impl Options {
    fn with(self, cancel: &AtomicBool) -> Result<SolveOptions<'_>, Failure> {
        let budget = SolveOptions::within(self.effort, self.timeout.unwrap_or(f64::INFINITY))?;
        let margins = Margins { slack: self.slack, clearance: self.clearance };
        Ok(SolveOptions { margins, cancel: Some(cancel), ..budget })
    }
}

fn solved(level: &Level, options: &SolveOptions) -> Result<Answer, Failure> {
    let solution = skulker::solve::solve(&level.level, options).map_err(|error| level.blame(error))?;
    Ok((to_json(&solution), solution_account(&level.level, &solution, options.margins).join("\n")))
}

#[pyfunction]
pub fn solve(py: Python, level: Level, options: Options) -> PyResult<Answer> {
    run(py, move |cancel| solved(&level, &options.with(cancel)?))
}

#[pyfunction]
pub fn solve_many(
    py: Python,
    levels: Vec<Level>,
    options: Options,
    jobs: Option<NonZero<usize>>,
) -> PyResult<Vec<Answer>> {
    run(py, move |cancel| {
        let options = options.with(cancel)?;
        for (index, level) in levels.iter().enumerate() {
            if let Err(error) = level.level.require_player() {
                return Err(Failure::new(format!("levels[{index}]: {error}"), error.fix));
            }
        }
        let unless_cancelled =
            |level: &Level| (!cancel.load(Ordering::Relaxed)).then(|| solved(level, &options));
        side_by_side(&levels, jobs, unless_cancelled).into_iter().flatten().collect()
    })
}

#[pyfunction]
pub fn read_plan(py: Python, path: PathBuf) -> PyResult<String> {
    run(py, move |_| Ok(to_json(&Input::read(&path)?.plan()?)))
}

/// The JSON is the violation, or `null`.
#[pyfunction]
pub fn verify(py: Python, level: Level, plan: String, slack: f64, clearance: f64) -> PyResult<Answer> {
    run(py, move |_| {
        let (plan, margins) = (Plan::from_json(&plan)?, Margins { slack, clearance });
        let result =
            skulker::rules::verify(&level.level, &plan, margins).map_err(|error| level.blame(error))?;
        Ok((to_json(&result.as_ref().err()), verification(&plan, result.as_ref().err(), margins)))
    })
}

/// The explanation without its maps, the solution's text, and the maps.
#[pyfunction]
pub fn explain(py: Python, level: Level, options: Options) -> PyResult<(Answer, String, Option<String>)> {
    run(py, move |cancel| {
        let options = options.with(cancel)?;
        let mut explanation =
            skulker::explain::explain(&level.level, &options).map_err(|error| level.blame(error))?;
        let mut lines = vec![verdict(&explanation.solution, proviso(options.margins))];
        lines.extend(sections_account(&level.level, &explanation));
        let timeline = solution_account(&level.level, &explanation.solution, options.margins).join("\n");
        let maps = explanation.maps.take().map(|maps| to_json(&maps));
        Ok(((to_json(&explanation), lines.join("\n")), timeline, maps))
    })
}

#[pyfunction]
pub fn slack(py: Python, level: Level, plan: String, options: Options) -> PyResult<String> {
    run(py, move |cancel| {
        let (plan, options) = (Plan::from_json(&plan)?, options.with(cancel)?);
        let blame = |error| level.blame(error);
        if let Err(violation) = skulker::rules::verify(&level.level, &plan, options.margins).map_err(blame)? {
            return Err(Failure::new(format!("the plan does not win. {violation}"), "give one that does"));
        }
        Ok(to_json(&skulker::explain::slack(&level.level, &plan, &options).map_err(blame)?))
    })
}

/// The report, its verdict, and the name of each finding's expectation.
#[pyfunction]
pub fn check(py: Python, level: Level, options: Options) -> PyResult<(String, String, Vec<String>)> {
    run(py, move |cancel| {
        let report = skulker::check::check(&level.level, &options.with(cancel)?)
            .map_err(|error| level.blame(error))?;
        let names = report.findings.iter().map(|finding| finding.expectation.to_string()).collect();
        Ok((to_json(&report), report.verdict().to_string(), names))
    })
}

#[pyfunction]
pub fn report(
    py: Python,
    level: Level,
    title: String,
    options: Options,
    strategy: &str,
    agent_speed: f64,
) -> PyResult<String> {
    let strategy = strategy_named(strategy)?;
    run(py, move |cancel| {
        let options =
            ReportOptions { solve: options.with(cancel)?, strategy, agent_speed, ..Default::default() };
        Ok(report_html(&title, &level.level, &options)?)
    })
}
