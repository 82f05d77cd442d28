//! The things in a level that can be selected, and the points that each is made of.

use skulker::geometry::Point;
use skulker::level::{Expect, GuardFile, LevelFile, PatrolStep, Shape, Spot, TrackRow};

use super::parts::unused_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Cover,
    Screen,
    Fence,
    Stash,
    Wall,
}

impl Kind {
    /// From back to front.
    pub const ALL: [Self; 5] = [Self::Cover, Self::Screen, Self::Fence, Self::Stash, Self::Wall];

    pub fn shapes(self, file: &LevelFile) -> &[Shape] {
        [&file.cover, &file.screen, &file.fence, &file.stash, &file.wall][self as usize]
    }

    pub fn shapes_mut(self, file: &mut LevelFile) -> &mut Vec<Shape> {
        match self {
            Self::Cover => &mut file.cover,
            Self::Screen => &mut file.screen,
            Self::Fence => &mut file.fence,
            Self::Stash => &mut file.stash,
            Self::Wall => &mut file.wall,
        }
    }

    pub fn add(self, file: &mut LevelFile, shape: Shape) -> Item {
        self.shapes_mut(file).push(shape);
        Item::Shape(self, self.shapes(file).len() - 1)
    }
}

/// What is expected of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intent {
    Safe,
    Watched,
}

impl Intent {
    pub fn spots(self, file: &LevelFile) -> &[Spot] {
        file.expect.as_ref().map_or(&[], |expect| [&expect.safe, &expect.watched][self as usize])
    }

    pub fn spots_mut(self, file: &mut LevelFile) -> &mut Vec<Spot> {
        let expect = file.expect.get_or_insert_default();
        if self == Self::Safe { &mut expect.safe } else { &mut expect.watched }
    }

    pub fn add(self, file: &mut LevelFile, spot: Spot) -> Item {
        self.spots_mut(file).push(spot);
        Item::Spot(self, self.spots(file).len() - 1)
    }
}

/// An index must be in range for the file that it is used with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Bounds,
    Shape(Kind, usize),
    Spot(Intent, usize),
    Observer,
    Start,
    Goal,
    Via(usize),
    Guard(usize),
}

impl Item {
    /// From back to front.
    pub fn all(file: &LevelFile) -> Vec<Self> {
        let mut items = vec![Self::Bounds];
        for kind in Kind::ALL {
            items.extend((0..kind.shapes(file).len()).map(|index| Self::Shape(kind, index)));
        }
        for intent in [Intent::Safe, Intent::Watched] {
            items.extend((0..intent.spots(file).len()).map(|index| Self::Spot(intent, index)));
        }
        items.extend(file.observer.as_ref().map(|_| Self::Observer));
        if let Some(player) = &file.player {
            items.extend([Self::Start, Self::Goal].into_iter().chain((0..player.via.len()).map(Self::Via)));
        }
        items.extend((0..file.guard.len()).map(Self::Guard));
        items
    }

    /// Whether its last point joins its first.
    pub fn is_ring(self) -> bool {
        matches!(self, Self::Bounds | Self::Shape(..) | Self::Spot(..))
    }

    /// Its corners. A guard's are its post and then its waypoints, or the rows of its track.
    pub fn points(self, file: &mut LevelFile) -> Vec<&mut Point> {
        match self {
            Self::Bounds => file.bounds.iter_mut().collect(),
            Self::Shape(kind, index) => kind.shapes_mut(file)[index].polygon.iter_mut().collect(),
            Self::Spot(intent, index) => {
                let spot = &mut intent.spots_mut(file)[index];
                spot.at.iter_mut().chain(spot.polygon.iter_mut().flatten()).collect()
            }
            Self::Observer => file.observer.iter_mut().flat_map(|observer| &mut observer.path).collect(),
            Self::Start => file.player.iter_mut().map(|player| &mut player.start).collect(),
            Self::Goal => file.player.iter_mut().map(|player| &mut player.goal).collect(),
            Self::Via(index) => file.player.iter_mut().map(|player| &mut player.via[index]).collect(),
            Self::Guard(index) => match &mut file.guard[index] {
                GuardFile { track: Some(track), .. } => track.iter_mut().map(|row| &mut row.at).collect(),
                GuardFile { at, patrol, .. } => {
                    let waypoints = patrol.iter_mut().filter_map(|step| match step {
                        PatrolStep::Go(point) => Some(point),
                        _ => None,
                    });
                    at.iter_mut().chain(waypoints).collect()
                }
            },
        }
    }

    /// A copy of its [`points`](Self::points).
    pub fn outline(self, file: &mut LevelFile) -> Vec<Point> {
        self.points(file).into_iter().map(|point| *point).collect()
    }

