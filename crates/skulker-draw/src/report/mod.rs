//! One web page that explains a level and replays it, with nothing to fetch.

mod assembly;
mod page;
mod stage;
mod takes;

use skulker::check::Report;
use skulker::explain::Explanation;
use skulker::hide::{Outcome, Trial};
use skulker::level::Level;

pub use self::assembly::{ReportOptions, report_html};

/// What a report tells of a level. Parts that are `None` are left out.
#[derive(Clone, Copy)]
pub struct ReportPage<'a> {
    /// The page's title, such as the name of the level's file.
    pub title: &'a str,
    /// The level.
    pub level: &'a Level,
    /// The verdict, the reasons, the routes and the maps.
    pub explanation: Option<&'a Explanation>,
    /// How the level measures up to its `[expect]` table.
    pub expectations: Option<&'a Report>,
    /// Agents hiding from the observer. The outcome needs tracks, of a hundred agents or two at most.
    pub hiding: Option<(&'a Trial<'a>, &'a Outcome)>,
}
