//! What does not move: the floor and the shapes on it.

use skulker::geometry::Region;
use skulker::level::{Level, Shape};

use crate::layout::Sheet;
use crate::style::areas::AreaStyle;

/// Draws the level's shapes, cut to its bounds, and returns the walls.
pub fn draw(sheet: &mut Sheet, level: &Level) -> Region {
    let file = &level.file;
    let bounds = Region::from_polygons([&file.bounds]);
    let united = |shapes: &[Shape]| Region::from_polygons(shapes).intersection(&bounds);
    let walls = united(&file.wall);
    sheet.area(AreaStyle::RIM, bounds.rings());
    sheet.area(AreaStyle::FLOOR, bounds.rings());
    sheet.area(AreaStyle::WALL, walls.rings());
    sheet.area(AreaStyle::FENCE, united(&file.fence).rings());
    sheet.area(AreaStyle::SCREEN, united(&file.screen).rings());
    sheet.area(AreaStyle::COVER, level.cover.intersection(&bounds).rings());
    sheet.area(AreaStyle::STASH, level.stash.intersection(&bounds).rings());
    for ring in bounds.rings() {
        let closed = [ring, &ring[..1]].concat();
        sheet.discourage_labels_along(&sheet.frame.path_to_picture(&closed));
    }
    walls
}
