//! What does not move: the floor and the shapes on it.

use skulker::geometry::{Point, Region};
use skulker::level::{Level, Shape};

use crate::layout::Sheet;
use crate::style::areas::AreaStyle;

/// How much a pattern hinders reading, where a wall counts as 1.
const PATTERN_CLUTTER: f64 = 0.12;

/// The level's shapes, united by kind and cut to its bounds.
pub struct Terrain {
    bounds: Region,
    walls: Region,
    patterned: [(AreaStyle, Region); 4],
}

impl Terrain {
    pub fn new(level: &Level) -> Self {
        let file = &level.file;
        let bounds = Region::from_polygons([&file.bounds]);
        let united = |shapes: &[Shape]| Region::from_polygons(shapes).intersection(&bounds);
        let patterned = [
            (AreaStyle::FENCE, united(&file.fence)),
            (AreaStyle::SCREEN, united(&file.screen)),
            (AreaStyle::COVER, level.cover.intersection(&bounds)),
            (AreaStyle::STASH, level.stash.intersection(&bounds)),
        ];
        Self { walls: united(&file.wall), patterned, bounds }
    }

    /// Each kind of area, with its paint.
    pub fn layers(&self) -> impl Iterator<Item = (AreaStyle, &Region)> {
        let plain = [
            (AreaStyle::RIM, &self.bounds),
            (AreaStyle::FLOOR, &self.bounds),
            (AreaStyle::WALL, &self.walls),
        ];
        plain.into_iter().chain(self.patterned.iter().map(|(style, region)| (*style, region)))
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        self.layers().for_each(|(style, region)| sheet.area(style, region.rings()));
    }

    /// How bad a place this is for words, from 0 to 1.
    pub fn clutter(&self, point: Point) -> f64 {
        if self.walls.contains(point) || !self.bounds.contains(point) {
            1.0
        } else if self.patterned.iter().any(|(_, region)| region.contains(point)) {
            PATTERN_CLUTTER
        } else {
            0.0
        }
    }
}
