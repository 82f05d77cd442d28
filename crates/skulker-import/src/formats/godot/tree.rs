//! A scene as the game would build it, with every instance unfolded and every override in place.

use std::collections::BTreeMap;
use std::rc::Rc;

use kurbo::Affine;
use skulker::geometry::{Point, direction};

use super::project::{Document, Entry, Project};
use super::syntax::Value;
use crate::error::{ImportError, Result};
use crate::limits;
use crate::sketch::admit_nodes;

/// The classes that descend from `Node2D` without saying so in their names.
const OTHER_2D: [&str; 6] =
    ["TileMap", "TileMapLayer", "CanvasGroup", "CanvasModulate", "BackBufferCopy", "ParallaxLayer"];

/// An entry counts as at least this long, which bounds their number too.
const LEAST_ENTRY: usize = 200;

/// The root is node 0, and parents come before their children.
#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<SceneNode>,
    /// The nodes that a `%` in a path can name, by their owner and name.
    unique: BTreeMap<(usize, String), usize>,
    /// The text that has been unfolded so far.
    bytes: usize,
}

#[derive(Default)]
pub struct SceneNode {
    pub name: String,
    pub class: String,
    pub parent: Option<usize>,
    /// The root of the scene that it was made in.
    pub owner: usize,
    /// The files of the scenes that it is an instance of, outermost first.
    pub scenes: Vec<String>,
    /// What each scene says about it. Later ones override earlier ones.
    pub entries: Vec<Entry>,
    children: BTreeMap<String, usize>,
    depth: usize,
}

impl Tree {
    pub fn unfold(scene: &Rc<Document>, project: &mut Project) -> Result<Self> {
        let mut tree = Self { nodes: vec![SceneNode::default()], ..Self::default() };
        tree.fill(0, scene, project, &mut Vec::new())?;
        Ok(tree)
    }

    /// Makes `root` an instance of a scene. `open` holds the scenes that are being unfolded round it.
    fn fill(
        &mut self,
        root: usize,
        scene: &Rc<Document>,
        project: &mut Project,
        open: &mut Vec<Rc<Document>>,
    ) -> Result<()> {
        if let Some(first) = open.iter().position(|outer| Rc::ptr_eq(outer, scene)) {
            let names: Vec<_> = open[first..].iter().chain([scene]).map(|it| file_name(it)).collect();
            let cause = format!("the scenes instance each other in a cycle: {}", names.join(" -> "));
            return Err(ImportError::new(cause, "remove one of the instances"));
        }
        if open.len() > limits::DEPTH {
            return Err(ImportError::past_limit("scenes nest deeper", limits::DEPTH));
        }
        open.push(scene.clone());
        for &index in &scene.nodes {
            let (section, entry) = (&scene.sections[index], Entry { document: scene.clone(), index });
            self.bytes += section.bytes.max(LEAST_ENTRY);
            ImportError::admit_unfolded(self.bytes)?;
            let id = self.node_for(&entry, root)?;
            if let Some(declaration) =
                section.heading.get("instance").map(|it| entry.declaration(it)).transpose()?.flatten()
            {
                let inner = project.external(&declaration, "scene")?;
                self.nodes[id].scenes.push(file_name(&inner));
                self.fill(id, &inner, project, open)?;
            }
            if let Some(class) = entry.heading("type") {
                self.nodes[id].class = class.to_owned();
            }
            if let Some(is_unique) = entry.get("unique_name_in_owner").and_then(Value::flag) {
                let key = (self.nodes[id].owner, self.nodes[id].name.clone());
                if is_unique {
                    self.unique.entry(key).or_insert(id);
                } else if self.unique.get(&key) == Some(&id) {
                    self.unique.remove(&key);
                }
            }
            self.nodes[id].entries.push(entry);
        }
        open.pop();
        Ok(())
    }

    /// The node that an entry is about: a new one, or one of an instance's that it overrides.
    fn node_for(&mut self, entry: &Entry, root: usize) -> Result<usize> {
        let name = entry.heading("name").unwrap_or_default().to_owned();
        let Some(path) = entry.heading("parent") else {
            if entry.index != entry.document.nodes[0] {
                return Err(ImportError::damaged("the scene has two roots").within(&entry.document.path));
            }
            return Ok(root);
        };
        let parent = self.find(root, path).ok_or_else(|| {
            let cause = format!("the node \"{name}\" is under \"{path}\", which is not there");
            ImportError::new(cause, "open the scene in Godot, and save it again").within(&entry.document.path)
        })?;
        if let Some(&known) = self.nodes[parent].children.get(&name) {
            if entry.section().heading.contains_key("instance") {
                return Err(ImportError::damaged(format!("two nodes are called \"{name}\""))
                    .within(&entry.document.path));
            }
            return Ok(known);
        }
        let (id, depth) = (self.nodes.len(), self.nodes[parent].depth + 1);
        admit_nodes(id + 1)?;
        if depth > limits::DEPTH {
            return Err(ImportError::past_limit("nodes nest deeper", limits::DEPTH));
        }
        self.nodes[parent].children.insert(name.clone(), id);
        self.nodes.push(SceneNode { name, parent: Some(parent), owner: root, depth, ..SceneNode::default() });
        Ok(id)
    }

    /// Follows a node path.
    pub fn find(&self, from: usize, path: &str) -> Option<usize> {
        path.split('/').try_fold(from, |at, step| match (step, step.strip_prefix('%')) {
            (".", _) => Some(at),
            ("..", _) => self.nodes[at].parent,
            (_, None) => self.nodes[at].children.get(step).copied(),
            (_, Some(unique)) => [at, self.nodes[at].owner]
                .into_iter()
                .find_map(|owner| self.unique.get(&(owner, unique.to_owned())).copied()),
        })
    }
}

fn file_name(document: &Document) -> String {
    document.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl SceneNode {
    /// A property, and the entry that has the last word on it.
    pub fn lookup(&self, key: &str) -> Option<(&Entry, &Value)> {
        self.entries.iter().rev().find_map(|entry| Some((entry, entry.get(key)?)))
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.lookup(key).map(|(_, value)| value)
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key)?.number()
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key)?.flag()
    }

    pub fn points(&self, key: &str) -> Vec<Point> {
        self.get(key).map(Value::points).unwrap_or_default()
    }

    pub fn point(&self, key: &str) -> Option<Point> {
        self.points(key).first().copied()
    }

    /// From its own coordinates to its parent's. None if it has no place, which also cuts its children loose.
    pub fn transform(&self) -> Option<Affine> {
        let is_2d = self.class.ends_with("2D") || OTHER_2D.contains(&self.class.as_str());
        let is_control =
            ["layout_mode", "offset_left", "offset_right"].iter().any(|key| self.get(key).is_some());
        if !is_2d && !is_control {
            return None;
        }
        let number = |key| self.number(key).unwrap_or(0.0);
        let position =
            self.point("position").unwrap_or(Point::new(number("offset_left"), number("offset_top")));
        let (scale, pivot) =
            (self.point("scale").unwrap_or(Point::ONE), self.point("pivot_offset").unwrap_or_default());
        let x = direction(number("rotation")) * scale.x;
        let y = direction(number("rotation") + number("skew")).perp() * scale.y;
        let origin = position + pivot - x * pivot.x - y * pivot.y;
        Some(Affine::new([x.x, x.y, y.x, y.y, origin.x, origin.y]))
    }
}
