//! The line at the top of a page.

use skulker::geometry::Point;

use crate::style::palette::{INK, MUTED};
use crate::{Shape, Text, Weight};

/// The blank edge of the page.
pub const PADDING: f64 = 20.0;
pub const HEADING_LINE: f64 = 27.0;

/// The words at the top of a picture.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    /// What the picture shows, in bold.
    pub title: String,
    /// Small print after the title. May be empty.
    pub note: String,
}

impl Heading {
    /// A heading from any kind of string.
    pub fn new(title: impl Into<String>, note: impl Into<String>) -> Self {
        Self { title: title.into(), note: note.into() }
    }

    pub(crate) fn shapes(&self) -> Vec<Shape> {
        let title =
            Text::new(&self.title, 16.0, Weight::Bold, INK).starting_at(Point::new(PADDING, HEADING_LINE));
        let note = Text::new(&self.note, 13.0, Weight::Regular, MUTED)
            .starting_at(Point::new(title.rect().max.x + 14.0, HEADING_LINE + 1.0));
        [title, note].into_iter().filter(|text| !text.words.is_empty()).map(Shape::Text).collect()
    }
}
