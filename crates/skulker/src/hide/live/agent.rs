//! An agent, as a game holds it.

use crate::geometry::Point;

/// Someone who hides. A game keeps these in any order, and adds and removes them as it likes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agent {
    /// Where it is. Each update moves it, and so may the game.
    pub at: Point,
    /// Where it is heading until the next tick.
    pub goal: Point,
    /// Its place in [`Settings::classes`](super::Settings::classes).
    pub class: usize,
    /// How it stood after the last update.
    pub status: Status,
    /// Seconds for which it still counts as cornered. Updates keep this.
    pub alarm: f64,
}

impl Agent {
    /// An agent that stands still until the next tick.
    pub fn new(at: Point, class: usize) -> Self {
        Self { at, goal: at, class, status: Status::Hidden, alarm: 0.0 }
    }
}

/// How an agent stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No watcher sees it.
    Hidden,
    /// No watcher sees it yet. If they carry on as they are going, one will within
    /// [`Settings::warning`](super::Settings::warning), and no shadow is near enough to run to.
    Cornered,
    /// A watcher sees it, or one whose place is uncertain may.
    Seen,
}
