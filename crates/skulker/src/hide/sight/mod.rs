//! What the observers see at one instant.

mod edges;
mod watcher;

use std::f64::consts::{FRAC_PI_4, FRAC_PI_8, PI};

use crate::geometry::{Point, Rect, Segment, direction};
use crate::level::Level;
pub use edges::ShadowEdges;
pub use watcher::Watcher;
pub(super) use watcher::as_far_as_clear;

/// The places that some watcher sees, or may see.
#[derive(Clone, Debug, Default)]
pub struct Light {
    eyes: Vec<Eye>,
}

#[derive(Clone, Copy, Debug)]
struct Eye {
    watcher: Watcher,
    heading: Point,
    /// The cosine of the angle from the heading to the edge of the view.
    least_cosine: f64,
    /// Holds all that it sees. [`ShadowEdges::trace`] tightens it.
    bounds: Rect,
}

impl Light {
    /// A watcher whose place is uncertain also looks from the corners of an octagon round that doubt.
    pub fn set(&mut self, level: &Level, watchers: impl ExactSizeIterator<Item = Watcher>) {
        self.eyes.clear();
        self.eyes.reserve(watchers.len() * (1 + 8));
        for watcher in watchers.filter(|watcher| watcher.fov > 0.0) {
            let heading = direction(watcher.facing);
            let least_cosine = if watcher.fov >= 2.0 * PI { -2.0 } else { libm::cos(watcher.fov / 2.0) };
            let corners = (0..if watcher.uncertainty > 0.0 { 8 } else { 0 }).map(|corner| {
                let out = heading.rotate(direction(f64::from(corner) * FRAC_PI_4));
                as_far_as_clear(level, watcher.at, out * watcher.uncertainty / libm::cos(FRAC_PI_8))
            });
            let places = [watcher.at].into_iter().chain(corners).filter(|&at| level.air.contains(at));
            self.eyes.extend(places.map(|at| Eye {
                watcher: Watcher { at, ..watcher },
                heading,
                least_cosine,
                bounds: Rect { min: Point::NEG_INFINITY, max: Point::INFINITY },
            }));
        }
    }

    #[inline]
    pub fn shows(&self, level: &Level, point: Point) -> bool {
        self.eyes.iter().any(|eye| eye.sees(level, point)) && !level.cover.contains(point)
    }
}

impl Eye {
    /// Cover aside.
    #[inline]
    fn sees(&self, level: &Level, point: Point) -> bool {
        let line = Segment::new(self.watcher.at, point);
        self.bounds.contains(point)
            && line.length() <= self.watcher.range
            && line.vector().dot(self.heading) >= self.least_cosine * line.length()
            && !level.air.lenient().touches_boundary(line, 0.0)
    }
}
