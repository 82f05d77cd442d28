//! A chart's axes, and where its values lie on the picture.

use skulker::geometry::{Point, Rect};

use crate::layout::{PADDING, Ticks};
use crate::style::palette::{INK, MUTED, WALL};
use crate::{Shape, Stroke, Text, Weight};

/// Pixels between ticks, at least: along x, then along y.
const LEAST_SPACING: [f64; 2] = [56.0, 34.0];

/// One axis of a [`Chart`](crate::Chart).
#[derive(Clone, Debug, Default)]
pub struct Axis {
    /// What it measures.
    pub label: String,
    /// Values that it reaches even if the data do not.
    pub span: Option<[f64; 2]>,
    /// If there are any, they stand at 0, 1, 2 and so on, in place of numbers.
    pub names: Vec<String>,
}

impl Axis {
    /// An axis that fits the data.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// Makes it reach at least from `least` to `most`.
    pub fn spanning(self, least: f64, most: f64) -> Self {
        Self { span: Some([least, most]), ..self }
    }

    /// Makes it a row of named places, at 0, 1, 2 and so on.
    pub fn naming(self, names: Vec<String>) -> Self {
        Self { span: Some([-0.5, names.len() as f64 - 0.5]), names, ..self }
    }
}

pub struct Axes<'a> {
    axes: [&'a Axis; 2],
    ticks: [Ticks; 2],
    values: Rect,
    plot: Rect,
}

impl<'a> Axes<'a> {
    /// Axes round `data`. With `to_ticks`, y runs from one tick to another.
    pub fn new(axes: [&'a Axis; 2], data: Rect, to_ticks: bool, plot: Rect) -> Self {
        let mut values = data;
        let ticks = [0, 1].map(|k| {
            let [least, most] = axes[k].span.unwrap_or([f64::INFINITY, f64::NEG_INFINITY]);
            let (mut least, mut most) = (least.min(data.min[k]), most.max(data.max[k]));
            if !(most - least).is_finite() {
                (least, most) = (0.0, 1.0);
            } else if most - least <= 1e-9 * most.abs() {
                let room = if most == 0.0 { 1.0 } else { most.abs() / 2.0 };
                (least, most) = (least - room, most + room);
            }
            let ticks = Ticks::new((most - least) * LEAST_SPACING[k] / plot.size()[k]);
            if to_ticks && k == 1 {
                least = (least / ticks.step + 1e-6).floor() * ticks.step;
                most = (most / ticks.step - 1e-6).ceil() * ticks.step;
            }
            (values.min[k], values.max[k]) = (least, most);
            ticks
        });
        Self { axes, ticks, values, plot }
    }

    pub fn to_picture(&self, value: Point) -> Point {
        let offset = (value - self.values.min) / self.values.size() * self.plot.size();
        Point::new(self.plot.min.x + offset.x, self.plot.max.y - offset.y)
    }

    /// Each tick of axis `k`: its number, and its place on that axis.
    fn ticks(&self, k: usize) -> impl Iterator<Item = (Text, Point)> {
        let numbers = self.ticks[k].between(self.values.min[k], self.values.max[k]);
        let numbers = numbers.filter(move |_| self.axes[k].names.is_empty());
        let numbers = numbers.map(move |value| (value, self.ticks[k].number(value)));
        numbers.chain(self.names(k)).map(move |(value, words)| {
            let mut at = self.values.min;
            at[k] = value;
            (words, self.to_picture(at))
        })
    }

    /// As many of the names on axis `k` as have room, each with its value.
    fn names(&self, k: usize) -> impl Iterator<Item = (f64, Text)> {
        let names = self.axes[k].names.iter().map(|name| Ticks::words(name));
        let room = names.clone().map(|name| name.rect().size()[k]).fold(0.0, f64::max) + 10.0;
        let every = (room * self.values.size()[k] / self.plot.size()[k]).ceil().max(1.0);
        (0..).map(f64::from).zip(names).step_by(every as usize)
    }

    pub fn grid(&self) -> Vec<Shape> {
        // Lines through the middle of a table's cells would only confuse it.
        if self.axes.iter().all(|axis| !axis.names.is_empty()) {
            return Vec::new();
        }
        let upright = self.ticks(0).map(|(_, at)| [at, at.with_y(self.plot.min.y)]);
        let across = self.ticks(1).map(|(_, at)| [at, at.with_x(self.plot.max.x)]);
        upright.chain(across).map(|ends| Shape::line(ends, Stroke::new(WALL.faded(0.1), 1.0))).collect()
    }

    /// The two axes with their numbers and labels.
    pub fn margins(&self) -> Vec<Shape> {
        let Rect { min, max } = self.plot;
        let line = Stroke::new(MUTED, 1.0);
        let mut shapes = vec![Shape::line([min, min.with_y(max.y), max], line)];
        for (k, outward) in [Point::Y, Point::NEG_X].into_iter().enumerate() {
            for (number, at) in self.ticks(k) {
                let centre = at + outward * (9.0 + number.rect().size() / 2.0);
                shapes.extend([
                    Shape::line([at, at + outward * 4.0], line),
                    Shape::Text(number.centred_on(centre)),
                ]);
            }
        }
        let [x, y] = self.axes.map(|axis| Text::new(&axis.label, 12.5, Weight::Regular, INK));
        shapes.push(Shape::Text(x.centred_on(Point::new(self.plot.centre().x, max.y + 36.0))));
        shapes.push(Shape::Text(y.starting_at(Point::new(PADDING, min.y - 20.0))));
        shapes
    }
}
