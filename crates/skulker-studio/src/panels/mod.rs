//! The panels round the map.

pub mod answer;
mod fields;
pub mod hiding;
pub mod import;
pub mod layers;
pub mod level;
pub mod selection;
pub mod timeline;
pub mod toolbox;
