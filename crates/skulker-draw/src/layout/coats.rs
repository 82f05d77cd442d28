//! Replaces a heap of see-through areas by a few coats of paint that look the same.

use skulker::geometry::{Point, signed_area};

use crate::heat::blocks_from;
use crate::{Color, Fill, Shape};

/// Steps from clear to all but solid.
const COATS: u8 = 16;
const MOST_OPACITY: f64 = 0.99;
/// Thickness is counted in whole parts of this size, so that sums are exact.
const PART: f64 = 1.0 / 1024.0;

/// How thickly each pixel of a page is painted. Adding an area costs its outline, not its inside.
pub struct Coats {
    columns: usize,
    rows: usize,
    /// How much thicker the paint is on each pixel than on the one to its left.
    rises: Vec<i32>,
}

impl Coats {
    pub fn new(page: Point) -> Self {
        let (columns, rows) = (page.x as usize + 1, page.y as usize);
        Self { columns, rows, rises: vec![0; columns * rows] }
    }

    /// Holes must wind against the rings round them.
    pub fn add(&mut self, rings: &[Vec<Point>], opacity: f64) {
        let parts = (-libm::log1p(-opacity) / PART * area(rings).signum()).round() as i32;
        let row_from = |y: f64| ((y - 0.5).ceil() as usize).min(self.rows);
        for (&from, &to) in rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1))) {
            let (top, bottom, rise) = if from.y < to.y { (from, to, -parts) } else { (to, from, parts) };
            let slope = (bottom.x - top.x) / (bottom.y - top.y);
            for row in row_from(top.y)..row_from(bottom.y) {
                let x = top.x + (row as f64 + 0.5 - top.y) * slope;
                self.rises[row * self.columns + ((x + 0.5) as usize).min(self.columns - 1)] += rise;
            }
        }
    }

    /// Each coat lies on all the pixels that are at least that opaque.
    pub fn shapes(&self, rgb: u32) -> Vec<Shape> {
        let clearness = |coats: f64| 1.0 - MOST_OPACITY * coats / f64::from(COATS);
        let least_parts = |coats: u8| (-libm::log(clearness(f64::from(coats) - 0.5)) / PART) as i32;
        let steps: Vec<i32> = (2..=COATS).map(least_parts).collect();
        let mut parts = 0;
        let top_coat = |rise: &i32| {
            parts += rise;
            (parts > 0).then(|| steps.partition_point(|&step| step <= parts) as u8)
        };
        let top_coats: Vec<Option<u8>> = self.rises.iter().map(top_coat).collect();
        let coat = |coat: u8| {
            let blocks = blocks_from(coat, &top_coats, self.columns);
            let opacity = 1.0 - clearness(f64::from(coat + 1)) / clearness(f64::from(coat));
            let fill = Fill::plain(Color { rgb, opacity: (opacity * 1e3).round() / 1e3 });
            let rings = blocks.into_iter().map(|block| block.corners().to_vec()).collect();
            Shape::Area { rings, fill, outline: None }
        };
        (0..COATS).map(coat).collect()
    }
}

/// Its sign is the winding of the outer rings.
pub fn area(rings: &[Vec<Point>]) -> f64 {
    rings.iter().map(|ring| signed_area(ring)).sum()
}
