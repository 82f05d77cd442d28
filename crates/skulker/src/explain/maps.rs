//! Values over the ground, on a grid.

use serde::{Deserialize, Serialize};

use super::inquirer::Inquirer;
use crate::geometry::Point;
use crate::level::{Bodies, rows};
use crate::solve::Surveyor;

/// Cells along the level's longer side.
const CELLS: f64 = 160.0;

/// Square cells over the level's extent, in rows from the least y, each row from the least x.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Grid {
    /// The outer corner of the first cell.
    #[serde(with = "rows")]
    pub origin: Point,
    /// The side of a cell.
    pub cell: f64,
    /// Cells in a row.
    pub columns: usize,
    /// The number of rows.
    pub rows: usize,
}

impl Grid {
    /// The centre of each cell, in order.
    pub fn centres(self) -> impl Iterator<Item = Point> {
        let place =
            move |index: usize| Point::new((index % self.columns) as f64, (index / self.columns) as f64);
        (0..self.columns * self.rows).map(move |index| self.origin + (place(index) + 0.5) * self.cell)
    }
}

/// Each map has a value for the centre of each cell, and `None` where that is solid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Maps {
    /// The cells.
    #[serde(flatten)]
    pub grid: Grid,
    /// The share of the time limit for which it is watched, with every guard standing.
    pub watched: Vec<Option<f32>>,
    /// Whether no guard sees it at any instant within the time limit.
    pub never_watched: Vec<Option<bool>>,
    /// The earliest unseen arrival found close by, in seconds, taking down the plan's victims in turn as
    /// needed. Also `None` where none is found.
    pub arrival: Vec<Option<f32>>,
    /// Whether a body can lie there for good, once the plan's victims are down. Under rules that have no
    /// bodies, it says where one would never be seen.
    pub hides_body: Vec<Option<bool>>,
}

pub(super) fn draw_up(inquirer: &Inquirer, victims: &[usize]) -> Option<Maps> {
    let (level, options) = (inquirer.level, inquirer.options());
    let cell = level.extent.longer_side() / CELLS;
    let [columns, rows] =
        (level.extent.size() / cell - 1e-6).ceil().max(Point::ONE).to_array().map(|count| count as usize);
    let grid = Grid { origin: level.extent.min, cell, columns, rows };
    let is_open: Vec<bool> = grid.centres().map(|centre| level.ground.contains(centre)).collect();
    let open: Vec<Point> =
        grid.centres().zip(&is_open).filter_map(|(centre, is_open)| is_open.then_some(centre)).collect();

    let surveyor = Surveyor::new(level, &options).ok()?;
    let (shares, arrivals) =
        rayon::join(|| surveyor.watched(&open, victims), || surveyor.arrivals(&open, victims));
    let (shares, arrivals) = (shares.ok()?, arrivals.ok()?);
    let hides_body = |index: usize| {
        level.stash.contains(open[index]) || level.rules.bodies != Bodies::Stash && shares[index][1] == 0.0
    };
    Some(Maps {
        grid,
        watched: over_cells(&is_open, |index| Some(shares[index][0] as f32)),
        never_watched: over_cells(&is_open, |index| Some(shares[index][0] == 0.0)),
        arrival: over_cells(&is_open, |index| {
            arrivals[index].filter(|_| shares[index][1] < 1.0).map(|time| time as f32)
        }),
        hides_body: over_cells(&is_open, |index| Some(hides_body(index))),
    })
}

/// Spreads values, which are numbered by open cell, over all cells.
fn over_cells<T>(is_open: &[bool], value: impl Fn(usize) -> Option<T>) -> Vec<Option<T>> {
    let mut numbers = 0..;
    is_open.iter().map(|&is_open| is_open.then(|| value(numbers.next()?))?).collect()
}
