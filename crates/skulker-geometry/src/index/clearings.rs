//! A coarse grid that answers queries far from a region's boundary with one look-up.

use super::square_cell;
use crate::{Point, Rect, Segment};

const CELLS_PER_EDGE: usize = 32;
const LEAST_CELLS: usize = 1024;
const MOST_CELLS: usize = 1 << 20;
/// Rings of cells round the region, of which the outermost is always clear.
const PADDING: f64 = 2.5;
/// An edge also marks the cells that it misses by this share of a cell, which covers all rounding.
const MARGIN: f64 = 1e-6;
/// The greatest distance that a cell records.
const FAR: u8 = i8::MAX as u8;
/// Rows are a multiple of this long, so that no vector loop has a slow tail.
const LANES: usize = 32;

/// For each cell, how far the boundary is and, if it is not in the cell, on which side of it the cell lies.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clearings {
    origin: Point,
    /// Cells per unit of length.
    scale: f64,
    columns: usize,
    rows: usize,
    /// The number of king's moves to a cell with an edge in it: negative outside the region.
    cells: Vec<i8>,
}

impl Clearings {
    /// `rounding` is that of the coordinates, below which cells would mean nothing.
    pub fn new(edges: &[Segment], rect: Rect, rounding: f64) -> Clearings {
        if edges.is_empty() {
            return Clearings::default();
        }
        let count = (CELLS_PER_EDGE * edges.len()).clamp(LEAST_CELLS, MOST_CELLS);
        let scale = square_cell(rect, count).max(16.0 * rounding).recip();
        let origin = rect.min - PADDING / scale;
        let size = ((rect.max - origin) * scale + PADDING).ceil();
        let (columns, rows) = ((size.x as usize).next_multiple_of(LANES), size.y as usize);
        let mut grid = Clearings { origin, scale, columns, rows, cells: Vec::new() };

        let (mut distances, mut flips) = (vec![FAR; columns * rows], Vec::new());
        edges.iter().for_each(|&edge| grid.mark(edge, &mut distances, &mut flips));
        spread(&mut distances, columns);
        grid.cells = distances.into_iter().map(|distance| -distance.cast_signed()).collect();
        flips.sort_unstable();
        for &[enter, leave] in flips.as_chunks().0 {
            grid.cells[enter as usize..leave as usize].iter_mut().for_each(|cell| *cell = -*cell);
        }
        grid
    }

    /// Zeroes the cells that the edge passes, and lists those in which it crosses the middle of their row.
    fn mark(&self, edge: Segment, distances: &mut [u8], flips: &mut Vec<u32>) {
        let (from, to) = (self.in_cells(edge.from), self.in_cells(edge.to));
        let (low, high) = if from.y <= to.y { (from, to) } else { (to, from) };
        let slope = (high.x - low.x) / (high.y - low.y);
        let x_at = |y: f64| match y {
            _ if y < low.y => low.x,
            _ if y >= high.y => high.x,
            _ => low.x + (y - low.y) * slope,
        };
        for row in (low.y - MARGIN) as u32..(high.y + MARGIN) as u32 + 1 {
            let (start, y) = (row * self.columns as u32, f64::from(row));
            let (enter, leave) = (x_at(y - MARGIN), x_at(y + 1.0 + MARGIN));
            let (left, right) = if enter < leave { (enter, leave) } else { (leave, enter) };
            let (first, last) = (start + (left - MARGIN) as u32, start + (right + MARGIN) as u32);
            distances[first as usize] = 0;
            if last > first {
                distances[first as usize..=last as usize].fill(0);
            }
            if low.y <= y + 0.5 && y + 0.5 < high.y {
                flips.push(first);
            }
        }
    }

    #[inline]
    fn in_cells(&self, point: Point) -> Point {
        (point - self.origin) * self.scale
    }

    #[inline]
    fn cell_at(&self, Point { x, y }: Point) -> Option<usize> {
        let (column, row) = (x as u32 as usize, y as u32 as usize);
        ((x >= 0.0) & (y >= 0.0) & (column < self.columns) & (row < self.rows))
            .then(|| row * self.columns + column)
    }

    /// True only if no edge is within `distance` of the segment.
    #[inline]
    pub fn is_far_from_edges(&self, segment: Segment, distance: f64) -> bool {
        let half = segment.vector() / 2.0;
        let reach = (half.abs().max_element() + distance) * self.scale;
        let middle = self.cell_at(self.in_cells(segment.from) + half * self.scale);
        middle.is_some_and(|cell| reach + 1.0 <= f64::from(self.cells[cell].abs()))
    }

    /// Whether the point is inside the region, unless an edge is in its cell. Then whether a nearby point
    /// that is clear of the boundary is inside, and that point.
    #[inline]
    pub fn nearest_known(&self, point: Point) -> (bool, Option<Point>) {
        let Some(cell) = self.cell_at(self.in_cells(point)) else { return (false, None) };
        if self.cells[cell] != 0 {
            return (self.cells[cell] > 0, None);
        }
        // The padding ends this search before it leaves the grid.
        let mut crosses =
            (1..).flat_map(|k| [cell + k, cell - k, cell + k * self.columns, cell - k * self.columns]);
        let clear = crosses.find(|&other| self.cells[other] != 0).expect("the padding is clear");
        let centre = Point::new((clear % self.columns) as f64, (clear / self.columns) as f64) + 0.5;
        (self.cells[clear] > 0, Some(self.origin + centre / self.scale))
    }
}

/// Turns zeroes into the number of king's moves to the nearest one. The end of a row counts as next to the start
/// of the following one, which can only make a distance shorter.
fn spread(cells: &mut [u8], columns: usize) {
    let relax = |cells: &mut [u8], sources: &[u8], moves: u8| {
        cells.iter_mut().zip(sources).for_each(|(cell, source)| *cell = (*cell).min(source + moves));
    };
    // Along rows, by steps that double.
    let mut before = vec![0; cells.len()];
    for step in (0..FAR.count_ones()).map(|power| 1 << power).filter(|&step| usize::from(step) < columns) {
        before.copy_from_slice(cells);
        relax(&mut cells[usize::from(step)..], &before, step);
        relax(cells, &before[usize::from(step)..], step);
    }
    // Then up and down, from the three cells behind.
    let behind = &mut before[..columns + 2];
    behind.fill(FAR);
    let mut sweep = |row: &mut [u8]| {
        for (cell, ((left, middle), right)) in
            row.iter_mut().zip(behind.iter().zip(&behind[1..]).zip(&behind[2..]))
        {
            *cell = (*cell).min((*left).min(*middle).min(*right) + 1);
        }
        behind[1..=columns].copy_from_slice(row);
    };
    cells.chunks_exact_mut(columns).for_each(&mut sweep);
    cells.chunks_exact_mut(columns).rev().for_each(sweep);
}
