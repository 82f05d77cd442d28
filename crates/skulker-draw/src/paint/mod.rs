//! Painters: each turns a picture's marks into one file format.

mod png;
mod svg;

pub use png::DrawError;
