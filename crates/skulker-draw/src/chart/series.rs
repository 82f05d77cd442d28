//! The lines of a chart, and the legend that names them.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use skulker::geometry::{Point, direction};

use super::axes::Axes;
use crate::style::palette::{BODY_INK, GREEN, GUARD, INK, LIGHT_EDGE, PAPER, PLAYER};
use crate::{Color, Shape, Stroke, Text, Weight};

/// A longer series has a marker on only some of its readings.
const MOST_MARKERS: usize = 12;
const SAMPLE_LENGTH: f64 = 40.0;
const ROW_HEIGHT: f64 = 24.0;

/// One line of a [`Chart`](crate::Chart).
#[derive(Clone, Debug)]
pub struct Series {
    /// Its name in the legend. A series without one is left out of the legend.
    pub name: String,
    /// The points that it runs through, in order.
    pub readings: Vec<Reading>,
}

/// A point on a line.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// Its values on the two axes.
    pub at: Point,
    /// The least and greatest y of its error bar.
    pub interval: Option<[f64; 2]>,
}

impl Reading {
    /// A reading with no error bar.
    pub fn new(x: f64, y: f64) -> Self {
        Self { at: Point::new(x, y), interval: None }
    }

    /// Adds an error bar.
    pub fn between(self, low: f64, high: f64) -> Self {
        Self { interval: Some([low, high]), ..self }
    }

    fn is_finite(self) -> bool {
        self.extremes().iter().all(|end| end.is_finite())
    }

    pub(super) fn extremes(self) -> [Point; 3] {
        let [low, high] = self.interval.unwrap_or([self.at.y; 2]);
        [self.at, self.at.with_y(low), self.at.with_y(high)]
    }
}

impl Series {
    pub(super) fn drawable(&self) -> impl Iterator<Item = Reading> {
        self.readings.iter().copied().filter(|reading| reading.is_finite())
    }

    pub(super) fn shapes(&self, index: usize, axes: &Axes) -> Vec<Shape> {
        let look = Look::of(index);
        let points: Vec<Point> = self.drawable().map(|reading| axes.to_picture(reading.at)).collect();
        let mut shapes = Vec::new();
        for reading in self.drawable().filter(|reading| reading.interval.is_some()) {
            let [_, low, high] = reading.extremes().map(|end| axes.to_picture(end));
            let cap = |end: Point| [end - Point::X * 3.5, end + Point::X * 3.5];
            let bar = Stroke::new(look.stroke.color, 1.1);
            shapes.extend([[low, high], cap(low), cap(high)].map(|ends| Shape::line(ends, bar)));
        }
        for stretch in self.readings.split(|reading| !reading.is_finite()).filter(|stretch| stretch.len() > 1)
        {
            let points: Vec<Point> = stretch.iter().map(|reading| axes.to_picture(reading.at)).collect();
            shapes.push(Shape::line(points, look.stroke));
        }
        // Staggered, so that lines which run together do not hide each other's markers.
        let every = if points.len() <= 2 * MOST_MARKERS { 1 } else { points.len() / MOST_MARKERS };
        let marked = points.iter().skip(index % Look::ALL.len() * every / Look::ALL.len()).step_by(every);
        shapes.extend(marked.map(|&at| look.marker(at)));
        shapes
    }
}

/// The names in rows of at most `width`, from a top left corner, and their height.
pub fn legend(series: &[Series], corner: Point, width: f64) -> (Vec<Shape>, f64) {
    let (mut shapes, mut left) = (Vec::new(), corner + Point::Y * ROW_HEIGHT / 2.0);
    for (index, series) in series.iter().enumerate().filter(|(_, series)| !series.name.is_empty()) {
        let (look, name) = (Look::of(index), Text::new(&series.name, 12.5, Weight::Regular, INK));
        let length = SAMPLE_LENGTH + 8.0 + name.width();
        if left.x > corner.x && left.x + length > corner.x + width {
            left = Point::new(corner.x, left.y + ROW_HEIGHT);
        }
        let right = left + Point::X * SAMPLE_LENGTH;
        shapes.extend([Shape::line([left, right], look.stroke), look.marker(left.midpoint(right))]);
        shapes.push(Shape::Text(name.starting_at(right + Point::X * 8.0)));
        left.x += length + 20.0;
    }
    let height = if shapes.is_empty() { 0.0 } else { left.y + ROW_HEIGHT / 2.0 - corner.y };
    (shapes, height)
}

/// What tells one series from another, with or without colour.
#[derive(Clone, Copy)]
struct Look {
    stroke: Stroke,
    /// The marker is a regular polygon, turned so that its first corner is at `turn`.
    corners: u32,
    turn: f64,
    is_hollow: bool,
}

impl Look {
    const ALL: [Self; 6] = [
        Self::new(Self::line(PLAYER), 16, 0.0),
        Self::new(Self::line(GUARD).dashed(7.0, 5.0), 4, FRAC_PI_4),
        Self::new(Self::line(GREEN).dashed(0.1, 4.0), 3, -FRAC_PI_2),
        Self::new(Self::line(BODY_INK).dashed(14.0, 5.0), 4, 0.0),
        Self::new(Self::line(INK).dashed(3.0, 5.0), 3, FRAC_PI_2),
        Self::new(Self::line(LIGHT_EDGE).dashed(7.0, 10.0), 5, -FRAC_PI_2),
    ];

    const fn line(color: Color) -> Stroke {
        Stroke::new(color, 2.0)
    }

    const fn new(stroke: Stroke, corners: u32, turn: f64) -> Self {
        Self { stroke, corners, turn, is_hollow: false }
    }

    /// Twelve series differ; after that the looks repeat.
    fn of(index: usize) -> Self {
        Self { is_hollow: index / Self::ALL.len() % 2 == 1, ..Self::ALL[index % Self::ALL.len()] }
    }

    fn marker(self, at: Point) -> Shape {
        let (color, count) = (self.stroke.color, f64::from(self.corners));
        let corner = |k| at + direction(self.turn + TAU * f64::from(k) / count) * (4.0 + 7.0 / count);
        let (inside, rim) = if self.is_hollow { (PAPER, color) } else { (color, PAPER) };
        Shape::polygon((0..self.corners).map(corner).collect::<Vec<_>>(), inside, Some(Stroke::new(rim, 1.2)))
    }
}
