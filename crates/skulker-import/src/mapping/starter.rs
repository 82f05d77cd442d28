//! Writes a mapping to start from. As it stands it changes nothing, so all that is in force is the user's choice.

use std::collections::BTreeSet;

use skulker::level::limits::{MAGNITUDE, SMALLEST};

use super::Role;
use super::keys::{PATROL, SECTIONS, Wanted};
use crate::build::{extent, tile_size};
use crate::sketch::{Property, Sketch};

/// The most names of one kind that are listed.
const LISTED: usize = 80;

pub fn starter(sketch: &Sketch) -> String {
    // A file that has no size yet must still give a mapping that can be read.
    let guess = Some(tile_size(sketch, extent(sketch))).filter(|tile| (SMALLEST..=MAGNITUDE).contains(tile));
    let (tile, mark) = guess.map_or((1.0, "# "), |tile| (tile, ""));
    let mut lines = vec![
        "# Says what this project's names mean. Use it with --map.".to_owned(),
        String::new(),
        "# Defaults are scaled by this length.".to_owned(),
        format!("{mark}tile = {tile}"),
        String::new(),
        "# Layers, classes, scenes and objects, in any letter case. Put these where they belong:".to_owned(),
    ];
    lines.extend(comments(sketch.names().into_iter().map(|name| match Role::by_convention(name) {
        Some(role) => format!("{}  (a {} already, by its name)", quoted(name), role.name()),
        None => quoted(name),
    })));
    lines.push("[names]".to_owned());
    lines.extend(Role::ALL.map(|role| format!("{} = []", role.name())));

    let used = sketch.nodes.iter().filter_map(|node| node.physics).fold(0, |bits, it| bits | it.bits);
    if used != 0 {
        lines.push(
            "\n# Physics layers, by number. Once any is listed, the rest are left out. In use:".to_owned(),
        );
        lines.extend(comments((1..=32).filter(|layer| used >> (layer - 1) & 1 == 1).map(|layer| {
            sketch
                .physics_names
                .get(&layer)
                .map_or(layer.to_string(), |name| format!("{layer}  {}", quoted(name)))
        })));
        lines.push("[physics]".to_owned());
        let shapes = Role::ALL.into_iter().filter(|role| role.is_shape());
        lines.extend(shapes.map(|role| format!("{} = []", role.name())));
    }

    lines.push("\n# Our key on the left, and this project's property on the right. It has:".to_owned());
    let properties = sketch.nodes.iter().flat_map(|node| &node.properties);
    let usable = properties.filter(|(_, value)| !matches!(value, Property::Link(None)));
    lines.extend(comments(BTreeSet::from_iter(usable.map(|(name, _)| quoted(name))).into_iter()));
    lines.push(format!("[properties]\n# speed = \"walk_speed\"\n# {PATROL} = \"route\""));

    for section in SECTIONS {
        lines.push(format!("\n[{}]", section.name));
        lines.extend(section.keys.iter().map(|&(key, wanted)| match wanted {
            Wanted::Scaled(tiles) => format!("# {key} = {}", tiles * tile),
            _ => format!("# {key}: {}", wanted.describe()),
        }));
    }
    lines.join("\n") + "\n"
}

/// A TOML string that keeps to one line.
fn quoted(name: &str) -> String {
    serde_json::Value::from(name).to_string().replace('\u{7f}', "\\u007f")
}

fn comments(mut items: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = items.by_ref().take(LISTED).map(|item| format!("#   {item}")).collect();
    match items.count() {
        0 if lines.is_empty() => lines.push("#   (none)".to_owned()),
        0 => {}
        more => lines.push(format!("#   and {more} more")),
    }
    lines
}
