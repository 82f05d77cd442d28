//! Imports small files written for each test, and the examples.

mod examples;
mod godot;
mod grids;
mod ldtk;
mod limits;
mod mapping;
mod patrols;
mod svg;
mod tiled;
mod tiled_faults;

use std::fs;
use std::path::{Path, PathBuf};

use skulker::geometry::{Point, Rect, Region};
use skulker::level::Shape;
use skulker_import::{ImportError, ImportOptions, Imported, Mapping, import};
use tempfile::TempDir;

/// Imports the first of some files, with a mapping that may be empty.
fn try_import(files: &[(&str, &str)], mapping: &str) -> Result<Imported, ImportError> {
    let options = ImportOptions { mapping: Mapping::from_toml(mapping).unwrap(), ..ImportOptions::default() };
    import(&folder_with(files).path().join(files[0].0), &options)
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/import").join(name)
}

/// A Tiled map of 10 by 10 tiles of 10 pixels.
fn tmx(body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="10" height="10" tilewidth="10" tileheight="10">{body}</map>"#
    )
}

fn import_tmx(body: &str, mapping: &str) -> Imported {
    try_import(&[("map.tmx", &tmx(body))], mapping).unwrap()
}

fn area(shapes: &[Shape]) -> f64 {
    Region::from_polygons(shapes).area()
}

/// The rectangle round some shapes is `[left, top, right, bottom]`.
#[track_caller]
fn assert_spans(shapes: &[Shape], wanted: [f64; 4]) {
    let Rect { min, max } = Rect::around(shapes.iter().flat_map(|shape| shape.polygon.iter().copied()));
    let found = [min.x, min.y, max.x, max.y];
    assert!((0..4).all(|side| (found[side] - wanted[side]).abs() < 0.2), "{found:?} is not {wanted:?}");
}

#[track_caller]
fn assert_refused(result: Result<Imported, ImportError>, words: &str) {
    let error = result.err().unwrap_or_else(|| panic!("it was imported, not refused with: {words}"));
    assert!(error.cause.contains(words), "wanted: {words}\ngot: {error}");
}

#[track_caller]
fn assert_says(imported: &Imported, words: &str) {
    let account = imported.report.lines().join("\n");
    assert!(account.contains(words), "wanted: {words}\ngot: {account}");
}

fn at(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(x.into(), y.into())
}
