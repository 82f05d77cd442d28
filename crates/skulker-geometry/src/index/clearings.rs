//! A coarse grid that answers queries far from a region's boundary with one look-up.

use crate::{Point, Rect, Segment};

const CELLS_PER_EDGE: usize = 32;
const LEAST_CELLS: usize = 1024;
const MOST_CELLS: usize = 1 << 20;
/// Rings of cells round the region, of which the outermost is always clear.
const PADDING: f64 = 2.5;
/// An edge also marks the cells that it misses by this share of a cell, which covers all rounding.
const MARGIN: f64 = 1e-6;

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
        let count = (CELLS_PER_EDGE * edges.len()).clamp(LEAST_CELLS, MOST_CELLS) as f64;
        let square = rect.size().x.sqrt() * (rect.size().y / count).sqrt();
        let scale = square.max(4.0 * rect.longer_side() / count).max(16.0 * rounding).recip();
        let origin = rect.min - PADDING / scale;
        let size = ((rect.max - origin) * scale + PADDING).ceil();
        let (columns, rows) = (size.x as usize, size.y as usize);
        let mut grid = Clearings { origin, scale, columns, rows, cells: vec![i8::MAX; columns * rows] };

        let mut flips = vec![false; grid.cells.len()];
        edges.iter().for_each(|&edge| grid.mark(edge, &mut flips));
        grid.spread_distances();
        let mut inside = false;
        for (cell, flip) in grid.cells.iter_mut().zip(flips) {
            inside ^= flip;
            *cell = if inside { *cell } else { -*cell };
        }
        grid
    }

    /// Zeroes the cells that the edge passes, and flips those in which it crosses the middle of their row.
    fn mark(&mut self, edge: Segment, flips: &mut [bool]) {
        let (from, to) = (self.in_cells(edge.from), self.in_cells(edge.to));
        let (low, high) = if from.y <= to.y { (from, to) } else { (to, from) };
        let x_at = |y: f64| match y {
            _ if y < low.y => low.x,
            _ if y >= high.y => high.x,
            _ => low.x + (high.x - low.x) * ((y - low.y) / (high.y - low.y)),
        };
        for row in (low.y - MARGIN) as usize..=(high.y + MARGIN) as usize {
            let (start, y) = (row * self.columns, row as f64);
            let (enter, leave) = (x_at(y - MARGIN), x_at(y + 1.0 + MARGIN));
            let (first, last) = ((enter.min(leave) - MARGIN) as usize, (enter.max(leave) + MARGIN) as usize);
            self.cells[start + first..=start + last].fill(0);
            if low.y <= y + 0.5 && y + 0.5 < high.y {
                flips[start + first] ^= true;
            }
        }
    }

    /// Sweeps up and then down. A cell's distance is one more than the least of the three behind it, and the
    /// distance along its own row starts it off.
    fn spread_distances(&mut self) {
        let columns = self.columns;
        for row in self.cells.chunks_exact_mut(columns) {
            let carry = |distance: i8, cell: &mut i8| {
                *cell = distance.saturating_add(1).min(*cell);
                *cell
            };
            row.iter_mut().fold(i8::MAX, carry);
            row.iter_mut().rfold(i8::MAX, carry);
        }
        let upward = (1..self.rows).map(|row| (row - 1, row));
        for (behind, row) in upward.clone().chain(upward.rev().map(|(below, above)| (above, below))) {
            let rows = [behind, row].map(|row| row * columns..(row + 1) * columns);
            let [behind, row] = self.cells.get_disjoint_mut(rows).expect("the rows differ");
            for (cells, sources) in [(1..columns, 0), (0..columns, 0), (0..columns - 1, 1)] {
                for (cell, source) in row[cells].iter_mut().zip(&behind[sources..]) {
                    *cell = source.saturating_add(1).min(*cell);
                }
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
