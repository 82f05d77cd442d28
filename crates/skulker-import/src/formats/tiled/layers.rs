//! Makes nodes of a map's layers, tiles and objects.

use std::collections::BTreeMap;
use std::rc::Rc;

use kurbo::Affine;
use rustc_hash::FxHashMap;
use skulker::geometry::{Point, Rect};
use tiled::{ChunkData, Layer, LayerTileData, LayerType, Map, Object, ObjectShape, PropertyValue, TileLayer};

use super::placing::{PlacedTile, object_figure, object_transform, point};
use crate::Role;
use crate::error::Result;
use crate::sketch::{Figure, Node, NodeId, Physics, Properties, Property, Sketch, flip, moved, widened};

struct Reader<'a> {
    map: &'a Map,
    cell: Point,
    sketch: Sketch,
    /// Until all are read, links hold the ids of Tiled's objects, which this turns into nodes.
    objects: FxHashMap<usize, NodeId>,
}

pub fn add_all(map: &Map, cell: Point, sketch: Sketch) -> Result<Sketch> {
    let mut reader = Reader { map, cell, sketch, objects: FxHashMap::default() };
    map.layers().try_for_each(|layer| reader.add_layer(layer, None, Point::ZERO))?;
    let Reader { mut sketch, objects, .. } = reader;
    for property in sketch.nodes.iter_mut().flat_map(|node| node.properties.values_mut()) {
        if let Property::Link(target) = property {
            *target = target.and_then(|id| objects.get(&id).copied());
        }
    }
    sketch.properties = described(Node::default(), "", &map.properties).properties;
    Ok(sketch)
}

