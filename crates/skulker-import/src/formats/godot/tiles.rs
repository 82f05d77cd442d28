//! Tile map layers, and the collision polygons that their tile sets give each tile.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kurbo::Affine;
use skulker::geometry::{Point, Rect};

use super::project::{Entry, Project};
use super::syntax::Value;
use super::tree::SceneNode;
use crate::Role;
use crate::error::{ImportError, Result};
use crate::sketch::{Figure, Node, NodeId, Physics, Sketch, moved};

/// The flags in a cell's number of an alternative tile. Transposing comes first.
const FLIP_H: u16 = 1 << 12;
const FLIP_V: u16 = 1 << 13;
const TRANSPOSE: u16 = 1 << 14;

/// Six numbers of 16 bits: x, y, and then the tile.
type Cell = [u8; 12];

/// A source, a column and a row in its atlas, and an alternative.
type Tile = [u16; 4];

/// Adds the cells of a `TileMapLayer`, or of each layer of the older `TileMap`, under `parent`.
pub fn add_tiles(node: &SceneNode, parent: NodeId, project: &mut Project, sketch: &mut Sketch) -> Result<()> {
    let set = node.lookup("tile_set").map(|(entry, value)| project.resource(entry, value, "tile set"));
    let set = set.transpose()?.flatten().map(|(set, _)| set);
    let old_layers = node.entries.iter().flat_map(|entry| entry.section().entries.keys());
    let old_layers = old_layers.filter_map(|key| key.strip_suffix("tile_data"));
    for prefix in std::collections::BTreeSet::from_iter(old_layers.chain([""])) {
        let data = node.get(&if prefix.is_empty() {
            "tile_map_data".to_owned()
        } else {
            format!("{prefix}tile_data")
        });
        let bytes =
            data.map_or(Some(Vec::new()), cell_bytes).filter(|bytes| bytes.len() % size_of::<Cell>() == 0);
        let bytes = bytes
            .ok_or_else(|| ImportError::damaged(format!("the cells of \"{}\" cannot be read", node.name)))?;
        let cells: &[Cell] = bytes.as_chunks().0;
        if cells.is_empty() {
            continue;
        }
        sketch.admit_cells(&node.name, cells.len() as u64)?;
        let set = set.as_ref().ok_or_else(|| {
            ImportError::new(
                format!("the layer \"{}\" has cells but no tile set", node.name),
                "give it its tile set",
            )
        })?;
        let is_on = |key: &str| node.flag(&format!("{prefix}{key}")) != Some(false);
        let name = node.get(&format!("{prefix}name")).and_then(Value::text);
        let pose = sketch.nodes[parent].pose;
        let layer = name.map_or(Ok(parent), |name| sketch.add(Node::layer(name, Some(parent))))?;
        Layer {
            name: &node.name,
            id: layer,
            pose,
            set,
            collides: is_on("enabled") && is_on("collision_enabled"),
        }
        .add(cells, project, sketch)?;
    }
    Ok(())
}

/// A `TileMapLayer` puts a version of 0 in front, and Godot 4.3 and later write it all as base64.
fn cell_bytes(data: &Value) -> Option<Vec<u8>> {
    let numbers = || data.items().iter().map(|item| item.number().map(|number| number as i64));
    if matches!(data, Value::Items(name, _) if name == "PackedInt32Array") {
        return Some(
            numbers().collect::<Option<Vec<_>>>()?.iter().flat_map(|&it| (it as u32).to_le_bytes()).collect(),
        );
    }
    let bytes = match data.argument_of("PackedByteArray") {
        Some(text) => STANDARD.decode(text).ok()?,
        None => numbers().map(|number| u8::try_from(number?).ok()).collect::<Option<_>>()?,
    };
    if bytes.is_empty() { Some(bytes) } else { bytes.strip_prefix(&[0, 0]).map(<[u8]>::to_vec) }
}

struct Layer<'a> {
    name: &'a str,
    id: NodeId,
    pose: Affine,
    set: &'a Entry,
    collides: bool,
}

