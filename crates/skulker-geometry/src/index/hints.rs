//! A grid that guesses which triangle a point is in.

use super::square_cell;
use crate::{Mesh, Point, Rect};

const CELLS_PER_TRIANGLE: usize = 8;
const NONE: u32 = u32::MAX;

/// For each cell, the triangle at its middle, or else one that has a corner in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    origin: Point,
    /// Cells per unit of length.
    scale: f64,
    columns: usize,
    cells: Vec<u32>,
}

impl Hints {
    pub fn new(mesh: &Mesh, rect: Rect) -> Hints {
        if mesh.triangles.is_empty() {
            return Hints::default();
        }
        let scale = square_cell(rect, CELLS_PER_TRIANGLE * mesh.triangles.len()).recip();
        let [columns, rows] = (rect.size() * scale).to_array().map(|cells| cells as usize + 1);
        let mut hints = Hints { origin: rect.min, scale, columns, cells: vec![NONE; columns * rows] };
        for triangle in 0..mesh.triangles.len() {
            hints.paint(mesh.corners(triangle).map(|corner| (corner - rect.min) * scale), triangle as u32);
        }
        hints
    }

    fn paint(&mut self, mut corners: [Point; 3], triangle: u32) {
        corners.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let [low, middle, high] = corners;
        let cell = &mut self.cells[middle.y as usize * self.columns + middle.x as usize];
        *cell = if *cell == NONE { triangle } else { *cell };
        let x_at =
            |from: Point, to: Point, y: f64| from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y));
        let nearest = |place: f64| (place + 0.5) as u32 as usize;
        for row in nearest(low.y)..nearest(high.y) {
            let y = row as f64 + 0.5;
            let bent = if y < middle.y { x_at(low, middle, y) } else { x_at(middle, high, y) };
            let [a, b] = [bent, x_at(low, high, y)].map(|x| nearest(x).min(self.columns));
            self.cells[row * self.columns..][a.min(b)..a.max(b)].fill(triangle);
        }
    }

    /// A triangle that is near the point, if the point is in the rectangle.
    #[inline]
    pub fn near(&self, point: Point) -> Option<usize> {
        let [column, row] = ((point - self.origin) * self.scale).to_array().map(|it| it as u32 as usize);
        let triangle = self.cells.get(row.wrapping_mul(self.columns).wrapping_add(column))?;
        (*triangle != NONE).then_some(*triangle as usize)
    }
}
