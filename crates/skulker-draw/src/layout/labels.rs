//! Finds each label a place near what it names.

use std::f64::consts::TAU;

use skulker::geometry::{Point, Rect, direction};

use super::crowding::{Content, Crowding};
use crate::style::palette::PAPER;
use crate::style::symbols::{BADGE_RADIUS, badge};
use crate::{Color, Feature, Mark, Shape, Stroke, Text, Weight};

const FONT_SIZE: f64 = 12.5;

/// Pixels from the thing named to the nearest edge of its label, in the order tried.
const GAPS: [f64; 8] = [10.0, 14.0, 19.0, 28.0, 40.0, 56.0, 78.0, 110.0];
const DIRECTIONS: u32 = 16;

/// A label farther away than this is tied to its place by a leader line.
const LOOSE_GAP: f64 = 20.0;

/// From a place up to the middle of a label that keeps above it. This clears the goal's flag.
const HEADROOM: f64 = 28.0;

/// Costs, in the pixels of extra gap that a label would accept to avoid each thing.
const COST_OF_CLUTTER: f64 = 80.0;
const COST_OF_BURIED_PIXEL: f64 = 3.0;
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
        text.halo = Some(PAPER);
        Self { anchor, text, number: None }
    }

    /// Puts a badge before the words.
    pub fn numbered(self, number: usize) -> Self {
        Self { number: Some(number), ..self }
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.number.is_some()
    }

    /// Takes the best free place. With none left there are no marks: overprinted words say nothing.
    pub(super) fn place(self, crowding: &mut Crowding, clutter: impl Fn(Point) -> f64) -> Vec<Mark> {
        let Some(rect) = self.best_place(self.size(), crowding, clutter) else { return Vec::new() };
        crowding.reserve(rect.grown(2.0));

        let mut marks = Vec::new();
        if let Some(end) = self.leader_end(rect) {
            crowding.trace(&[self.anchor, end], Content::Leader);
            let shape = Shape::line([self.anchor, end], Stroke::new(self.text.color, 0.9));
            marks.push(Mark { feature: Feature::Leader, shape });
        }
        marks.extend(self.marks_from(rect.min + Point::Y * rect.size().y / 2.0));
        marks
    }

    /// Keeps to one side whatever is there, so that it holds still from one frame to the next.
    pub(super) fn place_above(self) -> impl Iterator<Item = Mark> {
        // A body's numbered label goes higher, clear of that of the player who carries it.
        let left = self.anchor - Point::new(self.size().x / 2.0, HEADROOM + self.badge_size() / 2.0);
        self.marks_from(left)
    }

    fn badge_size(&self) -> f64 {
        if self.is_numbered() { 2.0 * BADGE_RADIUS } else { 0.0 }
    }

    fn indent(&self) -> f64 {
        1.2 * self.badge_size()
    }

    fn size(&self) -> Point {
        Point::new(self.indent() + self.text.width(), FONT_SIZE.max(self.badge_size()))
    }

    fn marks_from(self, left: Point) -> impl Iterator<Item = Mark> {
        let indent = self.indent();
        let badge =
            self.number.into_iter().flat_map(move |number| badge(left + Point::X * BADGE_RADIUS, number));
        let words = Shape::Text(self.text.starting_at(left + Point::X * indent));
        badge.chain([words]).map(|shape| Mark { feature: Feature::Label, shape })
    }

    fn best_place(&self, size: Point, crowding: &Crowding, clutter: impl Fn(Point) -> f64) -> Option<Rect> {
        let (mut best, mut least_cost) = (None, f64::INFINITY);
        for gap in GAPS {
            if gap >= least_cost {
                break;
            }
            for step in 0..DIRECTIONS {
                let away = direction(TAU * f64::from(step) / f64::from(DIRECTIONS));
                // Rests a corner on the circle round the anchor, or the middle of a side along the axes.
                let lean = (away * 1.5).clamp(Point::NEG_ONE, Point::ONE);
                let centre = self.anchor + away * gap + lean * size / 2.0;
                let rect = Rect { min: centre - size / 2.0, max: centre + size / 2.0 };
                let Some(hidden) = crowding.cost_to_cover(rect) else { continue };
                // A leader always starts under the symbol that it belongs to, which is no fault.
                let buried = |end| crowding.buried_length(self.anchor.move_towards(end, LOOSE_GAP), end);
                let cost = gap
                    + hidden
                    + COST_OF_BURIED_PIXEL * self.leader_end(rect).map_or(0.0, buried)
                    + COST_OF_CLUTTER * mean_over(rect, &clutter).sqrt()
                    + COST_OF_SLANT * away.abs().min_element();
                if cost < least_cost {
                    (best, least_cost) = (Some(rect), cost);
                }
            }
        }
        best
    }

    /// Where a leader meets a label in `rect`, if it needs one.
    fn leader_end(&self, rect: Rect) -> Option<Point> {
        (rect.distance_to(self.anchor) > LOOSE_GAP).then(|| self.anchor.clamp(rect.min - 2.0, rect.max + 2.0))
    }
}

/// Judged by points along the top and the bottom.
fn mean_over(rect: Rect, measure: impl Fn(Point) -> f64) -> f64 {
    let steps = (rect.size().x / 6.0).ceil().max(1.0) as u32;
    let values = (0..=steps)
        .map(|step| rect.min.x + rect.size().x * f64::from(step) / f64::from(steps))
        .flat_map(|x| [Point::new(x, rect.min.y), Point::new(x, rect.max.y)])
        .map(measure);
    values.sum::<f64>() / f64::from(2 * (steps + 1))
}
