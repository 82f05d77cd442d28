//! Hands the `tiled` crate each file that it asks for, checked, and without the parts that are only for show.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::cells::Cells;
use super::element::Element;
use super::json::from_json;
use crate::error::{ImportError, Result};
use crate::files::Files;
use crate::formats::bulk::admit_values;
use crate::formats::{has_ending, parse_json, parse_xml};

/// The crate keeps a file that it has finished, under each spelling of its path. More reads mean a cycle.
const MOST_READS: usize = 16;

const ONLY_FOR_SHOW: [&str; 4] = ["imagelayer", "wangsets", "animation", "editorsettings"];

struct Reader<'a> {
    map: &'a Path,
    files: &'a mut Files,
    reads: BTreeMap<PathBuf, usize>,
    /// How many objects the crate will copy each template into, by the name of its file.
    copies: BTreeMap<OsString, usize>,
    copied_bytes: usize,
}

pub fn load(path: &Path, files: &mut Files) -> Result<tiled::Map> {
    let reader =
        Reader { map: path, files, reads: BTreeMap::new(), copies: BTreeMap::new(), copied_bytes: 0 };
    let mut loader = tiled::Loader::with_reader(reader);
    loader.load_tmx_map(path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { err, .. } => {
            err.downcast().map_or_else(ImportError::damaged, |ours| *ours)
        }
        other => ImportError::damaged(other),
    })
}

impl tiled::ResourceReader for Reader<'_> {
    type Resource = Cursor<String>;
    type Error = ImportError;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource> {
        let is_any = |endings: &[&str]| endings.iter().any(|ending| has_ending(path, ending));
        let is_map = self.reads.is_empty();
        let what = match () {
            () if is_map => "map",
            () if is_any(&["tx", "tj"]) => "template",
            () => "tile set",
        };
        let text = self.files.text(path, what)?;
        let reads = self.reads.entry(path.canonicalize().unwrap_or_else(|_| path.to_owned())).or_default();
        *reads += 1;
        if *reads > MOST_READS {
            let cause =
                format!("the {what} {} refers to itself", path.file_name().unwrap_or_default().display());
            return Err(ImportError::new(
                cause,
                "detach the templates that are used in tile sets or templates",
            ));
        }
        self.copied_bytes +=
            text.len() * path.file_name().and_then(|name| self.copies.get(name)).unwrap_or(&0);
        ImportError::admit_unfolded(self.copied_bytes)?;
        let root = checked(&text, is_any(&["tmj", "tsj", "tj", "json"]), is_map);
        let root = root.map_err(|error| if path == self.map { error } else { error.within(path) })?;
        self.count_copies(&root);
        let mut xml = String::new();
        root.write(&mut xml);
        Ok(Cursor::new(xml))
    }
}

impl Reader<'_> {
    fn count_copies(&mut self, element: &Element) {
        if let Some(name) = element.get("template").and_then(|path| Path::new(path).file_name()) {
            *self.copies.entry(name.to_owned()).or_default() += 1;
        }
        element.children.iter().for_each(|child| self.count_copies(child));
    }
}

fn checked(text: &str, is_json: bool, is_map: bool) -> Result<Element> {
    let mut root = if is_json {
        admit_values(text)?;
        from_json(&parse_json(text)?)
    } else {
        Element::from_xml(parse_xml(text)?.root_element(), 0)?
    };
    if !if is_map { root.tag == "map" } else { ["tileset", "template"].contains(&root.tag.as_str()) } {
        return Err(ImportError::damaged(format!("it holds a <{}>", root.tag)));
    }
    if let Some(projection) = root.get("orientation").filter(|it| *it != "orthogonal") {
        return Err(ImportError::projection(projection));
    }
    // The crate looks tiles up as it goes.
    root.children.sort_by_key(|child| child.tag != "tileset");
    let tile_sets = root.children.iter().filter(|child| child.tag == "tileset");
    let first_tile = tile_sets.filter_map(|set| set.get("firstgid")?.parse().ok()).min().unwrap_or(u32::MAX);
    let is_infinite = root.get("infinite") == Some("1");
    tidy(&mut root, &mut Cells { is_infinite, first_tile, total: 0 })?;
    Ok(root)
}

fn tidy(element: &mut Element, cells: &mut Cells) -> Result<()> {
    let is_tile_set = element.tag == "tileset";
    element.children.retain(|child| match child.tag.as_str() {
        // Only a single tile's picture matters, for its size. Tiled leaves that out if the picture is missing.
        "image" => !is_tile_set && child.get("width").and(child.get("height")).is_some(),
        "property" => !matches!(child.get("type"), Some("color" | "list")),
        tag => !ONLY_FOR_SHOW.contains(&tag),
    });
    element.attributes.retain(|name, _| !name.ends_with("color"));
    match element.tag.as_str() {
        "map" => element.set("version", "1"),
        "tileset" if element.get("source").is_none() => {
            ["tilecount", "columns"].iter().for_each(|key| element.set(key, 1))
        }
        "tileset" => {
            *element =
                Element { attributes: std::mem::take(&mut element.attributes), ..Element::new("tileset") }
        }
        "image" => element.set("source", ""),
        "text" => *element = Element::new("text"),
        "layer" => cells.unpack(element)?,
        "object" => {
            let tile = element.get("gid").and_then(|tile| tile.parse().ok());
            cells.check_tile(tile.unwrap_or(0), element.get("name").unwrap_or("an object"))?;
        }
        _ => {}
    }
    element.children.iter_mut().try_for_each(|child| tidy(child, cells))
}
