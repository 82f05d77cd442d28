//! A picture as a PNG file, by way of its SVG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use crate::{Picture, Weight};

/// Dots to a pixel of the picture, so that it is sharp on a dense screen.
const DENSITY: f64 = 2.0;

/// Dots along the longer side, at most.
const MOST_DOTS: f64 = 3200.0;

/// A picture could not be turned into a PNG file.
#[derive(Debug, thiserror::Error)]
#[error("cannot paint the picture as PNG: {0}")]
pub struct DrawError(String);

impl DrawError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl Picture {
    /// The bytes of a PNG file, at twice the picture's size but no more than 3200 dots a side.
    ///
    /// Words are set in the built-in font, so the result does not depend on the fonts installed.
    /// Letters that it lacks, such as Chinese ones, come out as boxes.
    pub fn to_png(&self) -> Result<Vec<u8>, DrawError> {
        let resolvers = Resolvers { font: &BuiltInFont, ..Resolvers::default() };
        let tree = Tree::from_str(&self.to_svg(), &Options::default(), &resolvers).map_err(DrawError::new)?;
        let density = DENSITY.min(MOST_DOTS / self.size.max_element());
        let [width, height] = (self.size * density).to_array().map(|dots| dots as u32);
        let mut pixmap = Pixmap::new(width, height).ok_or_else(|| DrawError::new("it has no area"))?;
        resvg::render(&tree, Transform::from_scale(density as f32, density as f32), &mut pixmap.as_mut());
        encode(pixmap).map_err(DrawError::new)
    }
}

/// Paper lies under every dot, so there is no alpha to keep.
fn encode(pixmap: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    // Flat colour packs best unfiltered, and gains little from more effort.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let mut dots = pixmap.take();
    let count = dots.len() / 4;
    (0..count).for_each(|dot| dots.copy_within(4 * dot..4 * dot + 3, 3 * dot));
    encoder.write_header()?.write_image_data(&dots[..3 * count])?;
    Ok(file)
}

struct BuiltInFont;

const REGULAR: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);

impl FontResolver for BuiltInFont {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(if font.weight() > 400 { BOLD } else { REGULAR })
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let weight = if key == BOLD { Weight::Bold } else { Weight::Regular };
        Some(FontData::new(weight.font(), 0))
    }
}
