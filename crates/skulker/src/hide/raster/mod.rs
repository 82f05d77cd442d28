//! Square cells over a level, and sets of them as rows of bits.

mod grid;
mod mask;

pub use grid::{Grid, right_angles, viewpoints};
pub use mask::{Brush, Lanes, Mask, WORD, ones, words, words_mut};
