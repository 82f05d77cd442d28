//! Tests a level against its `[expect]` table. An expectation passes or fails only when that is proven.
//!
//! ```
//! use skulker::check::{Verdict, check};
//! use skulker::level::Level;
//! use skulker::solve::SolveOptions;
//!
//! let level = Level::from_toml(
//!     r#"
//!     format = 1
//!     bounds = [[0, 0], [20, 0], [20, 10], [0, 10]]
//!     guard = [{ name = "Ada", at = [2, 5] }]
//!     expect.safe = [{ name = "alcove", polygon = [[8, 4], [9, 4], [9, 6], [8, 6]] }]
//!     "#,
//! )?;
//! let report = check(&level, &SolveOptions::default())?;
//! assert_eq!(report.verdict(), Verdict::Failed);
//! assert_eq!(report.findings[0].seen.as_ref().unwrap().guard, "Ada");
//! # Ok::<(), skulker::level::LevelError>(())
//! ```

mod bounds;
mod finding;
mod lookout;
mod play;
mod spots;

pub use self::finding::{Expectation, Finding, Report, Seen, Verdict, Warning, WarningKind};
use self::lookout::Lookout;
use self::play::Play;
use crate::level::{Expect, Level, LevelError};
use crate::rules::Margins;
use crate::solve::SolveOptions;

/// A level with less slack than this, in seconds, earns a warning: few people can play it.
pub const HUMAN_SLACK: f64 = 0.25;

/// Tests each of a level's expectations. A level that states none is expected to be winnable.
///
/// The effort and the timeout apply to each of the few solves that this takes. The margins are not used.
///
/// # Errors
/// If an expectation needs a `[player]` and there is none, or the effort is out of range.
pub fn check(level: &Level, options: &SolveOptions) -> Result<Report, LevelError> {
    let options = &SolveOptions { margins: Margins::default(), ..*options };
    let stated = level.file.expect.clone().filter(|expect| *expect != Expect::default());
    let expect = stated.unwrap_or(Expect { winnable: Some(true), ..Expect::default() });
    let is_about_play =
        Expect { safe: Vec::new(), watched: Vec::new(), ..expect.clone() } != Expect::default();

    let mut report = Report::default();
    let lookout = Lookout::new(level, options);
    if is_about_play || level.player.is_some() {
        Play::new(level, options)?.check(&expect, &mut report)?;
        spots::check_start(&lookout, level.require_player()?.start, &mut report);
    }
    spots::check(&lookout, &expect, &mut report);
    Ok(report)
}
