//! What every format is read into: a tree of named figures that have no meaning yet.

mod figure;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use kurbo::Affine;
use skulker::geometry::{Point, Rect};

pub use self::figure::{Figure, Ink, flip, moved, rotation, to_kurbo, to_point, widened};
use crate::error::{ImportError, Result};
use crate::{Role, limits};

/// A file's contents, in its own coordinates.
#[derive(Default)]
pub struct Sketch {
    /// Parents come before their children.
    pub nodes: Vec<Node>,
    /// The edge of the map, if it has one.
    pub bounds: Option<Rect>,
    /// The side of a tile, if there are tiles.
    pub tile: Option<f64>,
    /// The properties of the map as a whole.
    pub properties: Properties,
    /// The names of physics layers, by their numbers from 1.
    pub physics_names: BTreeMap<u32, String>,
    pub notes: BTreeSet<String>,
    cells: u64,
    bytes: usize,
}

pub type NodeId = usize;

/// A layer, an object, a kind of tile, or a part of one of them.
#[derive(Clone, Default)]
pub struct Node {
    pub parent: Option<NodeId>,
    pub kind: Kind,
    /// What the designer calls it. If empty, it goes by its class or its parent's name.
    pub name: String,
    /// Whether the level calls it after the thing that it is part of, as it does a door's collision shape.
    pub is_detail: bool,
    /// Other names that it answers to, most telling first.
    pub classes: Vec<String>,
    /// Names that only a mapping would use, such as its colour.
    pub aliases: Vec<String>,
    /// What the editor calls it for want of a name. It answers to this, but is not listed by it.
    pub id: String,
    pub properties: Properties,
    /// Where a guard or a player that it stands for would be.
    pub anchor: Option<Point>,
    /// Its rotation, mirroring and scale.
    pub pose: Affine,
    pub figure: Option<Figure>,
    /// Whether its figure is only for show, so that no name makes it stop the player.
    pub is_scenery: bool,
    /// For a tile, the offset of each cell that holds it.
    pub copies: Option<Rc<[Point]>>,
    pub physics: Option<Physics>,
    /// What the format itself says that it is, should no name say otherwise.
    pub presumed: Option<Role>,
}

/// Whether naming a node `guard` makes one guard of it, or one of each child.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// One thing, whose children are its parts.
    #[default]
    Thing,
    /// Many things.
    Layer,
    /// Many things if its name is a plural, else one.
    Group,
}

/// How a collision shape takes part in a game's physics.
#[derive(Clone, Copy)]
pub struct Physics {
    /// Bit 0 is physics layer 1.
    pub bits: u32,
    /// False for an area that only detects what enters it.
    pub is_solid: bool,
}

pub type Properties = BTreeMap<String, Property>;

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Number(f64),
    Flag(bool),
    Text(String),
    Points(Vec<Point>),
    /// A reference to another node, which may be gone.
    Link(Option<NodeId>),
}

impl Sketch {
    /// A map whose corner is the origin.
    pub fn of_size(size: Point, tile: f64) -> Self {
        Self { bounds: Some(Rect { min: Point::ZERO, max: size }), tile: Some(tile), ..Self::default() }
    }

    pub fn add(&mut self, node: Node) -> Result<NodeId> {
        admit_nodes(self.nodes.len() + 1)?;
        self.bytes += node.bytes();
        ImportError::admit_unfolded(self.bytes)?;
        self.nodes.push(node);
        Ok(self.nodes.len() - 1)
    }

    /// Counts cells that are about to be read.
    pub fn admit_cells(&mut self, layer: &str, cells: u64) -> Result<()> {
        admit_cells(&mut self.cells, layer, cells)
    }

