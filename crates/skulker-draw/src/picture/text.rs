//! Words, and the built-in font that measures them.

use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skulker::geometry::{Point, Rect};

use super::Color;

/// How heavy the letters are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// For most words.
    Regular,
    /// For words that stand out.
    Bold,
}

impl Weight {
    /// The TrueType file that pictures are laid out with: DejaVu Sans Condensed.
    pub fn font(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
        }
    }
}

/// One line of words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// Plain text with no control characters. A painter that writes markup must escape it.
    pub words: String,
    /// The middle of [`Text::rect`].
    pub centre: Point,
    /// The font's size, in pixels.
    pub size: f64,
    /// How heavy the letters are.
    pub weight: Weight,
    /// The letters' colour.
    pub color: Color,
    /// The colour of a rim round the letters, which keeps them legible over the map.
    pub halo: Option<Color>,
}

impl Text {
    /// Text centred on the origin, with what cannot be printed replaced by U+FFFD.
    pub(crate) fn new(words: &str, size: f64, weight: Weight, color: Color) -> Self {
        let words = words.replace(is_unprintable, "\u{fffd}");
        Self { words, centre: Point::ZERO, size, weight, color, halo: None }
    }

    pub(crate) fn centred_on(self, centre: Point) -> Self {
        Self { centre, ..self }
    }

    /// Moves the middle of the left end to `left`.
    pub(crate) fn starting_at(self, left: Point) -> Self {
        Self { centre: left + Point::X * self.width() / 2.0, ..self }
    }

    /// The box that the words fill.
    pub fn rect(&self) -> Rect {
        let half = Point::new(self.width(), self.size) / 2.0;
        Rect { min: self.centre - half, max: self.centre + half }
    }

    /// The y on which the letters stand, which centres capitals and digits in the box.
    pub fn baseline(&self) -> f64 {
        self.centre.y + 0.36 * self.size
    }

    pub(crate) fn width(&self) -> f64 {
        let font = skrifa::FontRef::new(self.weight.font()).expect("the built-in font is valid");
        let (glyphs, metrics) = (font.charmap(), font.glyph_metrics(Size::new(1.0), LocationRef::default()));
        // A browser finds missing letters in another font. Most are East Asian, and square.
        let advance =
            |letter| glyphs.map(letter).and_then(|glyph| metrics.advance_width(glyph)).unwrap_or(1.0);
        self.words.chars().map(|letter| f64::from(advance(letter))).sum::<f64>() * self.size
    }
}

/// Characters that XML forbids, that break the line, or that reverse the words after them.
fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}
