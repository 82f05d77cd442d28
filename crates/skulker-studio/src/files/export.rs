//! Pictures and reports of the level as it is on screen.

use std::path::Path;

use skulker::level::Level;
use skulker_draw::{Picture, ReportOptions, report_html};

use super::source::write_whole;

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
    let html = report_html(title, level, &ReportOptions { agent_speed, ..ReportOptions::default() });
    write_whole(path, html.map_err(|error| format!("Cannot make the report: {error}"))?.as_bytes())
}
