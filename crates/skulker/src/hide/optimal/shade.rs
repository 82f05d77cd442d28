//! The free cells that the observer does not see.

use crate::geometry::View;
use crate::hide::Watcher;
use crate::hide::raster::{Brush, Grid, Mask};
use crate::level::Level;

/// Radians to each piece of a view's far end. The brush then cuts it to the true arc.
const ARC_STEP: f64 = 0.8;

#[derive(Clone)]
pub struct Shade {
    brush: Brush,
    covered: Mask,
    view: View,
}

impl Shade {
    /// A centre on the very edge of a shadow or of cover is hidden.
    pub fn new(level: &Level, grid: Grid) -> Self {
        let tie = level.epsilon / 4.0;
        let covered = Brush::new(grid, -tie).region(&level.cover);
        Self { brush: Brush::new(grid, tie), covered, view: View::default() }
    }

    #[inline(always)]
    pub fn find(&mut self, level: &Level, watcher: Watcher, free: &[u64], hidden: &mut [u64]) {
        watcher.look(level, ARC_STEP, &mut self.view);
        self.brush.trace(self.view.ring(), watcher.at, watcher.range);
        hidden.copy_from_slice(free);
        self.brush.fill(|word, lit| hidden[word] &= !lit | self.covered[word]);
    }
}
