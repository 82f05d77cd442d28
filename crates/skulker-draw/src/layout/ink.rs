//! Keeps a very busy picture quick to paint.

use skulker::geometry::Point;

use crate::{Mark, Shape, Stroke};

/// Pixels of line in one feature. Past this the lines run together, and their detail only costs time.
const MOST_INK: f64 = 500_000.0;

/// One dot wide in a PNG, which is painted many times faster than anything wider.
const HAIRLINE: f64 = 0.5;

/// In each feature with too much line, makes lines thin and plain and see-through areas outline-free.
/// The marks must be sorted by feature.
pub fn ration(marks: &mut [Mark]) {
    for marks in marks.chunk_by_mut(|a, b| a.feature == b.feature) {
        if marks.iter().map(|mark| ink(&mark.shape)).sum::<f64>() > MOST_INK {
            marks.iter_mut().for_each(|mark| simplify(&mut mark.shape));
        }
    }
}

fn ink(shape: &Shape) -> f64 {
    let length = |points: &[Point]| points.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f64>();
    match shape {
        Shape::Area { rings, .. } => rings.iter().map(|ring| length(ring)).sum(),
        Shape::Line { points, .. } => length(points),
        Shape::Disc { .. } | Shape::Text(_) => 0.0,
    }
}

fn simplify(shape: &mut Shape) {
    match shape {
        Shape::Area { fill, outline, .. } if fill.pattern.is_none() && fill.color.opacity < 1.0 => {
            *outline = None
        }
        Shape::Line { stroke, .. } => *stroke = Stroke::new(stroke.color, HAIRLINE),
        _ => {}
    }
}
