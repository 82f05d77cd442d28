//! What can be grabbed on the map, and what dragging it does.

use skulker::geometry::{Point, Rect, Segment, bearing, direction, encloses};
use skulker::level::LevelFile;
use skulker_draw::Frame;

use super::camera::Snap;
use crate::document::Item;

/// How many pixels away a thing can be grabbed.
pub const GRIP: f64 = 9.0;
/// The least pixels from a guard to the tip of its handles, so that they stay apart.
const LEAST_ARM: f64 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Corner(usize),
    /// Halfway along the side after a corner. Dragging it makes a new corner.
    Between(usize),
    Facing,
    Range,
    FieldOfView,
}

impl Handle {
    /// An item's handles and their places, the first to be grabbed first.
    pub fn all(item: Item, file: &mut LevelFile, frame: Frame) -> Vec<(Self, Point)> {
        let corners = item.outline(file);
        let mut handles: Vec<_> =
            corners.iter().enumerate().map(|(it, &at)| (Self::Corner(it), at)).collect();
        if let (Item::Guard(index), Some(&post)) = (item, corners.first()) {
            let guard = &file.guard[index];
            let first_row = guard.track.as_ref().and_then(|track| track.first());
            let facing = first_row.map_or(guard.facing, |row| row.facing);
            let across = Rect::around(file.bounds.iter().copied()).longer_side();
            let arm = guard.range.min(across).max(LEAST_ARM / frame.scale());
            let toward = |degrees: f64, share: f64| post + direction(degrees.to_radians()) * arm * share;
            handles.extend([
                (Self::Facing, toward(facing, 0.5)),
                (Self::Range, toward(facing, 1.0)),
                (Self::FieldOfView, toward(facing + guard.fov / 2.0, 0.75)),
            ]);
        }
        let roomy =
            sides(item, &corners).enumerate().filter(|(_, it)| it.length() * frame.scale() > 4.0 * GRIP);
        handles.extend(roomy.map(|(index, side)| (Self::Between(index), side.at(0.5))));
        handles
    }

    pub fn hint(self) -> Option<&'static str> {
        match self {
            Self::Facing => Some("facing"),
            Self::Range => Some("range"),
            Self::FieldOfView => Some("fov"),
            Self::Corner(_) | Self::Between(_) => None,
        }
    }

    /// `file` is as it was when the drag began.
    pub fn drag(self, item: Item, file: &mut LevelFile, to: Point, snap: Snap) {
        match (self, item) {
            (Self::Corner(corner), _) => *item.points(file)[corner] = snap.point(to),
            (Self::Between(corner), _) => item.insert_corner(file, corner, snap.point(to)),
            (_, Item::Guard(index)) => {
                let arm = to - item.outline(file)[0];
                let guard = &mut file.guard[index];
                let first_row = guard.track.as_mut().and_then(|track| track.first_mut());
                let facing = first_row.map_or(&mut guard.facing, |row| &mut row.facing);
                let ahead = direction(facing.to_radians());
                let turn = bearing(Point::new(ahead.dot(arm), ahead.perp_dot(arm)));
                match self {
                    Self::Facing => *facing = snap.degrees(facing.to_radians() + turn),
                    Self::Range => guard.range = snap.length(arm.length()),
                    _ => guard.fov = snap.degrees(2.0 * turn.abs()),
                }
            }
            _ => {}
        }
    }
}

/// The item under a point: one that stands there, or else the frontmost line or area.
pub fn pick(file: &mut LevelFile, at: Point, frame: Frame) -> Option<Item> {
    let grip = GRIP / frame.scale();
    let outlines: Vec<_> = Item::all(file).into_iter().rev().map(|it| (it, it.outline(file))).collect();
    let stands_there = |(item, corners): &&(Item, Vec<Point>)| {
        (!item.is_ring() || corners.len() == 1)
            && corners.first().is_some_and(|it| it.distance(at) < 1.3 * grip)
    };
    let passes =
        |(item, corners): &&(Item, Vec<Point>)| sides(*item, corners).any(|it| it.distance_to(at) < grip);
    let covers = |(item, corners): &&(Item, Vec<Point>)| {
        let is_area = item.is_ring() && *item != Item::Bounds && corners.len() > 2;
        is_area && encloses(corners, at)
    };
    let all = || outlines.iter();
    let line = || all().filter(|(item, _)| !item.is_ring()).find(passes);
    let found =
        all().find(stands_there).or_else(line).or_else(|| all().find(covers)).or_else(|| all().find(passes));
    found.map(|(item, _)| *item)
}

/// The items that lie wholly within a box. A guard counts by its post.
pub fn enclosed(file: &mut LevelFile, area: Rect) -> Vec<Item> {
    let mut items = Item::all(file);
    items.retain(|item| {
        let counted = if matches!(item, Item::Guard(_)) { 1 } else { usize::MAX };
        item.outline(file).into_iter().take(counted).all(|corner| area.contains(corner))
    });
    items
}

fn sides(item: Item, corners: &[Point]) -> impl Iterator<Item = Segment> {
    let ends = corners.iter().skip(1).chain(corners.first().filter(|_| item.is_ring()));
    corners.iter().zip(ends).map(|(&from, &to)| Segment::new(from, to))
}
