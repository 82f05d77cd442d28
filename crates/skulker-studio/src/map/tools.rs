//! The tools, and what each makes.

use egui::Key;
use skulker::geometry::Point;
use skulker::level::{PlayerFile, Shape, Spot};

use crate::document::{Document, Intent, Item, Kind, add_guard, new_observer};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Shape(Kind),
    Guard,
    Waypoint,
    Start,
    Goal,
    Via,
    Observer,
    Spot(Intent),
}

impl Tool {
    /// Each with its name, its key, and what it is for.
    pub const ALL: [(Self, &str, Key, &str); 14] = [
        (Self::Select, "Select", Key::V, "Select, move and reshape"),
        (Self::Shape(Kind::Wall), "Wall", Key::W, "Stops movement and sight"),
        (Self::Shape(Kind::Fence), "Fence", Key::F, "Stops movement only"),
        (Self::Shape(Kind::Screen), "Screen", Key::S, "Stops sight only"),
        (Self::Shape(Kind::Cover), "Cover", Key::C, "Hides what is inside it"),
        (Self::Shape(Kind::Stash), "Stash", Key::B, "A body left here is never found"),
        (Self::Guard, "Guard", Key::G, "A guard or a camera"),
        (Self::Waypoint, "Patrol", Key::P, "Adds waypoints to the selected guard"),
        (Self::Start, "Start", Key::Num1, "Where the player starts"),
        (Self::Via, "Via", Key::Num2, "A point to visit before the goal"),
        (Self::Goal, "Goal", Key::Num3, "Where the player must end up"),
        (Self::Observer, "Observer", Key::O, "The path of someone to hide from"),
        (Self::Spot(Intent::Safe), "Safe", Key::Num4, "A place that no guard should ever see"),
        (Self::Spot(Intent::Watched), "Watched", Key::Num5, "A place that some guard should see"),
    ];

    pub fn hint(self, document: &Document) -> &'static str {
        match self {
            Self::Select if document.selection.is_empty() => {
                "Drag anything to move it, or drag a box to select several. The wheel zooms, and the right button pans."
            }
            Self::Select => {
                "Drag a handle to reshape. A small dot adds a corner, and a right click removes one."
            }
            Self::Shape(_) => "Drag a rectangle, or click each corner and press Enter. Esc when done.",
            Self::Spot(_) => "Drag a rectangle, or click one point or each corner and press Enter.",
            Self::Observer => "Click along the observer's path, then press Enter.",
            Self::Guard => "Click to place a guard, or drag to aim it too.",
            Self::Waypoint if matches!(document.selection[..], [Item::Guard(_)]) => {
                "Click each place that the guard walks to. Esc when done."
            }
            Self::Waypoint => "Click the guard who is to patrol.",
            Self::Start | Self::Goal | Self::Via => "Click to place it.",
        }
    }

    /// Whether it takes several clicks to make one thing.
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Shape(_) | Self::Spot(_) | Self::Observer)
    }

    /// Makes the tool's thing from its points and selects it. Says whether there were enough.
    pub fn make(self, document: &mut Document, points: Vec<Point>) -> bool {
        let file = &mut document.file;
        let item = match (self, &points[..], &document.selection[..]) {
            (Self::Shape(kind), [_, _, _, ..], _) => kind.add(file, Shape::new(points)),
            (Self::Spot(intent), &[at], _) => intent.add(file, Spot { at: Some(at), ..Spot::default() }),
            (Self::Spot(intent), [_, _, _, ..], _) => {
                intent.add(file, Spot { polygon: Some(points), ..Spot::default() })
            }
            (Self::Observer, [_, _, ..], _) => {
                file.observer = Some(new_observer(file, points));
                Item::Observer
            }
            (Self::Guard, &[at], _) => add_guard(file, at),
            (Self::Waypoint, &[at], &[guard @ Item::Guard(_)]) => {
                let Some(last) = guard.outline(file).len().checked_sub(1) else { return false };
                guard.insert_corner(file, last, at);
                guard
            }
            (Self::Start | Self::Goal | Self::Via, &[at], _) => {
                let player = file.player.get_or_insert_with(|| PlayerFile::new(at, at));
                let item = match self {
                    Self::Start => Item::Start,
                    Self::Goal => Item::Goal,
                    _ => {
                        player.via.push(at);
                        Item::Via(player.via.len() - 1)
                    }
                };
                *item.points(file)[0] = at;
                item
            }
            _ => return false,
        };
        document.selection = vec![item];
        true
    }
}
