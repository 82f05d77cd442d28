//! The lines that points snap to.

use skulker::geometry::{Point, Rect};
use skulker_draw::{Color, Feature, Frame, Mark, Shape, Stroke};

use crate::paint::point;

/// Lines closer than this many pixels are thinned out.
const LEAST_SPACING: f64 = 12.0;
const STROKE: Stroke = Stroke { color: Color { rgb: 0, opacity: 0.05 }, width: 1.0, dashes: None };

pub fn marks(step: f64, extent: Rect, frame: Frame, view: egui::Rect) -> impl Iterator<Item = Mark> {
    let step = step * (LEAST_SPACING / (step * frame.scale())).log2().ceil().max(0.0).exp2();
    let seen = Rect::around([view.min, view.max].map(|corner| frame.to_level(point(corner))));
    let (min, max) = (seen.min.max(extent.min), seen.max.min(extent.max));
    let lines = move |least: f64, most: f64| {
        ((least / step).ceil() as i64..=(most / step).floor() as i64).map(move |index| index as f64 * step)
    };
    let upright = lines(min.x, max.x).map(move |x| [min.with_x(x), max.with_x(x)]);
    let across = lines(min.y, max.y).map(move |y| [min.with_y(y), max.with_y(y)]);
    upright.chain(across).map(move |ends: [Point; 2]| {
        let points = ends.map(|end| frame.to_picture(end)).to_vec();
        Mark { feature: Feature::Grid, shape: Shape::Line { points, stroke: STROKE } }
    })
}
