//! Strokes lines, whole or dashed.

use egui::Shape;
use skulker::geometry::{Point, Rect};
use skulker_draw::{Dashes, Stroke};

use super::{color, position};

pub fn pen(stroke: Stroke) -> egui::Stroke {
    egui::Stroke::new(stroke.width as f32, color(stroke.color))
}

pub fn stroke(points: &[Point], is_ring: bool, stroke: Stroke, view: Rect, shapes: &mut Vec<Shape>) {
    let Some(Dashes { dash, gap }) = stroke.dashes else {
        let mut corners: Vec<_> = points.iter().copied().map(position).collect();
        corners.dedup();
        let line = if is_ring { Shape::closed_line } else { Shape::line };
        return shapes.push(line(corners, pen(stroke)));
    };
    // A picture's dashes have round ends, which add to their length.
    let (period, length) = (dash + gap, (dash + stroke.width).min(dash + 0.7 * gap));
    let mut passed = 0.0;
    for (&from, &to) in points.iter().zip(points[1..].iter().chain(points.first().filter(|_| is_ring))) {
        let (heading, span) = (to - from).normalize_and_length();
        // Zoomed in, a line may run on for thousands of dashes outside the view.
        let (nearest, reach) =
            ((view.min.midpoint(view.max) - from).dot(heading), view.size().length() / 2.0);
        let (first, last) = ((nearest - reach).max(0.0), (nearest + reach).min(span));
        let mut start = first - (passed + first) % period;
        while start < last {
            let ends = [start.max(0.0), (start + length).min(span)];
            if ends[0] < ends[1] {
                shapes.push(Shape::line_segment(ends.map(|it| position(from + heading * it)), pen(stroke)));
            }
            start += period;
        }
        passed += span;
    }
}
