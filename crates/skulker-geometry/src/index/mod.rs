//! Spatial indexes.

mod anchors;
mod box_tree;
mod clearings;
mod hints;

pub(crate) use anchors::Anchors;
pub(crate) use box_tree::BoxTree;
pub(crate) use clearings::Clearings;
pub(crate) use hints::Hints;

use crate::Rect;

/// The side of a cell, if about `count` are to cover a rectangle, however long and thin that is.
fn square_cell(rect: Rect, count: usize) -> f64 {
    let count = count as f64;
    (rect.size().x.sqrt() * (rect.size().y / count).sqrt()).max(4.0 * rect.longer_side() / count)
}