    /// A coordinate that does not move keeps every digit.
    pub fn shift(self, file: &mut LevelFile, by: Point) {
        let moved = |value: f64, by: f64| if by == 0.0 { value } else { tidy(value + by) };
        for point in self.points(file) {
            *point = Point::new(moved(point.x, by.x), moved(point.y, by.y));
        }
    }

    /// The list of its corners and the fewest that it may have, unless it is a guard or a point.
    fn corners(self, file: &mut LevelFile) -> Option<(&mut Vec<Point>, usize)> {
        match self {
            Self::Bounds => Some((&mut file.bounds, 3)),
            Self::Shape(kind, index) => Some((&mut kind.shapes_mut(file)[index].polygon, 3)),
            Self::Spot(intent, index) => Some((intent.spots_mut(file)[index].polygon.as_mut()?, 3)),
            Self::Observer => Some((&mut file.observer.as_mut()?.path, 2)),
            _ => None,
        }
    }

    /// Adds a corner after the one given.
    pub fn insert_corner(self, file: &mut LevelFile, after: usize, at: Point) {
        if let Some((corners, _)) = self.corners(file) {
            corners.insert((after + 1).min(corners.len()), at);
        } else if let Self::Guard(index) = self {
            let guard = &mut file.guard[index];
            if let Some(track) = &mut guard.track {
                let last = track[after];
                let next =
                    track.get(after + 1).copied().unwrap_or(TrackRow { time: last.time + 2.0, ..last });
                let (time, facing) = (last.time.midpoint(next.time), last.facing.midpoint(next.facing));
                track.insert(after + 1, TrackRow { time, at, facing });
            } else {
                let step = step_to(guard, after + 1).unwrap_or(guard.patrol.len());
                guard.patrol.insert(step, PatrolStep::Go(at));
            }
        }
    }

    /// Does nothing if too few would be left.
    pub fn remove_corner(self, file: &mut LevelFile, corner: usize) {
        if let Some((corners, fewest)) = self.corners(file) {
            if corners.len() > fewest && corner < corners.len() {
                corners.remove(corner);
            }
        } else if let Self::Guard(index) = self {
            let guard = &mut file.guard[index];
            if let Some(track) = guard.track.as_mut().filter(|_| corner > 0) {
                track.remove(corner);
            } else if let Some(step) = step_to(guard, corner) {
                guard.patrol.remove(step);
            }
        }
    }

    /// The bounds, the start and the goal stay.
    pub(super) fn delete(self, file: &mut LevelFile) {
        match self {
            Self::Shape(kind, index) => drop(kind.shapes_mut(file).remove(index)),
            Self::Spot(intent, index) => {
                intent.spots_mut(file).remove(index);
                file.expect.take_if(|expect| *expect == Expect::default());
            }
            Self::Guard(index) => drop(file.guard.remove(index)),
            Self::Via(index) => file.player.iter_mut().for_each(|player| _ = player.via.remove(index)),
            Self::Observer => file.observer = None,
            Self::Bounds | Self::Start | Self::Goal => {}
        }
    }

    /// `None` for a thing of which there is only one.
    pub(super) fn duplicate(self, file: &mut LevelFile) -> Option<Self> {
        match self {
            Self::Shape(kind, index) => Some(kind.add(file, kind.shapes(file)[index].clone())),
            Self::Spot(intent, index) => Some(intent.add(file, intent.spots(file)[index].clone())),
            Self::Guard(index) => {
                let name = unused_name(file, &file.guard[index].name);
                file.guard.push(GuardFile { name, ..file.guard[index].clone() });
                Some(Self::Guard(file.guard.len() - 1))
            }
            Self::Via(index) => {
                let via = &mut file.player.as_mut()?.via;
                via.push(via[index]);
                Some(Self::Via(via.len() - 1))
            }
            Self::Bounds | Self::Start | Self::Goal | Self::Observer => None,
        }
    }
}

/// The step of a patrol that goes to a corner, where corner 0 is the post.
fn step_to(guard: &GuardFile, corner: usize) -> Option<usize> {
    let mut walks = (0..guard.patrol.len()).filter(|&step| matches!(guard.patrol[step], PatrolStep::Go(_)));
    walks.nth(corner.checked_sub(1)?)
}

pub fn rectangle(corner: Point, opposite: Point) -> Vec<Point> {
    skulker::geometry::Rect::around([corner, opposite]).corners().to_vec()
}

/// Drops the last digits, which arithmetic spoils, so that a file says 0.3 and not 0.30000000000000004.
pub fn tidy(number: f64) -> f64 {
    format!("{number:.12e}").parse::<f64>().unwrap_or(number) + 0.0
}