impl Layer<'_> {
    fn add(&self, cells: &[Cell], project: &mut Project, sketch: &mut Sketch) -> Result<()> {
        let shape = self.set.get("tile_shape").and_then(Value::number).unwrap_or(0.0);
        if shape != 0.0 {
            let names = ["isometric", "half-offset square"];
            return Err(ImportError::projection(names.get((shape - 1.0) as usize).unwrap_or(&"hexagonal")));
        }
        let size = self.set.get("tile_size").and_then(|it| it.points().pop()).unwrap_or(Point::splat(16.0));
        sketch.tile.get_or_insert(size.max_element() * self.pose.determinant().abs().sqrt());

        let mut kinds = BTreeMap::<Tile, Vec<Point>>::new();
        let stretch = self.pose.with_translation(kurbo::Vec2::ZERO);
        for cell in cells {
            let [x, y, tile @ ..]: [u16; 6] =
                std::array::from_fn(|at| u16::from_le_bytes([cell[2 * at], cell[2 * at + 1]]));
            kinds
                .entry(tile)
                .or_default()
                .push(moved(stretch, Point::new((x as i16).into(), (y as i16).into()) * size));
        }
        let first = sketch.nodes.len();
        let mut has_physics = false;
        for (tile, offsets) in kinds {
            let offsets: Rc<[Point]> = offsets.into();
            let mut whole = Node::tile(self.id, Rect { min: Point::ZERO, max: size }, offsets.clone());
            whole.figure = whole.figure.map(|figure| figure.transformed(self.pose));
            whole.anchor = Some(moved(self.pose, size / 2.0));
            let colliders = self.colliders(tile, project, sketch)?;
            has_physics |= !colliders.is_empty();
            whole.figure = whole.figure.filter(|_| colliders.is_empty() || !self.collides);
            let parent = Some(sketch.add(whole)?);
            let to_map = self.pose * Affine::translate((size.x / 2.0, size.y / 2.0)) * flips(tile[3]);
            for (bits, corners) in colliders.into_iter().filter(|_| self.collides) {
                sketch.add(Node {
                    parent,
                    figure: Some(Figure::polygon(corners).transformed(to_map)),
                    copies: Some(offsets.clone()),
                    physics: Some(Physics { bits, is_solid: true }),
                    presumed: (bits != 0).then_some(Role::Wall),
                    ..Node::default()
                })?;
            }
        }
        // Where some tiles collide, the rest are meant not to.
        sketch.nodes[first..]
            .iter_mut()
            .for_each(|node| node.is_scenery = has_physics && node.physics.is_none());
        if has_physics && !self.collides {
            sketch.notes.insert(format!("The layer \"{}\" has its collisions turned off.", self.name));
        }
        Ok(())
    }

    /// A tile's polygons round its centre, each with the physics layers that it is on.
    fn colliders(
        &self,
        [source, x, y, alternative]: Tile,
        project: &mut Project,
        sketch: &mut Sketch,
    ) -> Result<Vec<(u32, Vec<Point>)>> {
        let name = self.name;
        let source = self
            .set
            .get(&format!("sources/{source}"))
            .map(|it| project.resource(self.set, it, "tile source"));
        let tile = format!("{x}:{y}/{}", alternative & !(FLIP_H | FLIP_V | TRANSPOSE));
        let atlas = match source.transpose()?.flatten() {
            Some((_, class)) if class == "TileSetScenesCollectionSource" => {
                sketch.notes.insert(format!(
                    "The layer \"{name}\" has scenes as tiles, whose contents were left out."
                ));
                return Ok(Vec::new());
            }
            Some((atlas, _)) if atlas.get(&tile).is_some() => atlas,
            _ => {
                sketch.notes.insert(format!(
                    "The layer \"{name}\" has tiles that its tile set lacks. They do not collide."
                ));
                return Ok(Vec::new());
            }
        };
        let prefix = format!("{tile}/physics_layer_");
        let entries = atlas.section().entries.range(prefix.clone()..);
        let mut colliders = Vec::new();
        for (key, value) in entries.map_while(|(key, value)| Some((key.strip_prefix(&prefix)?, value))) {
            let layer = key.split('/').next().unwrap_or_default();
            if key.ends_with("/points") && !value.items().is_empty() {
                let bits =
                    self.set.get(&format!("physics_layer_{layer}/collision_layer")).and_then(Value::number);
                colliders.push((bits.unwrap_or(1.0) as u32, value.points()));
            } else if key.ends_with("/one_way") && value.flag() == Some(true) {
                sketch.notes.insert(super::ONE_WAY.to_owned());
            }
        }
        Ok(colliders)
    }
}

fn flips(alternative: u16) -> Affine {
    crate::sketch::flip([FLIP_H, FLIP_V, TRANSPOSE].map(|flag| alternative & flag != 0))
}
