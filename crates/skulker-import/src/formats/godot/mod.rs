//! Godot 4 scenes. No script is run, so this is each scene as it is saved.

mod figures;
mod project;
mod syntax;
mod tiles;
mod tree;

use std::path::Path;

use kurbo::Affine;
use skulker::geometry::Point;

use self::project::Project;
use self::syntax::Value;
use self::tree::{SceneNode, Tree};
use crate::Role;
use crate::error::Result;
use crate::files::Files;
use crate::sketch::{Kind, Node, Physics, Properties, Property, Sketch, moved};

const ONE_WAY: &str = "One-way collisions were taken as solid from both sides.";

/// Bodies that stay where they are put, and then those that may not.
const STATIC_BODIES: [&str; 2] = ["StaticBody2D", "AnimatableBody2D"];
const MOVING_BODIES: [&str; 2] = ["CharacterBody2D", "RigidBody2D"];

/// How the engine's own properties begin that a guard or a player commonly has.
const BUILT_IN: [&str; 14] = [
    "collision_",
    "rotation",
    "skew",
    "motion_mode",
    "wall_min",
    "safe_margin",
    "y_sort",
    "z_",
    "visible",
    "top_level",
    "unique_name",
    "process_",
    "gizmo_",
    "metadata/_",
];

pub fn read(path: &Path, files: &mut Files) -> Result<Sketch> {
    let mut project = Project::around(path, files);
    let tree = Tree::unfold(&project.document(path, "scene")?, &mut project)?;
    let mut sketch = Sketch::default();
    sketch.physics_names = project.physics_names()?;
    // The nodes keep their numbers, so tiles are added after them all.
    for id in 0..tree.nodes.len() {
        let node = convert(&tree, id, &mut project, &mut sketch)?;
        sketch.add(node)?;
    }
    for (id, node) in tree.nodes.iter().enumerate().filter(|(_, node)| node.class.starts_with("TileMap")) {
        tiles::add_tiles(node, id, &mut project, &mut sketch)?;
    }
    // The root stands for the level, not for a thing in it.
    sketch.properties = std::mem::take(&mut sketch.nodes[0].properties);
    sketch.nodes[0].classes.clear();
    Ok(sketch)
}

fn convert(tree: &Tree, id: usize, project: &mut Project, sketch: &mut Sketch) -> Result<Node> {
    let node = &tree.nodes[id];
    let local = node.transform();
    let above =
        node.parent.filter(|_| node.flag("top_level") != Some(true)).map(|parent| sketch.nodes[parent].pose);
    let pose = local.map_or(Affine::IDENTITY, |local| above.unwrap_or_default() * local);
    let holder = node.parent.map(|parent| &tree.nodes[parent]);
    let is_collider = node.class.starts_with("Collision");
    let is_body = |node: &SceneNode| node.class.ends_with("Body2D");

    let figure = match figures::figure_of(node, project)? {
        Some(Ok(figure)) => Some(figure.transformed(pose)),
        Some(Err(class)) => {
            sketch.notes.insert(format!("Shapes of the class {class} were left out."));
            None
        }
        None => None,
    };
    if node.flag("one_way_collision") == Some(true) {
        sketch.notes.insert(ONE_WAY.to_owned());
    }
    if node.entries.iter().any(|entry| entry.heading("instance_placeholder").is_some()) {
        sketch.notes.insert(format!("\"{}\" is a placeholder, whose scene was left out.", node.name));
    }
    let is_disabled = is_collider && node.flag("disabled") == Some(true);
    let physics = holder.filter(|_| is_collider && !is_disabled).map(|holder| Physics {
        bits: holder.number("collision_layer").unwrap_or(1.0) as u32,
        is_solid: STATIC_BODIES.iter().chain(&MOVING_BODIES).any(|class| *class == holder.class),
    });
    let is_static = holder.is_some_and(|holder| STATIC_BODIES.contains(&holder.class.as_str()));
    let is_unnamed = !node.class.is_empty()
        && node.name.starts_with(&node.class)
        && (is_collider || is_body(node) && node.parent != Some(0));
    Ok(Node {
        parent: node.parent,
        kind: match node.class.as_str() {
            "TileMap" | "TileMapLayer" => Kind::Layer,
            "Node" | "Node2D" if node.scenes.is_empty() => Kind::Group,
            _ => Kind::Thing,
        },
        name: if is_unnamed { String::new() } else { node.name.clone() },
        is_detail: is_collider
            || node.owner != 0 && STATIC_BODIES.contains(&node.class.as_str()) && node.scenes.is_empty(),
        classes: classes(node),
        properties: properties(tree, id),
        anchor: local.map(|_| moved(pose, Point::ZERO)),
        pose,
        is_scenery: is_disabled || !is_collider && holder.is_some_and(is_body),
        figure,
        presumed: physics.filter(|it| is_static && it.bits != 0).map(|_| Role::Wall),
        physics,
        ..Node::default()
    })
}

/// The files of its scenes, and its groups.
fn classes(node: &SceneNode) -> Vec<String> {
    let groups = node.entries.iter().filter_map(|entry| entry.section().heading.get("groups"));
    let groups = groups.flat_map(Value::items).filter_map(Value::text).map(str::to_owned);
    node.scenes.iter().cloned().chain(groups).collect()
}

/// Its exported variables and its metadata.
fn properties(tree: &Tree, id: usize) -> Properties {
    let node = &tree.nodes[id];
    let is_scripted = node.get("script").is_some();
    let mut properties = Properties::new();
    for (key, value) in node.entries.iter().flat_map(|entry| &entry.section().entries) {
        let name = key.strip_prefix("metadata/").or(is_scripted.then_some(key));
        let Some(name) = name.filter(|_| !BUILT_IN.iter().any(|start| key.starts_with(start))) else {
            continue;
        };
        let path = value.argument_of("NodePath").filter(|path| !path.is_empty());
        let property = (value.number().map(Property::Number))
            .or(value.flag().map(Property::Flag))
            .or(value.text().filter(|text| !text.is_empty()).map(|text| Property::Text(text.to_owned())))
            .or(path.map(|path| Property::Link(tree.find(id, path))));
        match property {
            Some(property) => properties.insert(name.to_owned(), property),
            None => properties.remove(name),
        };
    }
    properties
}
