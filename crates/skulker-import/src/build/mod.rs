//! Turns a sketch into a level.

mod guards;
mod holes;
mod meaning;
mod merge;
mod patrol;
mod player;
mod precision;
mod route;
mod settings;
mod shapes;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use skulker::geometry::{Point, Rect};
use skulker::level::{Changes, GuardFile, Key, Level, LevelError, LevelFile, PatrolStep};

use self::meaning::Meaning;
use self::precision::Precision;
use crate::error::{ErrorKind, ImportError, Result};
use crate::report::list;
use crate::sketch::{NodeId, Sketch};
use crate::{Defaulted, ImportOptions, LeftOut, Mapping, Report, Role, Taken};

/// A file without tiles is taken to be this many across.
const TILES_ACROSS: f64 = 40.0;

/// A sketch on its way to being a level, and the account that is kept of it.
struct Builder<'a> {
    sketch: &'a Sketch,
    mapping: &'a Mapping,
    meanings: Vec<Meaning<'a>>,
    children: Vec<Vec<NodeId>>,
    /// For each name by which a property can pick a line, the first line that has it.
    lines: FxHashMap<&'a str, NodeId>,
    bounds: Rect,
    tile: f64,
    precision: Precision,
    /// For each node, whether it has gone into the level.
    used: Vec<bool>,
    taken: BTreeMap<(Role, String), usize>,
    defaults: BTreeMap<String, f64>,
    /// Remarks, each with the names that it is about.
    remarks: BTreeMap<&'static str, BTreeSet<String>>,
    notes: Vec<String>,
}

pub fn level(sketch: &Sketch, options: &ImportOptions) -> Result<(Level, Report)> {
    let mut builder = Builder::new(sketch, &options.mapping)?;
    let mut file = LevelFile::new(builder.bounds.corners().to_vec());
    file.y_down = true;
    builder.add_shapes(&mut file)?;
    file.guard = builder.guards()?;
    file.player = builder.player(&options.changes)?;
    file.observer = builder.observer()?;
    file.rules = builder.rules()?;
    if builder.taken.is_empty() {
        return Err(nothing_recognised(sketch));
    }
    Changes { start: None, goal: None, ..options.changes.clone() }.apply(&mut file)?;
    let guards = file.guard.clone();
    let level = Level::new(file).map_err(|error| in_editor_terms(error, &guards))?;
    builder.remark_on_blocked_tracks(&level);
    Ok((level, builder.report()))
}

/// The edge of the map, or else the rectangle round its tiles and all that has a shape.
pub fn extent(sketch: &Sketch) -> Rect {
    sketch.bounds.unwrap_or_else(|| extent_of(sketch, |id| sketch.nodes[id].figure.is_some()))
}

fn extent_of(sketch: &Sketch, counts: impl Fn(NodeId) -> bool) -> Rect {
    let nodes = sketch.nodes.iter().enumerate().filter(|&(id, _)| counts(id));
    let corners = nodes.filter_map(|(_, node)| {
        let rect =
            node.figure.as_ref().and_then(|it| it.rect()).or(node.anchor.map(|at| Rect::around([at])))?;
        let offsets = Rect::around(node.offsets().iter().copied());
        Some([rect.min + offsets.min, rect.max + offsets.max])
    });
    let corners: Vec<Point> = corners.flatten().collect();
    Rect::around(if corners.is_empty() { vec![Point::ZERO, Point::ONE] } else { corners })
}

pub fn tile_size(sketch: &Sketch, extent: Rect) -> f64 {
    sketch.tile.unwrap_or_else(|| Precision::digits(extent.longer_side() / TILES_ACROSS, 2))
}

