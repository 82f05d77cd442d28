//! Measures a level again and again while one or two settings change.
//!
//! ```
//! use skulker::explore::Watch;
//! use skulker::level::{Level, STARTER};
//! use skulker::sweep::{Measure, Setup, Sweep};
//!
//! let setup = Setup::new(Level::from_toml(STARTER)?.file);
//! let sweep = Sweep::new(setup, Measure::Solve, vec!["reach=1..2:0.5".parse()?])?;
//! let rows = sweep.rows(Watch::default()).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(rows.len(), 3);
//! # Ok::<(), skulker::level::LevelError>(())
//! ```

mod measure;
mod range;
mod settings;
mod setup;
mod table;

pub use self::measure::Measure;
pub use self::range::Range;
pub use self::settings::{SETTINGS, Setting};
pub use self::setup::Setup;
pub use self::table::{Cell, Column, Row};
use crate::explore::Watch;
use crate::level::error::key_path;
use crate::level::{Level, LevelError};

/// The most rows in a sweep.
pub const MOST_ROWS: usize = 10_000;

/// A sweep that has passed its checks.
#[derive(Clone, Debug)]
pub struct Sweep {
    setup: Setup,
    measure: Measure,
    ranges: Vec<Range>,
}

impl Sweep {
    /// Checks what can be checked before any measuring.
    ///
    /// # Errors
    /// Unless there are one or two ranges, of different settings that bear on the measure, with at most
    /// [`MOST_ROWS`] rows between them, and the level is valid at the ends of each.
    pub fn new(setup: Setup, measure: Measure, ranges: Vec<Range>) -> Result<Sweep, LevelError> {
        let refuse = |cause: String, fix: &str| Err(key_path![].error(cause, fix));
        match ranges.as_slice() {
            [first, second] if first.setting().name == second.setting().name => {
                return refuse(
                    format!("{} is varied twice", first.setting().name),
                    "vary two different settings",
                );
            }
            [_] | [_, _] => {}
            _ => return refuse(format!("{} settings are varied", ranges.len()), "vary one or two"),
        }
        ranges.iter().try_for_each(|range| range.setting().check_bears_on(measure))?;
        let sweep = Sweep { setup, measure, ranges };
        if sweep.row_count() > MOST_ROWS {
            let cause = format!("{} rows are more than the limit of {MOST_ROWS}", sweep.row_count());
            return refuse(cause, "take longer steps");
        }
        for row in [0, sweep.row_count() - 1] {
            let (setup, level) = sweep.prepare(&sweep.values(row))?;
            measure.check(&setup, &level)?;
        }
        Ok(sweep)
    }

    /// What is varied. Rows go through the last range for each value of the first.
    pub fn ranges(&self) -> &[Range] {
        &self.ranges
    }

    /// How many rows there will be.
    pub fn row_count(&self) -> usize {
        self.ranges.iter().map(|range| range.values().len()).product()
    }

    /// Measures each row when it is asked for, so that a caller can save it before the next is begun.
    /// Cancelling ends the rows early; none is ever half measured.
    pub fn rows<'a>(&'a self, watch: Watch<'a>) -> impl Iterator<Item = Result<Row, LevelError>> + 'a {
        (0..self.row_count()).map_while(move |row| {
            let report = |share: f64| watch.report((row as f64 + share) / self.row_count() as f64);
            let values = self.values(row);
            let figures = self.prepare(&values).and_then(|(setup, level)| {
                self.measure.take(&setup, &level, Watch { progress: Some(&report), ..watch })
            });
            report(1.0);
            (!watch.is_cancelled()).then(|| figures.map(|figures| Row { values, figures }))
        })
    }

    fn values(&self, row: usize) -> Vec<Cell> {
        let mut rows_each = self.row_count();
        let value = |range: &Range| {
            rows_each /= range.values().len();
            range.values()[row / rows_each % range.values().len()].clone()
        };
        self.ranges.iter().map(value).collect()
    }

    fn prepare(&self, values: &[Cell]) -> Result<(Setup, Level), LevelError> {
        let mut setup = self.setup.clone();
        let settings = self.ranges.iter().map(Range::setting).zip(values);
        settings.clone().try_for_each(|(setting, value)| setting.apply(&mut setup, value))?;
        let level = setup.level().map_err(|error| {
            let values: Vec<String> =
                settings.map(|(setting, value)| format!("{}={value}", setting.name)).collect();
            LevelError { cause: format!("{} (at {})", error.cause, values.join(", ")), ..error }
        })?;
        Ok((setup, level))
    }
}
