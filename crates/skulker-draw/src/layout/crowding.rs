//! A coarse map of how busy each part of the page is.

use skulker::geometry::{Point, Rect};

/// The side of a cell, in pixels.
const CELL: f64 = 3.0;

/// What is in a cell, from what matters least to what matters most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    Nothing,
    /// The edge of an area.
    Edge,
    Path,
    /// The line that ties a label to its place.
    Leader,
    /// A symbol or words, which no label may cover.
    Reserved,
}

/// Answers in a time that depends on the size of a label, however much has been drawn.
pub struct Crowding {
    page: Rect,
    columns: usize,
    cells: Vec<Content>,
}

impl Crowding {
    pub fn new(size: Point) -> Self {
        let (columns, rows) = ((size.x / CELL) as usize + 1, (size.y / CELL) as usize + 1);
        let page = Rect { min: Point::ZERO, max: size };
        Self { page, columns, cells: vec![Content::Nothing; columns * rows] }
    }

    pub fn reserve(&mut self, rect: Rect) {
        if self.page.overlaps(rect) {
            for index in self.cells_under(rect) {
                self.cells[index] = Content::Reserved;
            }
        }
    }

    /// Notes a line through `pixels`.
    pub fn trace(&mut self, pixels: &[Point], content: Content) {
        if self.page.size() == Point::ZERO {
            return;
        }
        for pair in pixels.windows(2) {
            for index in self.cells_along(pair[0], pair[1]) {
                self.cells[index] = self.cells[index].max(content);
            }
        }
    }

    /// What it costs, in pixels, to hide the lines under `rect`. `None` if a label may not go there.
    pub fn cost_to_cover(&self, rect: Rect) -> Option<f64> {
        if !self.page.contains(rect.min) || !self.page.contains(rect.max) {
            return None;
        }
        let worth = |index: usize| match self.cells[index] {
            Content::Nothing => Some(0.0),
            Content::Edge => Some(0.15 * CELL),
            Content::Path => Some(2.0 * CELL),
            Content::Leader => Some(4.0 * CELL),
            Content::Reserved => None,
        };
        self.cells_under(rect).map(worth).sum()
    }

    /// About how many pixels of a line would run under symbols and words.
    pub fn buried_length(&self, from: Point, to: Point) -> f64 {
        self.cells_along(from, to).filter(|&index| self.cells[index] == Content::Reserved).count() as f64
            * CELL
    }

    fn cells_under(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let [[left, top], [right, bottom]] =
            [rect.min, rect.max].map(|pixel| column_and_row(pixel.clamp(self.page.min, self.page.max)));
        let columns = self.columns;
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| row * columns + column))
    }

    fn cells_along(&self, from: Point, to: Point) -> impl Iterator<Item = usize> + use<> {
        let (page, columns) = (self.page, self.columns);
        let steps = (from.distance(to) / CELL).ceil().max(1.0);
        (0..=steps as usize)
            .map(move |step| from.lerp(to, step as f64 / steps))
            .filter(move |&pixel| page.contains(pixel))
            .map(column_and_row)
            .map(move |[column, row]| row * columns + column)
    }
}

fn column_and_row(pixel: Point) -> [usize; 2] {
    (pixel / CELL).to_array().map(|index| index as usize)
}
