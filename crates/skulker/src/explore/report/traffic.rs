//! Where the players go.

use crate::geometry::{Point, Rect, Segment};
use crate::level::Level;
use crate::plan::Plan;

/// A grid over the level, with the share of the plans that pass through each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Traffic {
    /// What the grid covers: the level's extent, rounded up to whole square cells.
    pub extent: Rect,
    /// Cells in a row.
    pub columns: usize,
    /// From 0 to 1, row by row from the least y.
    pub shares: Vec<f64>,
}

impl Traffic {
    /// Counts the plans on a grid with `cells` cells, from 1 to 1024, along the level's longer side.
    pub fn new<'a>(level: &Level, plans: impl IntoIterator<Item = &'a Plan>, cells: usize) -> Traffic {
        /// Looks at a path for each cell's width of it.
        const LOOKS: f64 = 4.0;
        let cells = cells.clamp(1, 1024) as f64;
        let (origin, side) = (level.extent.min, level.extent.longer_side() / cells);
        let size = (level.extent.size() / side).ceil().clamp(Point::ONE, Point::splat(cells));
        let columns = size.x as usize;
        let mut counts = vec![0_usize; columns * size.y as usize];
        let mut last_visitor = vec![0; counts.len()];
        let mut visitor = 0;
        for plan in plans {
            visitor += 1;
            let steps = plan.path.windows(2).map(|ends| Segment::new(ends[0].at, ends[1].at));
            for step in steps.filter_map(|step| step.clipped_to(level.extent.grown(side))) {
                let looks = (step.length() / side * LOOKS).ceil().max(1.0);
                for look in 0..=looks as usize {
                    let place = ((step.at(look as f64 / looks) - origin) / side).min(size - 1.0);
                    let cell = place.y as usize * columns + place.x as usize;
                    counts[cell] +=
                        usize::from(std::mem::replace(&mut last_visitor[cell], visitor) != visitor);
                }
            }
        }
        let shares = counts.into_iter().map(|count| count as f64 / visitor.max(1) as f64).collect();
        Traffic { extent: Rect { min: origin, max: origin + size * side }, columns, shares }
    }
}
