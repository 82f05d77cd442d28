//! The formats. Each is read into a sketch, and knows nothing of what names mean.

mod bulk;
mod godot;
mod ldtk;
mod moving_ai;
mod svg;
mod tiled;
mod uvtt;

use std::path::Path;

use crate::error::{ImportError, Result};
use crate::files::Files;
use crate::sketch::Sketch;

/// A kind of file that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A Tiled map, in XML or JSON.
    Tiled,
    /// An LDtk project, or one of its separate level files.
    Ldtk,
    /// A Godot 4 text scene.
    Godot,
    /// A drawing.
    Svg,
    /// A Universal VTT battle map.
    UniversalVtt,
    /// A Moving AI grid.
    MovingAi,
}

impl Format {
    /// Each file ending that is read, and its format.
    pub const ENDINGS: [(&str, Self); 10] = [
        ("tmx", Self::Tiled),
        ("tmj", Self::Tiled),
        ("ldtk", Self::Ldtk),
        ("ldtkl", Self::Ldtk),
        ("tscn", Self::Godot),
        ("svg", Self::Svg),
        ("dd2vtt", Self::UniversalVtt),
        ("df2vtt", Self::UniversalVtt),
        ("uvtt", Self::UniversalVtt),
        ("map", Self::MovingAi),
    ];

    /// The format that a file's name stands for. None for Skulker's own levels, and for tile sets and the like.
    pub fn of(path: &Path) -> Option<Self> {
        Self::ENDINGS.into_iter().find(|(ending, _)| has_ending(path, ending)).map(|(_, format)| format)
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

pub fn read(path: &Path, level: Option<&str>, files: &mut Files) -> Result<Sketch> {
    let format = Format::of(path).ok_or_else(|| {
        let endings = Format::ENDINGS.map(|(ending, _)| ending).join(", .");
        ImportError::new(
            "this kind of file cannot be imported",
            format!("give a file that ends in .{endings}"),
        )
    })?;
    match format {
        Format::Ldtk => ldtk::read(path, level, files),
        _ if level.is_some() => Err(ImportError::new("the file holds only one level", "leave out --level")),
        Format::Tiled => tiled::read(path, files),
        Format::Godot => godot::read(path, files),
        Format::Svg => svg::read(&files.text(path, "drawing")?),
        Format::UniversalVtt => uvtt::read(&files.text(path, "map")?),
        Format::MovingAi => moving_ai::read(&files.text(path, "map")?),
    }
}

pub fn levels_in(path: &Path) -> Result<Vec<String>> {
    if has_ending(path, "ldtk") { ldtk::level_names(path) } else { Ok(Vec::new()) }
}

fn parse_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(ImportError::damaged)
}

fn parse_xml(text: &str) -> Result<roxmltree::Document<'_>> {
    bulk::admit_xml(text)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(ImportError::damaged)
}
