//! Shapes with a timetable.

use serde::Serialize;
use skulker::geometry::Point;

use crate::style::palette::PAPER;
use crate::{Color, Feature, Shape, Text, Weight};

/// From a sprite to the middle of its caption.
const CAPTION_OFFSET: Point = Point::new(0.0, -21.0);

/// Shapes, drawn round the origin and heading along +x, and where they are when. It serializes as its timetable.
#[derive(Clone, Serialize)]
pub struct Sprite {
    #[serde(skip)]
    pub feature: Feature,
    #[serde(skip)]
    pub shapes: Vec<Shape>,
    /// When it is there to see.
    pub shown: Vec<Showing>,
    /// Between keys it moves evenly. With none, its shapes are in place as they are.
    pub keys: Vec<Key>,
    /// Whether it turns to the keys' angles, or stays upright.
    pub turns: bool,
    /// After this long its keys and masks start over.
    pub period: Option<f64>,
    /// From each time on, only what is inside this SVG path shows. See [`super::masks`].
    pub masks: Vec<(f64, String)>,
}

/// A take, and the times from which and until which. An end that is infinite serializes as `null`.
#[derive(Clone, Copy, Serialize)]
pub struct Showing(pub usize, pub f64, pub f64);

/// A time, a pixel's x and y, and an angle in degrees, clockwise on the page.
#[derive(Clone, Copy, Serialize)]
pub struct Key(f64, f32, f32, f32);

impl Key {
    pub fn new(time: f64, pixel: Point, degrees: f64) -> Self {
        let tenths = |value: f64| ((value * 10.0).round() / 10.0) as f32;
        Self(microseconds(time), tenths(pixel.x), tenths(pixel.y), tenths(degrees))
    }
}

/// Rounds a time, which keeps the page small.
pub fn microseconds(time: f64) -> f64 {
    (time * 1e6).round() / 1e6
}

impl Sprite {
    /// Shapes that stay where they are drawn.
    pub fn new(feature: Feature, shapes: impl IntoIterator<Item = Shape>, shown: Vec<Showing>) -> Self {
        let shapes = shapes.into_iter().collect();
        Self { feature, shapes, shown, keys: Vec::new(), turns: false, period: None, masks: Vec::new() }
    }

    pub fn following(self, keys: Vec<Key>) -> Self {
        Self { keys, ..self }
    }
}

/// Words over a sprite at `at`.
pub fn caption(words: &str, at: Point, color: Color) -> Shape {
    let mut text = Text::new(words, 12.5, Weight::Bold, color).centred_on(at + CAPTION_OFFSET);
    text.halo = Some(PAPER);
    Shape::Text(text)
}
