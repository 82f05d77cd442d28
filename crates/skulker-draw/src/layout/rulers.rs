//! The grid, the coordinates along the map's edges and the scale bar.

use skulker::geometry::{Point, Rect};

use super::Ticks;
use crate::style::areas::RIM_WIDTH;
use crate::style::palette::{INK, PAPER, WALL};
use crate::{Frame, Shape, Stroke, Text, Weight};

/// Pixels between grid lines, at least.
const LEAST_SPACING: f64 = 80.0;

/// From the map's edge to its numbers.
const GAP: f64 = RIM_WIDTH + 6.0;

/// Round coordinates within a level's extent.
pub struct Rulers {
    extent: Rect,
    ticks: Ticks,
}

impl Rulers {
    pub fn new(extent: Rect, scale: f64) -> Self {
        Self { extent, ticks: Ticks::new(LEAST_SPACING / scale) }
    }

    /// The room that the numbers need to the left of the map.
    pub fn left_width(&self) -> f64 {
        (GAP + self.widest(self.ys())).max(self.right_width()).ceil()
    }

    /// The room that the last number under the map may need to its right.
    pub fn right_width(&self) -> f64 {
        (self.widest(self.xs()) / 2.0).max(RIM_WIDTH).ceil()
    }

    pub fn grid(&self, frame: Frame, map: Rect) -> Vec<Shape> {
        let upright = self.columns(frame).map(|(_, x)| [Point::new(x, map.min.y), Point::new(x, map.max.y)]);
        let across = self.rows(frame).map(|(_, y)| [Point::new(map.min.x, y), Point::new(map.max.x, y)]);
        upright.chain(across).map(|ends| Shape::line(ends, Stroke::new(WALL.faded(0.08), 1.0))).collect()
    }

    pub fn numbers(&self, frame: Frame, map: Rect) -> Vec<Shape> {
        let below =
            self.columns(frame).map(|(text, x)| text.centred_on(Point::new(x, map.max.y + GAP + 5.0)));
        let beside = self.rows(frame).map(|(text, y)| {
            let left = map.min.x - GAP - text.width();
            text.starting_at(Point::new(left, y))
        });
        below.chain(beside).map(Shape::Text).collect()
    }

    /// A bar one grid step long, whose right end is at `end`.
    pub fn scale_bar(&self, frame: Frame, end: Point) -> Vec<Shape> {
        let length = self.ticks.step * frame.scale();
        let start = end - Point::X * length;
        let half = |left: Point, color| {
            let rect = Rect { min: left - Point::Y * 2.5, max: left + Point::new(length / 2.0, 2.5) };
            Shape::polygon(rect.corners(), color, Some(Stroke::new(WALL, 1.0)))
        };
        let number = self.ticks.number(self.ticks.step).words;
        let unit = if number == "1" { "unit" } else { "units" };
        let text = Text::new(&format!("{number} {unit}"), 12.0, Weight::Regular, INK);
        let left = start - Point::X * (text.width() + 8.0);
        vec![half(start, WALL), half(start.midpoint(end), PAPER), Shape::Text(text.starting_at(left))]
    }

    /// Each upright grid line's number, and its x on the picture.
    fn columns(&self, frame: Frame) -> impl Iterator<Item = (Text, f64)> {
        self.xs().map(move |x| (self.ticks.number(x), frame.to_picture(self.extent.min.with_x(x)).x))
    }

    fn rows(&self, frame: Frame) -> impl Iterator<Item = (Text, f64)> {
        self.ys().map(move |y| (self.ticks.number(y), frame.to_picture(self.extent.min.with_y(y)).y))
    }

    fn xs(&self) -> impl Iterator<Item = f64> {
        self.ticks.between(self.extent.min.x, self.extent.max.x)
    }

    fn ys(&self) -> impl Iterator<Item = f64> {
        self.ticks.between(self.extent.min.y, self.extent.max.y)
    }

    fn widest(&self, values: impl Iterator<Item = f64>) -> f64 {
        values.map(|value| self.ticks.number(value).width()).fold(0.0, f64::max)
    }
}
