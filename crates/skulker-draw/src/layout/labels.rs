//! Finds each label a place near what it names.

use std::f64::consts::TAU;

use skulker::geometry::{Point, Rect, direction};

use super::crowding::Crowding;
use crate::style::palette::PAPER;
use crate::style::symbols::{BADGE_RADIUS, badge};
use crate::{Color, Shape, Stroke, Text, Weight};

const FONT_SIZE: f64 = 12.5;

/// Pixels from the thing named to the nearest edge of its label, in the order tried.
const GAPS: [f64; 8] = [10.0, 14.0, 18.0, 28.0, 40.0, 56.0, 78.0, 110.0];
const DIRECTIONS: u32 = 16;

/// A label farther away than this is tied to its place by a line.
const LOOSE_GAP: f64 = 20.0;

/// Costs, in pixels of extra gap that a label would accept to avoid each thing.
const COST_OF_HIDDEN_PIXEL: f64 = 1.0;
const COST_OF_DARK_GROUND: f64 = 45.0;
const COST_OF_SLANT: f64 = 2.0;

/// Words that belong to a point on the picture.
pub struct Label {
    anchor: Point,
    text: Text,
    number: Option<usize>,
}

impl Label {
    pub fn new(anchor: Point, words: &str, weight: Weight, color: Color) -> Self {
        let mut text = Text::new(words, FONT_SIZE, weight, color);
        text.halo = Some(PAPER.faded(0.85));
        Self { anchor, text, number: None }
    }

    /// Puts a badge before the words.
    pub fn numbered(self, number: usize) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Takes the best free place. With none left there are no shapes: overprinted words say nothing.
    pub(super) fn place(self, crowding: &mut Crowding, is_dark: impl Fn(Point) -> bool) -> Vec<Shape> {
        let badge_size = if self.number.is_some() { 2.0 * BADGE_RADIUS } else { 0.0 };
        let indent = 1.2 * badge_size;
        let size = Point::new(indent + self.text.width(), FONT_SIZE.max(badge_size));
        let Some((gap, rect)) = self.best_place(size, crowding, is_dark) else { return Vec::new() };
        crowding.reserve(rect.grown(2.0));

        let mut shapes = Vec::new();
        if gap > LOOSE_GAP {
            let edge = self.anchor.clamp(rect.min - 2.0, rect.max + 2.0);
            let near = self.anchor.move_towards(edge, 8.0);
            crowding.discourage(near, edge);
            shapes.push(Shape::line([near, edge], Stroke::new(self.text.color, 0.9)));
        }
        let left = rect.min + Point::Y * size.y / 2.0;
        shapes
            .extend(self.number.into_iter().flat_map(|number| badge(left + Point::X * BADGE_RADIUS, number)));
        shapes.push(Shape::Text(self.text.starting_at(left + Point::X * indent)));
        shapes
    }

    fn best_place(
        &self,
        size: Point,
        crowding: &Crowding,
        is_dark: impl Fn(Point) -> bool,
    ) -> Option<(f64, Rect)> {
        let (mut best, mut least_cost) = (None, f64::INFINITY);
        for gap in GAPS {
            if gap >= least_cost {
                break;
            }
            for step in 0..DIRECTIONS {
                let away = direction(TAU * f64::from(step) / f64::from(DIRECTIONS));
                // Rests a corner on the circle round the anchor, or the middle of a side along the axes.
                let centre =
                    self.anchor + away * gap + (away * 1.5).clamp(Point::NEG_ONE, Point::ONE) * size / 2.0;
                let rect = Rect { min: centre - size / 2.0, max: centre + size / 2.0 };
                let Some(hidden) = crowding.hidden_length(rect) else { continue };
                let cost = gap
                    + COST_OF_HIDDEN_PIXEL * hidden
                    + COST_OF_DARK_GROUND * share_of(rect, &is_dark).sqrt()
                    + COST_OF_SLANT * away.abs().min_element();
                if cost < least_cost {
                    (best, least_cost) = (Some((gap, rect)), cost);
                }
            }
        }
        best
    }
}

/// The share of `rect` that passes `test`, judged by points along its top and bottom.
fn share_of(rect: Rect, test: impl Fn(Point) -> bool) -> f64 {
    let steps = (rect.size().x / 6.0).ceil().max(1.0) as u32;
    let passed = (0..=steps)
        .map(|step| rect.min.x + rect.size().x * f64::from(step) / f64::from(steps))
        .flat_map(|x| [Point::new(x, rect.min.y), Point::new(x, rect.max.y)])
        .filter(|&point| test(point));
    passed.count() as f64 / f64::from(2 * (steps + 1))
}