    /// The node and its ancestors, nearest first.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent)
    }

    /// What the level calls a node.
    pub fn label(&self, id: NodeId) -> &str {
        let mut nodes = self.lineage(id).map(|id| &self.nodes[id]).filter(|node| !node.is_detail);
        nodes.find_map(|node| node.names().next()).unwrap_or("unnamed")
    }

    /// What a report files a node under: its layer, and the class of the thing that it is part of.
    pub fn heading(&self, id: NodeId) -> String {
        let nodes = || self.lineage(id).map(|id| &self.nodes[id]);
        let class = nodes().take_while(|node| node.kind == Kind::Thing).find_map(|node| node.classes.first());
        let layer = nodes().find(|node| node.kind == Kind::Layer && !node.name.is_empty());
        match (layer, class) {
            (Some(layer), Some(class)) => format!("{}/{class}", layer.name),
            (Some(layer), None) => layer.name.clone(),
            (None, Some(class)) => class.clone(),
            (None, None) => self.label(id).to_owned(),
        }
    }

    /// The names in the file: those of layers, then classes, then the rest. Of Tree and Tree2 it gives one.
    pub fn names(&self) -> Vec<&str> {
        let layers = self.nodes.iter().filter(|node| node.kind == Kind::Layer).map(|node| &node.name);
        let classes = self.nodes.iter().flat_map(|node| &node.classes);
        let mut stems = BTreeSet::new();
        let own = self.nodes.iter().map(|node| &node.name);
        let own = own.filter(|name| stems.insert(name.trim_end_matches(char::is_numeric)));
        let all = layers.chain(classes).chain(own).chain(self.nodes.iter().flat_map(|node| &node.aliases));
        let mut seen = BTreeSet::new();
        all.map(String::as_str).filter(|name| !name.is_empty() && seen.insert(*name)).collect()
    }
}

pub fn admit_nodes(count: usize) -> Result<()> {
    if count > limits::NODES {
        return Err(ImportError::past_limit("the level has more objects", limits::NODES));
    }
    Ok(())
}

/// Adds to a count of cells, and refuses a layer that takes it past the limit.
pub fn admit_cells(total: &mut u64, layer: &str, cells: u64) -> Result<()> {
    *total = total.saturating_add(cells);
    if *total > limits::CELLS {
        let what = format!("with the layer \"{layer}\" the map has {total} cells, which is more");
        return Err(ImportError::past_limit(&what, limits::CELLS));
    }
    Ok(())
}

impl Node {
    pub fn layer(name: &str, parent: Option<NodeId>) -> Self {
        Self { parent, kind: Kind::Layer, name: name.to_owned(), ..Self::default() }
    }

    /// A kind of tile that fills its cell. `cell` is the one whose offset is zero.
    pub fn tile(parent: NodeId, cell: Rect, copies: Rc<[Point]>) -> Self {
        Self {
            parent: Some(parent),
            anchor: Some(cell.centre()),
            figure: Some(Figure::polygon(cell.corners())),
            copies: Some(copies),
            ..Self::default()
        }
    }

    /// Roughly what it holds. A cell costs no memory for each shape of its tile, but it does cost time.
    fn bytes(&self) -> usize {
        const CELL: usize = 4;
        let value = |property: &Property| match property {
            Property::Text(text) => text.len(),
            Property::Points(points) => size_of_val(&points[..]),
            _ => 0,
        };
        let names = self.handles().chain(self.properties.keys().map(String::as_str));
        names.map(|name| size_of::<String>() + name.len()).sum::<usize>()
            + self.properties.values().map(|it| size_of::<Property>() + value(it)).sum::<usize>()
            + self.figure.iter().flat_map(Figure::paths).map(|it| size_of_val(it.elements())).sum::<usize>()
            + self.figure.as_ref().map_or(0, |_| CELL * self.offsets().len())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.classes).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// Its names, and the lesser ones by which a mapping or a property may pick it.
    pub fn handles(&self) -> impl Iterator<Item = &str> {
        let lesser = std::iter::once(&self.id).chain(&self.aliases);
        self.names().chain(lesser.map(String::as_str).filter(|name| !name.is_empty()))
    }

    /// How far each copy of it is moved.
    pub fn offsets(&self) -> &[Point] {
        self.copies.as_deref().unwrap_or(&[Point::ZERO])
    }
}
