//! What is in line of sight from some points.

use skulker::geometry::Point;
use skulker::level::Level;

use crate::scene::backdrop;
use crate::style::areas::AreaStyle;
use crate::style::symbols;
use crate::{Feature, Picture};

/// Draws each eye and its polygon. The guards' own views are left out, so as not to be taken for these.
pub fn views_picture(level: &Level, views: &[(Point, Vec<Point>)]) -> Picture {
    backdrop(level, |sheet| {
        for (eye, polygon) in views {
            sheet.area(AreaStyle::VIEW, [polygon.as_slice()]);
            sheet.symbol(Feature::ObserverNow, symbols::observer_now(sheet.frame.to_picture(*eye)));
        }
    })
}