impl<'a> Builder<'a> {
    fn new(sketch: &'a Sketch, mapping: &'a Mapping) -> Result<Self> {
        let meanings = meaning::of_all(sketch, mapping);
        let mut notes = Vec::from_iter(sketch.notes.iter().cloned());
        let mut children = vec![Vec::new(); sketch.nodes.len()];
        for (id, node) in sketch.nodes.iter().enumerate() {
            node.parent.inspect(|&parent| children[parent].push(id));
        }
        let is_tile = |id: NodeId| sketch.nodes[id].copies.is_some();
        let mut bounds = sketch.bounds.unwrap_or_else(|| {
            extent_of(sketch, |id| {
                let node = &sketch.nodes[id];
                let is_route = node.figure.as_ref().is_some_and(|figure| figure.is_route);
                is_tile(id) || is_route || meanings[id].has_place(node)
            })
        });
        let tile = mapping.tile.unwrap_or_else(|| tile_size(sketch, bounds));
        if sketch.bounds.is_none() {
            if !(0..sketch.nodes.len()).any(is_tile) {
                bounds = bounds.grown(tile);
            }
            notes.push("The map has no edge, so its bounds are a rectangle round what is in it.".to_owned());
        }
        let size = bounds.size();
        if !(size.is_finite() && size.min_element() > 0.0 && tile.is_finite() && tile > 0.0) {
            return Err(ImportError::new(
                "the map, or its tile, has no usable size",
                "set its size in the editor",
            ));
        }
        if mapping.tile.or(sketch.tile).is_none() {
            notes.push(format!(
                "The file has no tiles, so a tile is taken to be {tile}. A mapping can set `tile`."
            ));
        }
        let precision = Precision::for_size(bounds.longer_side());
        Ok(Self {
            sketch,
            mapping,
            meanings,
            children,
            lines: route::lines_by_name(sketch),
            bounds: Rect { min: precision.point(bounds.min), max: precision.point(bounds.max) },
            tile,
            precision,
            used: vec![false; sketch.nodes.len()],
            taken: BTreeMap::new(),
            defaults: BTreeMap::new(),
            remarks: BTreeMap::new(),
            notes,
        })
    }

    /// The nodes that each stand for one guard, start or the like, in the order of the file.
    fn actors(&self, role: Role) -> Vec<NodeId> {
        (0..self.meanings.len()).filter(|&id| self.meanings[id].actor() == Some(role)).collect()
    }

    fn take(&mut self, id: NodeId, role: Role) {
        self.used[id] = true;
        let name = self.meanings[id].reason().to_owned();
        *self.taken.entry((role, name)).or_default() += self.sketch.nodes[id].offsets().len();
    }

    fn remark(&mut self, remark: &'static str, name: &str) {
        self.remarks.entry(remark).or_default().insert(name.to_owned());
    }

    fn report(mut self) -> Report {
        let mut left_out = BTreeMap::<_, usize>::new();
        for (id, node) in self.sketch.nodes.iter().enumerate() {
            let is_part = matches!(self.meanings[id], Meaning::Part);
            if !self.used[id] && !is_part && node.figure.is_some() {
                *left_out.entry(self.sketch.heading(id)).or_default() += node.offsets().len();
            }
        }
        self.notes.extend(self.remarks.iter().map(|(remark, names)| format!("{remark}: {}.", list(names))));
        Report {
            taken: self.taken.into_iter().map(|((role, name), count)| Taken { role, name, count }).collect(),
            left_out: left_out.into_iter().map(|(name, count)| LeftOut { name, count }).collect(),
            tile: self.tile,
            defaults: self.defaults.into_iter().map(|(key, value)| Defaulted { key, value }).collect(),
            notes: self.notes,
        }
    }
}

/// The number of a patrol's step means nothing to someone who drew a line, but its place does.
fn in_editor_terms(error: LevelError, guards: &[GuardFile]) -> ImportError {
    if let [_, Key::Index(guard), _, Key::Index(step), ..] = error.path.0[..]
        && let Some(PatrolStep::Go(at)) = guards.get(guard).and_then(|guard| guard.patrol.get(step))
    {
        return ImportError::new(format!("at {},{}: {}", at.x, at.y, error.cause), error.fix);
    }
    error.into()
}

fn nothing_recognised(sketch: &Sketch) -> ImportError {
    let names = sketch.names();
    let found = if sketch.nodes.iter().all(|node| node.figure.is_none()) && names.is_empty() {
        "It holds no walls or other shapes".to_owned()
    } else if names.is_empty() {
        "Nothing in it has a name".to_owned()
    } else {
        format!("Its names are {}", list(names.iter().map(|name| format!("\"{name}\""))))
    };
    ImportError {
        kind: ErrorKind::NothingRecognised,
        cause: format!("nothing in the file was recognised. {found}"),
        fix: "name layers or objects wall, fence, screen, cover, stash, guard, start, goal or observer; or say \
              what your names mean in a mapping, which `skulker import FILE --write-map map.toml` begins"
            .to_owned(),
    }
}

/// A name that a level accepts, with room for a number after it.
fn short_name(name: &str) -> String {
    name.chars().take(skulker::level::limits::NAME_LENGTH - 10).collect()
}
