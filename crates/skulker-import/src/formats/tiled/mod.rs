//! Tiled maps.
//!
//! The `tiled` crate reads only XML and trusts what it reads. So each file, XML or JSON, is first made into a
//! tree of elements and checked, and the crate is handed the XML of that tree.

mod cells;
mod element;
mod json;
mod layers;
mod loading;
mod placing;

use std::path::Path;

use skulker::geometry::Point;

use crate::error::Result;
use crate::files::Files;
use crate::sketch::Sketch;

pub fn read(path: &Path, files: &mut Files) -> Result<Sketch> {
    let map = loading::load(path, files)?;
    let cell = Point::new(map.tile_width.into(), map.tile_height.into());
    let mut sketch =
        Sketch::of_size(cell * Point::new(map.width.into(), map.height.into()), cell.max_element());
    if map.infinite() {
        sketch.bounds = None;
    }
    layers::add_all(&map, cell, sketch)
}
