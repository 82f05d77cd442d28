//! Pictures and reports of the level as it is on screen.

use std::path::Path;

use skulker::check::check;
use skulker::explain::explain;
use skulker::hide::{RunOptions, Strategy, Trial};
use skulker::level::Level;
use skulker::solve::SolveOptions;
use skulker_draw::{Picture, ReportPage};

use super::source::write_whole;

/// Agents in a report's replay.
const REPLAYED_AGENTS: usize = 100;

pub fn picture(path: &Path, picture: &Picture) -> Result<(), String> {
    match path.extension().map(|it| it.to_ascii_lowercase()).as_ref().and_then(|it| it.to_str()) {
        Some("svg") => write_whole(path, picture.to_svg().as_bytes()),
        Some("png") => write_whole(path, &picture.to_png().map_err(|error| error.to_string())?),
        _ => Err("A picture's name must end in .svg or .png.".to_owned()),
    }
}

pub fn report(path: &Path, title: &str, level: &Level, agent_speed: f64) -> Result<(), String> {
    if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("html")) {
        return Err("A report's name must end in .html.".to_owned());
    }
    let html = || -> Result<String, Box<dyn std::error::Error>> {
        let options = SolveOptions::default();
        let explanation = level.player.as_ref().map(|_| explain(level, &options)).transpose()?;
        let expectations = level.file.expect.as_ref().map(|_| check(level, &options)).transpose()?;
        let trial = level.observer.as_ref().map(|_| Trial::new(level, agent_speed, None)).transpose()?;
        let trial = trial.map(|trial| trial.thinned_to(REPLAYED_AGENTS));
        let tracked = RunOptions { tracks: true, ..RunOptions::default() };
        let outcome = trial.as_ref().map(|trial| trial.run(Strategy::default(), &tracked)).transpose()?;
        let (explanation, expectations) = (explanation.as_ref(), expectations.as_ref());
        let hiding = trial.as_ref().zip(outcome.as_ref());
        Ok(ReportPage { title, level, explanation, expectations, hiding }.to_html())
    };
    write_whole(path, html().map_err(|error| format!("Cannot make the report: {error}"))?.as_bytes())
}
