//! Decides what a level's picture shows.

mod guards;
mod objectives;
mod patrols;
mod plan;
mod scenery;
mod story;
pub mod terrain;
pub mod wording;

use skulker::geometry::Point;
use skulker::level::Level;
use skulker::plan::Plan;

use crate::layout::Sheet;
use crate::{Heading, HeatMap, Picture};
pub use plan::OVER_THE_SHOULDER;
pub use scenery::Scenery;
pub use story::Story;
use terrain::Terrain;

/// The pixels that the map of a simple level fits into.
const MAP_SIZE: Point = Point::new(960.0, 760.0);

/// A map grows until each guard and each corner has this many square pixels, up to `MOST_ZOOM` a side.
const ROOM_FOR_GUARD: f64 = 30_000.0;
const ROOM_FOR_CORNER: f64 = 300.0;
const MOST_ZOOM: f64 = 2.2;

/// Draws a level, with +y up.
///
/// Without `at`, the guards are as they start and the whole of `plan` is laid over them. With it, the
/// picture is of that instant, in seconds: where everyone is, who is down and where the bodies lie.
///
/// The plan is drawn as it is, not verified. Whatever in it cannot be drawn is left out: actions on
/// guards that the level lacks, rows that go back in time, and numbers that are not finite or are past
/// [`MAGNITUDE`](skulker::level::limits::MAGNITUDE). Such a number for `at` is ignored too.
pub fn level_picture(level: &Level, plan: Option<&Plan>, at: Option<f64>) -> Picture {
    let at = at.filter(|&time| story::is_in_range(time));
    let story = plan.and_then(|plan| Story::new(level, plan));
    let story = story.as_ref();

    let mut sheet = Sheet::new(level.extent, scale(level), level.file.y_down);
    let terrain = Terrain::new(level);
    terrain.draw(&mut sheet);
    guards::draw(&mut sheet, level, story, at);
    objectives::draw(&mut sheet, level);
    if let Some(story) = story {
        plan::draw(&mut sheet, story, at);
    }
    sheet.finish(&wording::heading(level, story, at), |point| terrain.clutter(point))
}

/// Draws a level as it starts, with a heat map on its floor and a key to the colours.
pub fn heat_picture(level: &Level, heat: &HeatMap, heading: &Heading) -> Picture {
    level_with(level, heading, |sheet| sheet.heat(heat))
}

/// A level as it starts, with whatever `more` adds.
pub(crate) fn level_with(level: &Level, heading: &Heading, more: impl FnOnce(&mut Sheet)) -> Picture {
    on_terrain(level, heading, |sheet| {
        guards::draw(sheet, level, None, None);
        objectives::draw(sheet, level);
        more(sheet);
    })
}

/// All of a level that never moves, with whatever `more` adds.
pub(crate) fn backdrop(level: &Level, more: impl FnOnce(&mut Sheet)) -> Picture {
    on_terrain(level, &Heading::default(), |sheet| {
        for guard in &level.guards {
            guards::draw_route(sheet, guard);
        }
        objectives::draw(sheet, level);
        more(sheet);
    })
}

fn on_terrain(level: &Level, heading: &Heading, draw: impl FnOnce(&mut Sheet)) -> Picture {
    let mut sheet = Sheet::new(level.extent, scale(level), level.file.y_down);
    let terrain = Terrain::new(level);
    terrain.draw(&mut sheet);
    draw(&mut sheet);
    sheet.finish(heading, |point| terrain.clutter(point))
}

/// Pixels to the unit. Symbols and words keep their size, so a busy level needs a larger map.
fn scale(level: &Level) -> f64 {
    let size = level.extent.size();
    let guards = level.guards.len() as f64 * ROOM_FOR_GUARD;
    let corners = level.ground.open().edges().len() as f64 * ROOM_FOR_CORNER;
    let fitted = (MAP_SIZE / size).min_element();
    (guards.max(corners) / size.element_product()).sqrt().clamp(fitted, MOST_ZOOM * fitted)
}
