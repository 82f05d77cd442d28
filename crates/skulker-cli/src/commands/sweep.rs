//! `skulker sweep`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Map, Value, json};
use skulker::explore::{MOST_RUNS, Watch};
use skulker::sweep::{self, Cell, Measure, Row, SETTINGS};
use skulker_draw::sweep_picture;
use skulker_files::Failure;

use super::print_account;
use crate::files::{GrowingTable, PictureFile, csv_line, results_file};
use crate::options::{CrowdOptions, LevelArguments, values::count};
use crate::terminal::SlowProgress;
use crate::{Outcome, terminal};

#[derive(Args)]
#[command(after_help = settings_help())]
pub struct Sweep {
    #[command(flatten)]
    level: LevelArguments,
    /// A setting and its values: reach=1..10, fov=30..120:15 or method=naive,bias. Give one or two
    #[arg(long, value_name = "NAME=VALUES", required = true)]
    vary: Vec<String>,
    /// The command that gives each row's figures
    #[arg(long, default_value = "explore", value_parser = measure())]
    measure: Measure,
    /// Explore this many times for each row, with one seed after another, and give the deviations
    #[arg(long, value_name = "N", default_value = "1", value_parser = count(MOST_RUNS))]
    repeats: usize,
    /// Write the table here, a row at a time, and not to standard output
    #[arg(long, value_name = "FILE", value_parser = results_file())]
    csv: Option<PathBuf>,
    /// Also draw a line plot or a heat map, to a file ending in .svg or .png
    #[arg(short, long, value_name = "FILE", value_parser = PictureFile::parser())]
    output: Option<PictureFile>,
    /// The column to draw [default: the measure's first]
    #[arg(long, value_name = "COLUMN", requires = "output")]
    plot: Option<String>,
    #[command(flatten)]
    crowd: CrowdOptions,
}

fn measure() -> impl TypedValueParser<Value = Measure> {
    PossibleValuesParser::new(Measure::ALL.map(Measure::name)).try_map(|name| {
        Measure::ALL.into_iter().find(|measure| measure.name() == name).ok_or("no such measure")
    })
}

fn settings_help() -> String {
    let line = |measure: Measure| {
        let settings = SETTINGS.iter().filter(|setting| setting.measures.contains(&measure));
        format!(
            "Settings for {}: {}",
            measure.name(),
            settings.map(|setting| setting.name).collect::<Vec<_>>().join(", ")
        )
    };
    Measure::ALL.map(line).join("\n\n")
}

impl Sweep {
    pub fn run(self, json: bool) -> Result<Outcome, Failure> {
        let ranges = self.vary.iter().map(|text| text.parse()).collect::<Result<_, _>>()?;
        let plotted = self.plotted_column()?;
        let mut setup = self.crowd.setup(self.level.open()?.0.file, self.measure)?;
        setup.repeats = self.repeats;
        let sweep = sweep::Sweep::new(setup, self.measure, ranges)?;
        let (settings, columns) =
            (sweep.ranges().iter().map(|range| range.setting().name), self.measure.columns());
        let headings: Vec<&str> = settings.chain(columns.iter().map(|column| column.name)).collect();

        let rows = self.measure_rows(&sweep, &headings, json)?;
        if let Some(output) = &self.output {
            output.save(&sweep_picture(sweep.ranges(), columns, &rows, plotted, self.measure.name()))?;
        }
        if json {
            let object = |row: &Row| -> Map<_, _> {
                headings
                    .iter()
                    .zip(cells(row))
                    .map(|(&heading, cell)| (heading.to_owned(), json!(cell)))
                    .collect()
            };
            terminal::print_json(&json!({ "rows": rows.iter().map(object).collect::<Value>() }))?;
        } else if let Some(csv) = &self.csv {
            print_account(
                Vec::new(),
                [csv.as_path()].into_iter().chain(self.output.iter().map(AsRef::as_ref)),
            )?;
        }
        Ok(Outcome::Yes)
    }

    /// Writes each row out as soon as it is measured, so that an interruption loses only the one in hand.
    /// Stops once nobody is reading the rows, unless a picture needs them.
    fn measure_rows(&self, sweep: &sweep::Sweep, headings: &[&str], json: bool) -> Result<Vec<Row>, Failure> {
        let bar = SlowProgress::start();
        let show = |share| bar.show("sweeping", share);
        let mut file = self.csv.as_deref().map(GrowingTable::at);
        let mut write = |line: String| match &mut file {
            Some(file) => file.append(&line).map(|()| true),
            None if json => Ok(true),
            None => bar.aside(|| terminal::printed(writeln!(io::stdout(), "{line}"))),
        };
        let mut is_read = write(headings.join(","))?;
        let (mut rows, mut to_come) = (Vec::new(), sweep.rows(Watch { progress: Some(&show), cancel: None }));
        while (is_read || self.output.is_some())
            && let Some(row) = to_come.next()
        {
            let row = row?;
            is_read = write(csv_line(cells(&row)))?;
            rows.push(row);
        }
        Ok(rows)
    }

    fn plotted_column(&self) -> Result<usize, Failure> {
        let Some(name) = &self.plot else { return Ok(0) };
        let charted =
            self.measure.columns().iter().enumerate().filter(|(_, column)| !column.label.is_empty());
        charted.clone().find(|(_, column)| column.name == name).map(|(index, _)| index).ok_or_else(|| {
            let names: Vec<&str> = charted.map(|(_, column)| column.name).collect();
            Failure::new(
                format!("there is no column \"{name}\" to plot"),
                format!("use one of {}", names.join(", ")),
            )
        })
    }
}

fn cells(row: &Row) -> impl Iterator<Item = &Cell> {
    row.values.iter().chain(&row.figures)
}
