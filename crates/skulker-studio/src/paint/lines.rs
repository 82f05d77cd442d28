//! Strokes lines, whole or dashed.

use egui::Shape;
use skulker::geometry::{Point, Rect};
use skulker_draw::{Dashes, Stroke};

use super::batch::Batch;
use super::{color, position};

pub fn pen(stroke: Stroke) -> egui::Stroke {
    egui::Stroke::new(stroke.width as f32, color(stroke.color))
}

pub fn stroke(points: &[Point], is_ring: bool, stroke: Stroke, view: Rect, batch: &mut Batch) {
    let Some(Dashes { dash, gap }) = stroke.dashes else {
        let mut corners: Vec<_> = points.iter().copied().map(position).collect();
        corners.dedup();
        let line = if is_ring { Shape::closed_line } else { Shape::line };
        return batch.add(line(corners, pen(stroke)));
    };
    // A picture's dashes have round ends, which add to their length.
    let (period, length) = (dash + gap, (dash + stroke.width).min(dash + 0.7 * gap));
    let (mut passed, ink) = (0.0, color(stroke.color));
    for (&from, &to) in points.iter().zip(points[1..].iter().chain(points.first().filter(|_| is_ring))) {
        let (heading, span) = (to - from).normalize_and_length();
        let across = heading.perp() * stroke.width / 2.0;
        // Zoomed in, a line may run on for thousands of dashes outside the view.
        let (nearest, reach) =
            ((view.min.midpoint(view.max) - from).dot(heading), view.size().length() / 2.0);
        let (first, last) = ((nearest - reach).max(0.0), (nearest + reach).min(span));
        let mut start = first - (passed + first) % period;
        while start < last {
            let ends = [start.max(0.0), (start + length).min(span)];
            if ends[0] < ends[1] {
                let ([near, far], first) =
                    (ends.map(|it| from + heading * it), batch.mesh.vertices.len() as u32);
                for corner in [near - across, near + across, far + across, far - across] {
                    batch.mesh.colored_vertex(position(corner), ink);
                }
                batch.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            }
            start += period;
        }
        passed += span;
    }
}
