//! Merges tiles. Rectangles are joined into blocks first, which is much cheaper than a general union.

use skulker::geometry::{Point, Rect, Region};

use super::precision::Precision;
use super::shapes::{admit_tangle, admit_vertices};
use crate::error::Result;

#[derive(Default)]
pub struct Mosaic {
    rects: Vec<Rect>,
    others: Vec<Vec<Point>>,
}

impl Mosaic {
    /// Adds a copy of the polygon at each offset, and returns how many vertices are sure to remain.
    pub fn add(&mut self, polygon: &[Point], offsets: &[Point], precision: Precision) -> Result<usize> {
        let Some(rect) = as_rect(polygon, precision) else {
            let vertices = polygon.len().saturating_mul(offsets.len());
            admit_vertices(vertices)?;
            let copy =
                |&offset: &Point| polygon.iter().map(|&corner| precision.point(corner + offset)).collect();
            self.others.extend(offsets.iter().map(copy));
            return Ok(vertices);
        };
        for &offset in offsets {
            let copy =
                Rect { min: precision.point(rect.min + offset), max: precision.point(rect.max + offset) };
            if !self.rects.last_mut().is_some_and(|last| extend(last, copy, 0)) {
                self.rects.push(copy);
            }
        }
        // A tile may have any number of shapes, so the count of cells is no bound on this.
        if self.rects.len() > crate::limits::CELLS as usize {
            self.join();
            admit_vertices(4 * self.rects.len())?;
        }
        Ok(0)
    }

    pub fn into_region(mut self, precision: Precision) -> Result<Region> {
        self.join();
        admit_vertices(4 * self.rects.len())?;
        admit_tangle(&self.others, precision.step())?;
        let blocks: Vec<_> = self.rects.iter().map(|rect| rect.corners()).collect();
        let blocks = blocks.iter().map(|corners| corners.as_slice());
        Ok(Region::from_polygons(blocks.chain(self.others.iter().map(Vec::as_slice))))
    }

    /// Joins rectangles into rows, and then rows of the same width into blocks.
    fn join(&mut self) {
        for axis in [0, 1] {
            let key = |rect: &Rect| [rect.min[1 - axis], rect.max[1 - axis], rect.min[axis]];
            self.rects.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
            self.rects.dedup_by(|next, last| extend(last, *next, axis));
        }
    }
}

/// Lengthens a rectangle along an axis to take in the next one, if together they are a rectangle.
fn extend(rect: &mut Rect, next: Rect, axis: usize) -> bool {
    let across = 1 - axis;
    let fits = (rect.min[across], rect.max[across]) == (next.min[across], next.max[across])
        && (rect.min[axis]..=rect.max[axis]).contains(&next.min[axis]);
    if fits {
        rect.max[axis] = rect.max[axis].max(next.max[axis]);
    }
    fits
}

fn as_rect(polygon: &[Point], precision: Precision) -> Option<Rect> {
    let corners = <[Point; 4]>::try_from(polygon).ok()?.map(|corner| precision.point(corner));
    let is_square_to_axes = (0..4).all(|index| corners[index].cmpeq(corners[(index + 1) % 4]).any());
    let has_diagonal = corners[0].cmpne(corners[2]).all() && corners[1].cmpne(corners[3]).all();
    (is_square_to_axes && has_diagonal).then(|| Rect::around(polygon.iter().copied()))
}
