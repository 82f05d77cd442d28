//! The colours of a heat map, and the key to them.

use skulker::geometry::{Point, Rect};

use crate::layout::Ticks;
use crate::style::palette::{HEAT, HEAT_PEAK, INK, MUTED};
use crate::{Color, Shape, Stroke, Text, Weight};

/// The room that the key takes.
pub const KEY_HEIGHT: f64 = 40.0;
const SWATCH: Point = Point::new(30.0, 14.0);

/// Ten equal bands from pale yellow to blue. They darken steadily, so they read without colour.
#[derive(Clone, Debug)]
pub struct HeatScale {
    /// What the values are, for the key.
    pub label: String,
    /// The palest value. Lower ones look the same.
    pub least: f64,
    /// The darkest value. Higher ones look the same.
    pub most: f64,
    /// If given, values of `most` and above get a colour of their own under this name.
    pub peak: Option<String>,
}

impl HeatScale {
    /// A scale with no peak.
    pub fn new(label: impl Into<String>, least: f64, most: f64) -> Self {
        Self { label: label.into(), least, most, peak: None }
    }

    pub(super) fn colors(&self) -> impl Iterator<Item = Color> {
        HEAT.into_iter().chain([HEAT_PEAK])
    }

    pub(super) fn band(&self, value: f64) -> Option<u8> {
        let bands = HEAT.len() as u8;
        let last = if self.peak.is_some() && value >= self.most { bands } else { bands - 1 };
        let band = if value >= self.most { last } else { (self.share(value) * f64::from(bands)) as u8 };
        (!value.is_nan()).then_some(band.min(last))
    }

    fn share(&self, value: f64) -> f64 {
        (value - self.least) / (self.most - self.least)
    }

    /// The label, the bands with round numbers under them, and the peak, from a top left corner.
    pub(crate) fn key(&self, corner: Point) -> Vec<Shape> {
        let words = |words: &str, x: f64| {
            Text::new(words, 12.5, Weight::Regular, INK)
                .starting_at(Point::new(x, corner.y + 4.0 + SWATCH.y / 2.0))
        };
        let swatch = |x: f64, color| {
            let min = Point::new(x, corner.y + 4.0);
            Shape::polygon(Rect { min, max: min + SWATCH }.corners(), color, Some(Stroke::new(MUTED, 0.5)))
        };
        let label = words(&self.label, corner.x);
        let (left, width) = (label.rect().max.x.round() + 14.0, SWATCH.x * HEAT.len() as f64);
        let mut shapes = vec![Shape::Text(label)];
        shapes.extend((0..).zip(HEAT).map(|(band, color)| swatch(left + f64::from(band) * SWATCH.x, color)));
        if (self.most - self.least).is_normal() {
            let ticks = Ticks::new((self.most - self.least) / 6.0);
            for value in ticks.between(self.least, self.most) {
                let foot = Point::new(left + self.share(value) * width, corner.y + 4.0 + SWATCH.y);
                shapes.push(Shape::line([foot, foot + Point::Y * 3.0], Stroke::new(MUTED, 1.0)));
                shapes.push(Shape::Text(ticks.number(value).centred_on(foot + Point::Y * 10.0)));
            }
        }
        if let Some(peak) = &self.peak {
            let x = left + width + 24.0;
            shapes.extend([swatch(x, HEAT_PEAK), Shape::Text(words(peak, x + SWATCH.x + 8.0))]);
        }
        shapes
    }
}