impl Reader<'_> {
    fn add_layer(&mut self, layer: Layer, parent: Option<NodeId>, origin: Point) -> Result<()> {
        let origin = origin + point((layer.offset_x, layer.offset_y));
        let id = self.sketch.add(described(
            Node::layer(&layer.name, parent),
            &layer.user_type,
            &layer.properties,
        ))?;
        match layer.layer_type() {
            LayerType::Tiles(tiles) => self.add_tiles(&tiles, id, origin),
            LayerType::Objects(layer) => {
                layer.objects().try_for_each(|object| self.add_object(&object, id, origin))
            }
            LayerType::Group(group) => {
                group.layers().try_for_each(|layer| self.add_layer(layer, Some(id), origin))
            }
            LayerType::Image(_) => Ok(()),
        }
    }

    /// One node for each kind of tile, with all the cells that hold it.
    fn add_tiles(&mut self, layer: &TileLayer, parent: NodeId, origin: Point) -> Result<()> {
        let mut kinds = BTreeMap::<_, Vec<Point>>::new();
        let mut note = |x: i32, y: i32, tile: Option<&LayerTileData>| {
            if let Some(tile) = tile {
                let kind = (tile.tileset_index(), tile.id(), [tile.flip_h, tile.flip_v, tile.flip_d]);
                kinds.entry(kind).or_default().push(Point::new(x.into(), y.into()) * self.cell);
            }
        };
        let grid = |width: u32, height: u32| {
            (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| (x, y)))
        };
        match layer {
            TileLayer::Finite(it) => {
                grid(it.width(), it.height()).for_each(|(x, y)| note(x, y, it.get_tile_data(x, y)))
            }
            TileLayer::Infinite(layer) => {
                for ((column, row), chunk) in BTreeMap::from_iter(layer.chunk_data()) {
                    let (left, top) = (column * ChunkData::WIDTH as i32, row * ChunkData::HEIGHT as i32);
                    for (x, y) in grid(ChunkData::WIDTH, ChunkData::HEIGHT) {
                        note(left + x, top + y, chunk.get_tile_data(x, y));
                    }
                }
            }
        }
        for ((set, id, flips), cells) in kinds {
            let tile = PlacedTile { set: &self.map.tilesets()[set], id, flips };
            let node = Node::tile(parent, Rect { min: origin, max: origin + self.cell }, cells.into());
            let to_map = Affine::translate((origin.x, origin.y)) * tile.in_cell(self.cell);
            self.add_tile(Node { pose: flip(tile.flips), ..node }, tile, to_map)?;
        }
        Ok(())
    }

    fn add_object(&mut self, object: &Object, layer: NodeId, origin: Point) -> Result<()> {
        let pose = Affine::translate((origin.x, origin.y)) * object_transform(object);
        let node = Node { parent: Some(layer), name: object.name.clone(), pose, ..Node::default() };
        let mut node = described(node, &object.user_type, &object.properties);
        self.objects.insert(object.id() as usize, self.sketch.nodes.len());
        let Some(tile) = object.get_tile() else {
            // A point is an outline with no area, which a report can count.
            let figure = object_figure(object).unwrap_or_else(|| Figure::polygon([])).transformed(pose);
            node.anchor = figure.centre().or(Some(moved(pose, Point::ZERO)));
            if matches!(object.shape, ObjectShape::Text { .. }) {
                node = Node { name: node.name, classes: vec!["text".to_owned()], ..Node::default() };
            }
            return self.sketch.add(Node { figure: Some(figure), ..node }).map(drop);
        };
        let tile = PlacedTile {
            set: tile.get_tileset(),
            id: tile.id(),
            flips: [tile.flip_h, tile.flip_v, tile.flip_d],
        };
        let size = match object.shape {
            ObjectShape::Rect { width, height } if width != 0.0 && height != 0.0 => point((width, height)),
            _ => tile.size(),
        };
        let to_map = pose * tile.as_object(size);
        let figure =
            Figure::polygon(Rect { min: Point::ZERO, max: tile.size() }.corners()).transformed(to_map);
        self.add_tile(
            Node { anchor: figure.centre(), figure: Some(figure), pose: pose * flip(tile.flips), ..node },
            tile,
            to_map,
        )
    }

    /// Gives a node its tile's class and properties. The tile's collision shapes, if any, replace its outline.
    fn add_tile(&mut self, mut node: Node, tile: PlacedTile, to_map: Affine) -> Result<()> {
        let Some(data) = tile.set.get_tile(tile.id) else { return self.sketch.add(node).map(drop) };
        node = described(node, &data.user_type, &data.properties);
        let colliders = data.collision.iter().flat_map(|group| group.object_data());
        let colliders: Vec<_> = colliders.filter_map(|it| Some((it, object_figure(it)?))).collect();
        node.figure = node.figure.filter(|_| colliders.is_empty());
        let copies: Option<Rc<[Point]>> = node.copies.clone();
        let parent = Some(self.sketch.add(node)?);
        for (collider, figure) in colliders {
            let figure =
                Figure { is_route: false, ..figure.transformed(to_map * object_transform(collider)) };
            let node = Node {
                parent,
                name: collider.name.clone(),
                is_detail: true,
                anchor: figure.centre(),
                figure: Some(figure),
                copies: copies.clone(),
                physics: Some(Physics { bits: 0, is_solid: true }),
                presumed: Some(Role::Wall),
                ..Node::default()
            };
            self.sketch.add(described(node, &collider.user_type, &collider.properties))?;
        }
        Ok(())
    }
}

/// Adds a class, and the properties that the node lacks. One that is true, or of a class, also names the node.
fn described(mut node: Node, class: &str, properties: &tiled::Properties) -> Node {
    node.classes.extend((!class.is_empty()).then(|| class.to_owned()));
    let properties = BTreeMap::from_iter(properties);
    for (&name, value) in &properties {
        if matches!(value, PropertyValue::BoolValue(true) | PropertyValue::ClassValue { .. }) {
            node.classes.push(name.clone());
        }
    }
    let mut own = Properties::new();
    flatten(&properties, &mut own);
    own.append(&mut node.properties);
    Node { properties: own, ..node }
}

/// The members of a class property count as the object's own, unless it has some of the same name.
fn flatten(properties: &BTreeMap<&String, &PropertyValue>, flat: &mut Properties) {
    for (&name, value) in properties {
        let property = match value {
            PropertyValue::BoolValue(flag) => Property::Flag(*flag),
            PropertyValue::FloatValue(number) => Property::Number(widened(*number)),
            PropertyValue::IntValue(number) => Property::Number((*number).into()),
            PropertyValue::StringValue(text) if !text.is_empty() => Property::Text(text.clone()),
            PropertyValue::ObjectValue(id) if *id != 0 => Property::Link(Some(*id as usize)),
            PropertyValue::ClassValue { properties, .. } => {
                let mut members = Properties::new();
                flatten(&BTreeMap::from_iter(properties), &mut members);
                members.append(flat);
                *flat = members;
                continue;
            }
            _ => continue,
        };
        flat.insert(name.clone(), property);
    }
}
