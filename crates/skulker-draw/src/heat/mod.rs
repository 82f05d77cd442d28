//! Grids of values, painted in bands of colour.

mod scale;

use skulker::geometry::{Point, Rect};

use crate::{Fill, Shape};
pub use scale::HeatScale;
pub(crate) use scale::KEY_HEIGHT;

/// A value for each cell of a grid, to lay over a level or on a chart's axes.
#[derive(Clone, Debug)]
pub struct HeatMap {
    /// What the cells cover together, in the level's or the chart's coordinates.
    pub area: Rect,
    /// Cells in a row.
    pub columns: usize,
    /// Row by row from the least y, each from the least x. A cell that is NaN stays blank.
    pub values: Vec<f32>,
    /// How values become colours.
    pub scale: HeatScale,
}

/// Cells in the same columns of one row after another.
#[derive(Clone, Copy)]
struct Block {
    columns: [usize; 2],
    first_row: usize,
}

impl HeatMap {
    /// One area for each band. It lies under all the higher bands too, so that no seam shows.
    pub(crate) fn shapes(&self, to_picture: impl Fn(Point) -> Point) -> Vec<Shape> {
        let Some(rows) = self.values.len().checked_div(self.columns).filter(|&rows| rows > 0) else {
            return Vec::new();
        };
        let (origin, far) = (to_picture(self.area.min), to_picture(self.area.max));
        // Cells finer than a pixel are sampled, which bounds the size of the file.
        let pixels = (far - origin).abs().ceil().max(Point::ONE);
        let (across, up) = (self.columns.min(pixels.x as usize), rows.min(pixels.y as usize));
        let source = |index: usize, shown: usize, all: usize| (2 * index + 1) * all / (2 * shown);
        let bands: Vec<Option<u8>> = (0..across * up)
            .map(|at| {
                source(at / across, up, rows) * self.columns + source(at % across, across, self.columns)
            })
            .map(|cell| self.scale.band(f64::from(self.values[cell])))
            .collect();
        let cell = (far - origin) / Point::new(across as f64, up as f64);
        let layer = |(band, color)| {
            let to_ring = |rect: Rect| rect.corners().map(|corner| origin + corner * cell).to_vec();
            let rings = blocks_from(band, &bands, across).into_iter().map(to_ring).collect();
            Shape::Area { rings, fill: Fill::plain(color), outline: None }
        };
        (0..).zip(self.scale.colors()).filter(|&(band, _)| bands.contains(&Some(band))).map(layer).collect()
    }
}

/// Rectangles, measured in cells, that tile the cells of `band` and above.
pub(crate) fn blocks_from(band: u8, bands: &[Option<u8>], columns: usize) -> Vec<Rect> {
    let (mut done, mut growing) = (Vec::new(), Vec::<Block>::new());
    for (row, cells) in bands.chunks(columns).chain([&[][..]]).enumerate() {
        let (mut next, mut column) = (Vec::new(), 0);
        let mut close = |Block { columns: [left, right], first_row }| {
            let [min, max] = [[left, first_row], [right, row]].map(|[x, y]| Point::new(x as f64, y as f64));
            done.push(Rect { min, max });
        };
        let mut above = growing.into_iter().peekable();
        for run in cells.chunk_by(|&a, &b| (a >= Some(band)) == (b >= Some(band))) {
            let columns = [column, column + run.len()];
            column = columns[1];
            if run[0] >= Some(band) {
                std::iter::from_fn(|| above.next_if(|block| block.columns < columns)).for_each(&mut close);
                let same = above.next_if(|block| block.columns == columns);
                next.push(same.unwrap_or(Block { columns, first_row: row }));
            }
        }
        above.for_each(close);
        growing = next;
    }
    done
}
