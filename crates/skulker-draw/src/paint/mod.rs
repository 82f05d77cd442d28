//! Painters: each turns a picture's marks into one file format.

mod png;
mod svg;

pub use self::png::DrawError;
pub use self::svg::Painter;
