//! A picture in the making.

use skulker::geometry::{Point, Rect};

use super::crowding::{Content, Crowding};
use super::heading::{HEADING_LINE, Heading, PADDING};
use super::labels::Label;
use super::rulers::Rulers;
use super::{ink, legend};
use crate::heat::{HeatMap, KEY_HEIGHT};
use crate::style::areas::AreaStyle;
use crate::style::lines::LineStyle;
use crate::style::palette::PAPER;
use crate::{Feature, Frame, Mark, Picture, Shape};

const ABOVE_MAP: f64 = 62.0;
const BELOW_MAP: f64 = 34.0;

/// Leaves room for the heading and the scale bar over a tall, thin level.
const LEAST_WIDTH: f64 = 720.0;

/// Collects marks in any order. Labels are placed last, when all that they must avoid is known.
pub struct Sheet {
    pub frame: Frame,
    /// The page down to where the legend begins.
    size: Point,
    map: Rect,
    rulers: Rulers,
    marks: Vec<Mark>,
    labels: Vec<Label>,
    /// The key to a heat map, laid out where the legend begins.
    heat_key: Vec<Shape>,
    /// Features for the legend that have no marks here.
    mentioned: Vec<Feature>,
    crowding: Crowding,
}

impl Sheet {
    /// A page that shows `extent` at `scale` pixels to the unit.
    pub fn new(extent: Rect, scale: f64, y_down: bool) -> Self {
        Self::with_crowding(extent, scale, y_down, |page| page)
    }

    fn with_crowding(extent: Rect, scale: f64, y_down: bool, watched: fn(Point) -> Point) -> Self {
        let rulers = Rulers::new(extent, scale);
        let map_size = (extent.size() * scale).round();
        let (left, right) = (PADDING + rulers.left_width(), PADDING + rulers.right_width());
        let width = (left + map_size.x + right).max(LEAST_WIDTH);
        let min = Point::new((left + width - right - map_size.x) / 2.0, ABOVE_MAP).round();
        let map = Rect { min, max: min + map_size };
        let size = Point::new(width, map.max.y + BELOW_MAP);
        let frame = Frame::new(extent, map.min.midpoint(map.max), scale, y_down);
        Self {
            frame,
            size,
            map,
            rulers,
            marks: Vec::new(),
            labels: Vec::new(),
            heat_key: Vec::new(),
            mentioned: Vec::new(),
            crowding: Crowding::new(watched(size)),
        }
    }

    /// The marks that `draw` makes in a window, which has no margins and no legend.
    pub fn window(extent: Rect, frame: Frame, draw: impl FnOnce(&mut Self)) -> Vec<Mark> {
        // A page with no area, so that no time goes on noting what labels must avoid.
        let mut sheet = Self { frame, ..Self::with_crowding(extent, frame.scale(), false, |_| Point::ZERO) };
        draw(&mut sheet);
        sheet.marks.extend(sheet.labels.into_iter().flat_map(Label::place_above));
        sheet.marks.sort_by_key(|mark| mark.feature);
        sheet.marks
    }

    /// Takes away all that has been drawn of these features.
    pub fn erase(&mut self, features: &[Feature]) {
        self.marks.retain(|mark| !features.contains(&mark.feature));
    }

    /// Adds shapes that labels may cover.
    pub fn add(&mut self, feature: Feature, shapes: impl IntoIterator<Item = Shape>) {
        self.marks.extend(shapes.into_iter().map(|shape| Mark { feature, shape }));
    }

    /// Adds shapes that no label may cover.
    pub fn symbol(&mut self, feature: Feature, shapes: Vec<Shape>) {
        shapes.iter().for_each(|shape| self.crowding.reserve(shape.rect()));
        self.add(feature, shapes);
    }

    /// Adds an area whose rings are in the level's coordinates.
    pub fn area<'a>(&mut self, style: AreaStyle, rings: impl IntoIterator<Item = &'a [Point]>) {
        let rings: Vec<_> = rings
            .into_iter()
            .filter(|ring| ring.len() > 2)
            .map(|ring| self.frame.path_to_picture(ring))
            .collect();
        for ring in &rings {
            self.crowding.trace(ring, Content::Edge);
            self.crowding.trace(&[ring[ring.len() - 1], ring[0]], Content::Edge);
        }
        if !rings.is_empty() {
            self.add(style.feature, [style.shape(rings)]);
        }
    }

    /// Adds a line through points in the level's coordinates.
    pub fn line(&mut self, style: LineStyle, points: &[Point]) {
        if points.iter().any(|&point| point != points[0]) {
            let points = self.frame.path_to_picture(points);
            self.discourage_labels_along(&points);
            self.add(style.feature, style.line(&points));
        }
    }

    /// Adds a line with arrows that show which way it runs.
    pub fn directed_line(&mut self, style: LineStyle, points: &[Point]) {
        self.line(style, points);
        self.add(style.feature, style.arrows(&self.frame.path_to_picture(points)));
    }

    /// Adds a heat map whose area is in the level's coordinates, and its key.
    pub fn heat(&mut self, heat: &HeatMap) {
        let frame = self.frame;
        self.add(Feature::Heat, heat.shapes(|point| frame.to_picture(point)));
        self.heat_key = heat.scale.key(Point::new(PADDING, self.size.y));
    }

    /// Puts a feature in the legend, for marks that will be painted over the finished picture.
    pub fn mention(&mut self, feature: Feature) {
        self.mentioned.push(feature);
    }

    /// Keeps labels off a line on the picture, where they have a choice.
    pub fn discourage_labels_along(&mut self, pixels: &[Point]) {
        self.crowding.trace(pixels, Content::Path);
    }

    /// Asks for a label. Numbered ones, then earlier ones, get the better places.
    pub fn label(&mut self, label: Label) {
        self.labels.push(label);
    }

    /// Places the labels and fills in the margins. `clutter` says, from 0 to 1, how bad a point of the
    /// level is for words.
    pub fn finish(mut self, heading: &Heading, clutter: impl Fn(Point) -> f64) -> Picture {
        self.add(Feature::Grid, self.rulers.grid(self.frame, self.map));
        let mut margin = heading.shapes();
        margin.extend(self.rulers.numbers(self.frame, self.map));
        margin.extend(self.rulers.scale_bar(self.frame, Point::new(self.size.x - PADDING, HEADING_LINE)));
        self.symbol(Feature::Margin, margin);

        let frame = self.frame;
        self.labels.sort_by_key(|label| !label.is_numbered());
        for label in std::mem::take(&mut self.labels) {
            self.marks.extend(label.place(&mut self.crowding, |pixel| clutter(frame.to_level(pixel))));
        }

        let present = self.marks.iter().map(|mark| mark.feature).chain(self.mentioned.drain(..)).collect();
        let top = self.size.y + if self.heat_key.is_empty() { 0.0 } else { KEY_HEIGHT };
        let (key, height) = legend::lay_out(&present, Point::new(PADDING, top), self.size.x - 2.0 * PADDING);
        let heat_key = std::mem::take(&mut self.heat_key);
        self.add(Feature::HeatKey, heat_key);
        let size = self.size.with_y(top + height + PADDING / 2.0);
        let paper = |top| Shape::polygon(Rect { min: Point::Y * top, max: size }.corners(), PAPER, None);
        self.add(Feature::Paper, [paper(0.0)]);
        // Blanks out any path that strays off the map.
        self.add(Feature::Legend, [paper(self.size.y)]);
        self.add(Feature::Legend, key);

        self.marks.sort_by_key(|mark| mark.feature);
        Picture { size, frame, marks: ink::ration(self.marks, size) }
    }
}
