//! LDtk projects. Only the few fields that bear on a level are read, so that newer versions pass.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{self, Path};

use serde::Deserialize;
use serde_json::Value;
use skulker::geometry::{Point, Rect};
use skulker::level::suggestion;

use super::{has_ending, parse_json};
use crate::error::{ImportError, Result};
use crate::files::{Files, beside};
use crate::report::list;
use crate::sketch::{Figure, Node, NodeId, Properties, Property, Sketch};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Project {
    defs: Definitions,
    default_grid_size: f64,
    levels: Vec<Level>,
    #[serde(default)]
    worlds: Vec<World>,
}

#[derive(Deserialize)]
struct World {
    identifier: String,
    levels: Vec<Level>,
}

#[derive(Deserialize)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition {
    uid: i64,
    int_grid_values: Vec<GridValue>,
}

#[derive(Deserialize)]
struct GridValue {
    value: u32,
    identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    identifier: String,
    px_wid: f64,
    px_hei: f64,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
    #[serde(default)]
    field_instances: Vec<Field>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__cWid")]
    columns: usize,
    #[serde(rename = "__cHei")]
    rows: usize,
    #[serde(rename = "__gridSize")]
    cell: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    y: f64,
    layer_def_uid: i64,
    int_grid_csv: Vec<u32>,
    grid_tiles: Vec<Tile>,
    auto_layer_tiles: Vec<Tile>,
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
struct Tile {
    px: [f64; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entity {
    #[serde(rename = "__identifier")]
    class: String,
    #[serde(rename = "__tags", default)]
    tags: Vec<String>,
    #[serde(rename = "__pivot")]
    pivot: [f64; 2],
    px: [f64; 2],
    width: f64,
    height: f64,
    field_instances: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value")]
    value: Value,
}

impl Project {
    fn read(path: &Path, files: &mut Files) -> Result<Self> {
        let mut project: Self = parse_json(&files.text(path, "LDtk project")?)?;
        for world in project.worlds.drain(..) {
            let in_world = |level: Level| Level {
                identifier: format!("{}/{}", world.identifier, level.identifier),
                ..level
            };
            project.levels.extend(world.levels.into_iter().map(in_world));
        }
        Ok(project)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.levels.iter().map(|level| level.identifier.as_str())
    }
}

pub fn level_names(path: &Path) -> Result<Vec<String>> {
    Ok(Project::read(path, &mut Files::default())?.names().map(str::to_owned).collect())
}

pub fn read(path: &Path, wanted: Option<&str>, files: &mut Files) -> Result<Sketch> {
    if has_ending(path, "ldtkl") {
        let level = parse_json(&files.text(path, "level")?)?;
        // LDtk keeps these in a folder that is named after their project, which has the names of the values.
        let whole_path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let mut project = whole_path.parent().map_or(OsStr::new(""), Path::as_os_str).to_owned();
        project.push(".ldtk");
        return sketch(&Project::read(project.as_ref(), files)?, &level);
    }
    let project = Project::read(path, files)?;
    let is_wanted = |level: &&Level| wanted.is_none_or(|name| name.eq_ignore_ascii_case(&level.identifier));
    let level = project.levels.iter().find(is_wanted).ok_or_else(|| {
        let name = wanted.unwrap_or_default();
        let fix = suggestion(name, project.names()).unwrap_or_else(|| "add a level".to_owned());
        ImportError::new(format!("the project has no level \"{name}\""), fix)
    })?;
    let mut sketch = match (&level.layer_instances, &level.external_rel_path) {
        (None, Some(relative)) => {
            let path = beside(path, relative);
            let level = parse_json(&files.text(&path, "level file")?).map_err(|error| error.within(&path))?;
            sketch(&project, &level)?
        }
        _ => sketch(&project, level)?,
    };
    if wanted.is_none() && project.levels.len() > 1 {
        let (first, others) = (&level.identifier, list(project.names().skip(1)));
        sketch
            .notes
            .insert(format!("Only the first level, {first}, was taken. --level picks another: {others}."));
    }
    Ok(sketch)
}

fn sketch(project: &Project, level: &Level) -> Result<Sketch> {
    let layers = level.layer_instances.as_deref().unwrap_or_default();
    let grid = layers.iter().find(|layer| !layer.int_grid_csv.is_empty());
    let tile = grid.map_or(project.default_grid_size, |layer| layer.cell);
    let mut sketch = Sketch::of_size(Point::new(level.px_wid, level.px_hei), tile);
    sketch.properties = properties(&level.field_instances, |cell| cell);
    let definitions = project.defs.layers.iter();
    let values = definitions.flat_map(|layer| layer.int_grid_values.iter().map(|it| (layer.uid, it)));
    let value_names: BTreeMap<_, _> =
        values.filter_map(|(layer, it)| Some(((layer, it.value), it.identifier.as_ref()?))).collect();
    for layer in layers {
        let parent = sketch.add(Node::layer(&layer.name, None))?;
        let origin = Point::new(layer.x, layer.y);
        let cell = Rect { min: origin, max: origin + layer.cell };
        for (value, cells) in grid_cells(layer, &mut sketch)? {
            let name = value_names.get(&(layer.layer_def_uid, value)).map(|&name| name.clone());
            let classes = name.into_iter().chain([format!("{}:{value}", layer.name)]).collect();
            sketch.add(Node { classes, ..Node::tile(parent, cell, cells.into()) })?;
        }
        // On an IntGrid layer, tiles only decorate the values.
        let tiles = layer.grid_tiles.iter().chain(&layer.auto_layer_tiles).map(|tile| Point::from(tile.px));
        if layer.int_grid_csv.is_empty() && tiles.clone().next().is_some() {
            sketch.add(Node::tile(parent, cell, tiles.collect()))?;
        }
        for entity in &layer.entity_instances {
            sketch.add(entity_node(entity, parent, cell))?;
        }
    }
    Ok(sketch)
}

/// The offsets of the cells that hold each value.
fn grid_cells(layer: &Layer, sketch: &mut Sketch) -> Result<BTreeMap<u32, Vec<Point>>> {
    let mut cells = BTreeMap::<_, Vec<_>>::new();
    let count = layer.int_grid_csv.len();
    sketch.admit_cells(&layer.name, count as u64)?;
    if count != 0 && Some(count) != layer.columns.checked_mul(layer.rows) {
        let Layer { name, columns, rows, .. } = layer;
        return Err(ImportError::damaged(format!(
            "the layer \"{name}\" is {columns} by {rows}, but has {count} cells"
        )));
    }
    for (index, &value) in layer.int_grid_csv.iter().enumerate().filter(|&(_, &value)| value != 0) {
        let place = Point::new((index % layer.columns) as f64, (index / layer.columns) as f64);
        cells.entry(value).or_default().push(place * layer.cell);
    }
    Ok(cells)
}

fn entity_node(entity: &Entity, layer: NodeId, first_cell: Rect) -> Node {
    let size = Point::new(entity.width, entity.height);
    let min = first_cell.min + Point::from(entity.px) - Point::from(entity.pivot) * size;
    let mut properties =
        properties(&entity.field_instances, |cell| first_cell.min + (cell + 0.5) * first_cell.size());
    let name =
        properties.iter().find(|(key, _)| key.eq_ignore_ascii_case("name")).map(|(key, _)| key.clone());
    Node {
        parent: Some(layer),
        name: if let Some(Property::Text(name)) = name.and_then(|key| properties.remove(&key)) {
            name
        } else {
            String::new()
        },
        classes: [&entity.class].into_iter().chain(&entity.tags).cloned().collect(),
        properties,
        anchor: Some(min + size / 2.0),
        figure: Some(Figure::polygon(Rect { min, max: min + size }.corners())),
        ..Node::default()
    }
}

/// `place` gives the position of a cell that a point field names.
fn properties(fields: &[Field], place: impl Fn(Point) -> Point) -> Properties {
    let point = |value: &Value| Some(place(Point::new(value["cx"].as_f64()?, value["cy"].as_f64()?)));
    let property = |value: &Value| match value {
        Value::Null => None,
        Value::Bool(flag) => Some(Property::Flag(*flag)),
        Value::Number(number) => number.as_f64().map(Property::Number),
        Value::String(text) => (!text.is_empty()).then(|| Property::Text(text.clone())),
        Value::Array(list) => list.iter().map(point).collect::<Option<_>>().map(Property::Points),
        Value::Object(_) => {
            Some(point(value).map_or(Property::Link(None), |point| Property::Points(vec![point])))
        }
    };
    fields.iter().filter_map(|field| Some((field.name.clone(), property(&field.value)?))).collect()
}
