//! New parts of a level, sized to suit it.

use skulker::geometry::{Point, Rect};
use skulker::level::{GuardFile, LevelFile, ObserverFile, PlayerFile};

use super::{Item, rectangle, tidy};

/// An empty room with a start and a goal.
pub fn blank() -> LevelFile {
    let player = PlayerFile::new(Point::new(2.0, 7.0), Point::new(22.0, 7.0));
    LevelFile { player: Some(player), ..LevelFile::new(rectangle(Point::ZERO, Point::new(24.0, 14.0))) }
}

/// A round length, of which 12 to 60 span the level.
pub fn unit(file: &LevelFile) -> f64 {
    let least = Rect::around(file.bounds.iter().copied()).longer_side() / 60.0;
    let power = 10_f64.powf(least.log10().floor());
    let round = [1.0, 5.0, 10.0].into_iter().map(|factor| tidy(factor * power));
    round.filter(|unit| unit.is_normal()).find(|&unit| unit >= least).unwrap_or(1.0)
}

/// Adds a guard who stands still, with the senses and pace of the last one if there is one.
pub fn add_guard(file: &mut LevelFile, at: Point) -> Item {
    let model = file.guard.last().cloned().unwrap_or_else(|| {
        let keys = toml::Table::from_iter([("name".to_owned(), "".into())]);
        let guard: GuardFile = keys.try_into().expect("the other keys have defaults");
        GuardFile { range: tidy(12.0 * unit(file)), speed: tidy(3.0 * unit(file)), ..guard }
    });
    let name = unused_name(file, "Guard");
    file.guard.push(GuardFile { name, at: Some(at), patrol: Vec::new(), track: None, ..model });
    Item::Guard(file.guard.len() - 1)
}

pub fn new_observer(file: &LevelFile, path: Vec<Point>) -> ObserverFile {
    let fresh = ObserverFile { path: Vec::new(), step: unit(file), fov: 360.0, range: None };
    ObserverFile { path, ..file.observer.clone().unwrap_or(fresh) }
}

pub(super) fn unused_name(file: &LevelFile, like: &str) -> String {
    let stem = like.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
    let mut names = (1..).map(|number| format!("{stem} {number}"));
    names.find(|name| file.guard.iter().all(|guard| guard.name != *name)).expect("the numbers do not end")
}
