//! The arguments by which every command is given its level.

use std::path::{Path, PathBuf};

use clap::Args;
use skulker::geometry::Point;
use skulker::level::{Changes, Level, limits};

use super::Input;
use crate::failure::Failure;

/// One level, and how to read it.
#[derive(Args)]
pub struct LevelArguments {
    /// The level: TOML, or JSON if its name ends in .json
    #[arg(value_name = "LEVEL")]
    pub path: PathBuf,
    #[command(flatten)]
    pub options: LevelOptions,
}

impl LevelArguments {
    /// The level, and the file to blame for what is later found wrong with it.
    pub fn open(&self) -> Result<(Level, Input), Failure> {
        self.options.open(&self.path)
    }
}

/// How to read levels. A command that takes several has these without [`LevelArguments`].
#[derive(Args)]
pub struct LevelOptions {
    /// Start here instead
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true, help_heading = HEADING)]
    start: Option<Point>,
    /// End here instead
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true, help_heading = HEADING)]
    goal: Option<Point>,
    /// Leave out the shapes or the guard with this name; may be repeated
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    without: Vec<String>,
}

const HEADING: &str = "Reading the level";

impl LevelOptions {
    pub fn open(&self, path: &Path) -> Result<(Level, Input), Failure> {
        let changes = Changes { start: self.start, goal: self.goal, without: self.without.clone() };
        let input = Input::read(path)?;
        Ok((input.level(&changes)?, input))
    }
}

fn point(text: &str) -> Result<Point, &'static str> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|it| it.abs() <= limits::MAGNITUDE);
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
    point.ok_or("expected two numbers with a comma between, such as 12.5,-3")
}
