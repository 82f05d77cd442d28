//! `skulker view`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;
use skulker::geometry::{Point, signed_area};
use skulker::level::Level;
use skulker::wording::Units;
use skulker_files::Failure;

use crate::files::{read_input, read_points};
use crate::options::LevelArguments;
use crate::{Outcome, terminal};

/// Views are worked out and printed this many at a time, so that memory does not grow with their number.
const BATCH: usize = 256;

#[derive(Args)]
pub struct View {
    #[command(flatten)]
    level: LevelArguments,
    /// A CSV file with the columns x and y; - reads standard input
    #[arg(long, value_name = "POINTS.csv")]
    from: PathBuf,
}

#[derive(Serialize)]
struct Seen {
    from: [f64; 2],
    area: f64,
    polygon: Vec<[f64; 2]>,
}

impl View {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let (level, _) = self.level.open()?;
        let eyes = read_points(&read_input(&self.from)?)?;
        terminal::print(
            |out| if json { write_json(out, &level, &eyes) } else { write_table(out, &level, &eyes) },
        )?;
        Ok(Outcome::Yes)
    }
}

fn write_json(out: &mut dyn Write, level: &Level, eyes: &[Point]) -> io::Result<()> {
    write!(out, r#"{{"views":["#)?;
    write_views(out, level, eyes, ",", |eye, polygon| {
        let corners = polygon.iter().map(Point::to_array).collect();
        let seen = Seen { from: eye.to_array(), area: signed_area(polygon), polygon: corners };
        serde_json::to_string(&seen).expect("numbers can be written as JSON")
    })?;
    writeln!(out, "]}}")
}

fn write_table(out: &mut dyn Write, level: &Level, eyes: &[Point]) -> io::Result<()> {
    let units = Units::of(level);
    writeln!(out, "{:>20} {:>20} {:>14} {:>8}", "x", "y", "area", "corners")?;
    write_views(out, level, eyes, "", |eye, polygon| {
        let area = units.area(signed_area(polygon));
        let remark = if polygon.is_empty() { "  inside something opaque" } else { "" };
        format!("{:>20} {:>20} {area:>14} {:>8}{remark}\n", eye.x, eye.y, polygon.len())
    })
}

fn write_views(
    out: &mut dyn Write,
    level: &Level,
    eyes: &[Point],
    separator: &str,
    describe: impl Fn(Point, &[Point]) -> String + Sync,
) -> io::Result<()> {
    let visibility = level.visibility();
    let mut before = "";
    for batch in eyes.chunks(BATCH) {
        let texts: Vec<_> = batch.par_iter().map(|&eye| describe(eye, &visibility.polygon(eye))).collect();
        for text in texts {
            write!(out, "{before}{text}")?;
            before = separator;
        }
    }
    Ok(())
}
