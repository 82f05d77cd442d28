//! A coarse map of how busy each part of the page is.

use skulker::geometry::{Point, Rect};

/// The side of a cell, in pixels.
const CELL: f64 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Free,
    Crossed,
    Reserved,
}

/// Answers in a time that depends on the size of a label, however much has been drawn.
pub struct Crowding {
    page: Rect,
    columns: usize,
    cells: Vec<Cell>,
}

impl Crowding {
    pub fn new(size: Point) -> Self {
        let (columns, rows) = ((size.x / CELL) as usize + 1, (size.y / CELL) as usize + 1);
        Self { page: Rect { min: Point::ZERO, max: size }, columns, cells: vec![Cell::Free; columns * rows] }
    }

    pub fn is_on_page(&self, pixel: Point) -> bool {
        self.page.contains(pixel)
    }

    /// Bars labels from `rect`.
    pub fn reserve(&mut self, rect: Rect) {
        self.raise(rect, Cell::Reserved);
    }

    /// Makes it cost something to cover the line between two pixels.
    pub fn discourage(&mut self, from: Point, to: Point) {
        let steps = (from.distance(to) / CELL).ceil().max(1.0);
        for step in 0..=steps as usize {
            let at = from.lerp(to, step as f64 / steps);
            self.raise(Rect { min: at, max: at }, Cell::Crossed);
        }
    }

    /// About how many pixels of line `rect` would hide, or `None` if a label may not go there.
    pub fn hidden_length(&self, rect: Rect) -> Option<f64> {
        if !self.is_on_page(rect.min) || !self.is_on_page(rect.max) {
            return None;
        }
        self.cells_under(rect).try_fold(0.0, |length, index| match self.cells[index] {
            Cell::Free => Some(length),
            Cell::Crossed => Some(length + CELL),
            Cell::Reserved => None,
        })
    }

    fn raise(&mut self, rect: Rect, to: Cell) {
        if self.page.overlaps(rect) {
            for index in self.cells_under(rect) {
                self.cells[index] = self.cells[index].max(to);
            }
        }
    }

    fn cells_under(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let cell = |pixel: Point| {
            (pixel.clamp(self.page.min, self.page.max) / CELL).to_array().map(|index| index as usize)
        };
        let ([left, top], [right, bottom], columns) = (cell(rect.min), cell(rect.max), self.columns);
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| row * columns + column))
    }
}
