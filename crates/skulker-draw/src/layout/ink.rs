//! Keeps a very busy picture quick to paint.

use skulker::geometry::Point;

use super::coats::{Coats, area};
use crate::{Color, Fill, Mark, Shape, Stroke};

/// Pixels of line in one feature. Past this the lines run together, and their detail only costs time.
const MOST_INK: f64 = 500_000.0;

/// One dot wide in a PNG, which is painted many times faster than anything wider.
const HAIRLINE: f64 = 0.5;

/// Pages of see-through paint in one feature. Past this it takes less to paint the sum than the parts.
const MOST_PAGES: f64 = 16.0;

/// Simplifies each feature that has too much line or too much paint. A feature's marks must be together.
pub fn ration(marks: Vec<Mark>, page: Point) -> Vec<Mark> {
    let lengths: Vec<usize> = marks.chunk_by(|a, b| a.feature == b.feature).map(<[Mark]>::len).collect();
    let mut rest = marks.into_iter();
    let rationed = |length| {
        let mut marks: Vec<Mark> = rest.by_ref().take(length).collect();
        if marks.iter().map(|mark| ink(&mark.shape)).sum::<f64>() > MOST_INK {
            marks.iter_mut().for_each(|mark| simplify(&mut mark.shape));
        }
        flattened(&marks, page).unwrap_or(marks)
    };
    lengths.into_iter().flat_map(rationed).collect()
}

/// The sum of the marks, if they are see-through areas of one colour that cover the page many times.
fn flattened(marks: &[Mark], page: Point) -> Option<Vec<Mark>> {
    let washes: Vec<_> = marks.iter().map(|mark| wash(&mark.shape)).collect::<Option<_>>()?;
    let (feature, rgb) = (marks[0].feature, washes[0].1.rgb);
    let pages = washes.iter().map(|(rings, _)| area(rings).abs()).sum::<f64>() / page.element_product();
    (pages > MOST_PAGES && washes.iter().all(|(_, color)| color.rgb == rgb)).then(|| {
        let mut coats = Coats::new(page);
        washes.iter().for_each(|(rings, color)| coats.add(rings, color.opacity));
        coats.shapes(rgb).into_iter().map(|shape| Mark { feature, shape }).collect()
    })
}

/// The rings and the colour of a plain, see-through area.
fn wash(shape: &Shape) -> Option<(&[Vec<Point>], Color)> {
    match *shape {
        Shape::Area { ref rings, fill: Fill { color, pattern: None }, .. } if color.opacity < 1.0 => {
            Some((rings, color))
        }
        _ => None,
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

/// Makes a line thin and plain, and takes the outline from a see-through area.
fn simplify(shape: &mut Shape) {
    let is_wash = wash(shape).is_some();
    match shape {
        Shape::Area { outline, .. } if is_wash => *outline = None,
        Shape::Line { stroke, .. } => *stroke = Stroke::new(stroke.color, HAIRLINE),
        _ => {}
    }
}
