//! Where each cell of a grid lies.

use std::f64::consts::FRAC_PI_2;

use crate::geometry::{Point, Rect, Segment, View, Visibility, bearing};
use crate::level::Level;

/// Square cells, numbered row by row.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The outer corner of cell 0.
    origin: Point,
    /// The direction of the rows.
    pub(in crate::hide) axis: Point,
    /// The side of a cell.
    pub cell: f64,
    /// Cells in a row.
    pub columns: usize,
    /// The number of rows.
    pub rows: usize,
}

impl Grid {
    /// Upright cells from the least corner of `extent`.
    pub(in crate::hide) fn upright(extent: Rect, cell: f64) -> Self {
        Self::covering(extent.min, Point::X, extent.size(), cell)
    }

    /// Cells lined up with the longest side of the bounds, so that turning a level turns its grid. They are
    /// of side `cell` if that makes no more than about `most`.
    pub(in crate::hide) fn fitted(level: &Level, cell: f64, most: usize) -> Self {
        let bounds = &level.file.bounds;
        let sides =
            bounds.iter().zip(bounds.iter().cycle().skip(1)).map(|(&from, &to)| Segment::new(from, to));
        let longest = sides
            .reduce(|best, side| if side.length() > best.length() + level.epsilon { side } else { best })
            .expect("bounds have sides");
        let axis = longest.vector().normalize();
        let rect = Rect::around(bounds.iter().map(|&corner| along(axis, corner - longest.from)));
        let least =
            (rect.size().element_product() / most as f64).sqrt().max(rect.longer_side() / most as f64);
        Self::covering(longest.from + axis.rotate(rect.min), axis, rect.size(), cell.max(least))
    }

    fn covering(origin: Point, axis: Point, size: Point, cell: f64) -> Self {
        let [columns, rows] =
            (size / cell - 1e-9).ceil().max(Point::ONE).to_array().map(|count| count as usize);
        Self { origin, axis, cell, columns, rows }
    }

    pub(in crate::hide) fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// The centre of a cell.
    #[inline]
    pub fn centre(&self, index: usize) -> Point {
        self.centre_at(index % self.columns, index / self.columns)
    }

    #[inline]
    pub(in crate::hide) fn centre_at(&self, column: usize, row: usize) -> Point {
        self.origin + self.axis.rotate((Point::new(column as f64, row as f64) + 0.5) * self.cell)
    }

    /// The cell that a point is in.
    #[inline]
    pub fn cell_of(&self, point: Point) -> Option<usize> {
        let Point { x, y } = self.in_cells(point) + 0.5;
        let (column, row) = (x as usize, y as usize);
        (x >= 0.0 && y >= 0.0 && column < self.columns && row < self.rows)
            .then(|| row * self.columns + column)
    }

    /// Coordinates in which the centres are whole numbers.
    #[inline]
    pub(in crate::hide) fn in_cells(&self, point: Point) -> Point {
        along(self.axis, point - self.origin) / self.cell - 0.5
    }

    /// The cell that is so many columns and rows from another.
    #[inline]
    pub(in crate::hide) fn beside(&self, index: usize, [across, up]: [isize; 2]) -> Option<usize> {
        let column = (index % self.columns).checked_add_signed(across).filter(|&it| it < self.columns)?;
        let row = (index / self.columns).checked_add_signed(up).filter(|&it| it < self.rows)?;
        Some(row * self.columns + column)
    }

    /// Visits each cell whose centre is within `reach` cells of a point, with the square of that distance.
    #[inline]
    pub(in crate::hide) fn each_near(&self, point: Point, reach: f64, mut visit: impl FnMut(usize, f64)) {
        let at = self.in_cells(point);
        let span =
            |at: f64, count: usize| (at - reach + 0.999) as usize..((at + reach + 1.0) as usize).min(count);
        for row in span(at.y, self.rows) {
            for column in span(at.x, self.columns) {
                let squared = at.distance_squared(Point::new(column as f64, row as f64));
                if squared <= reach * reach {
                    visit(row * self.columns + column, squared);
                }
            }
        }
    }

    /// The nearest of the nine or so cells round a point that passes a test.
    pub(in crate::hide) fn nearest(&self, point: Point, test: impl Fn(usize) -> bool) -> Option<usize> {
        self.cell_of(point).filter(|&cell| test(cell)).or_else(|| {
            let mut best = (f64::INFINITY, None);
            self.each_near(point, 2.0, |cell, squared| {
                if squared < best.0 && test(cell) {
                    best = (squared, Some(cell));
                }
            });
            best.1
        })
    }
}

/// How many places can be looked from in advance. Where each sees thousands of corners, it is few.
pub fn viewpoints(level: &Level, visibility: &Visibility) -> usize {
    const CORNERS_IN_ALL: usize = 1 << 23;
    const SAMPLE: usize = 64;
    let (sample, mut view) = (Grid::fitted(level, 0.0, SAMPLE), View::default());
    let corners_from = |cell| {
        visibility.polygon_into(sample.centre(cell), &mut view);
        view.ring().len()
    };
    let corners: usize = (0..sample.count()).map(corners_from).sum();
    (CORNERS_IN_ALL / (corners / sample.count()).max(1)).max(SAMPLE)
}

/// How intricate the open ground is: all the turning of its outline, in right angles. Unlike a count of
/// vertices, this is the same for a round pillar as for a square one.
pub fn right_angles(level: &Level) -> usize {
    let (ground, edges) = (level.ground.open(), level.ground.open().edges());
    let turn = |edge: usize| bearing(along(edges[edge].vector(), edges[ground.next_edge(edge)].vector()));
    ((0..edges.len()).map(|edge| turn(edge).abs()).sum::<f64>() / FRAC_PI_2).round() as usize
}

/// A vector's parts along and across a unit axis.
#[inline]
fn along(axis: Point, vector: Point) -> Point {
    Point::new(axis.dot(vector), axis.perp_dot(vector))
}
