//! Decides what each node means: by the mapping first, then by the convention, then by the format.

use std::borrow::Cow;

use crate::sketch::{Kind, Node, Physics, Sketch};
use crate::{Mapping, Role};

#[derive(Clone)]
pub enum Meaning<'a> {
    None,
    /// Its figure is an area of the level, in each of these roles.
    Shape {
        roles: Vec<Role>,
        reason: Cow<'a, str>,
        is_guess: bool,
    },
    /// It is one guard, start or the like.
    Actor {
        role: Role,
        reason: &'a str,
    },
    /// It belongs to an actor, as a guard's own body does.
    Part,
}

impl Meaning<'_> {
    pub fn actor(&self) -> Option<Role> {
        match self {
            Self::Actor { role, .. } => Some(*role),
            _ => None,
        }
    }

    /// The name that it owes its meaning to.
    pub fn reason(&self) -> &str {
        match self {
            Self::Shape { reason, .. } => reason,
            Self::Actor { reason, .. } => reason,
            Self::None | Self::Part => "",
        }
    }

    /// Whether the node must be within the level's bounds.
    pub fn has_place(&self, node: &Node) -> bool {
        self.actor().is_some() || matches!(self, Self::Shape { .. }) && node.figure.is_some()
    }
}

/// The nearest name, on a node or above it, that has a meaning.
#[derive(Clone, Copy)]
struct Named<'a> {
    role: Role,
    name: &'a str,
    is_mapped: bool,
}

pub fn of_all<'a>(sketch: &'a Sketch, mapping: &Mapping) -> Vec<Meaning<'a>> {
    let mut all: Vec<(Option<Named>, Meaning)> = Vec::with_capacity(sketch.nodes.len());
    for (id, node) in sketch.nodes.iter().enumerate() {
        let (above, parent) = node.parent.map_or((None, &Meaning::None), |it| (all[it].0, &all[it].1));
        let own = own_name(node, mapping);
        let is_part = matches!(parent, Meaning::Actor { .. } | Meaning::Part);
        let rides_a_line = || {
            let actor = sketch.lineage(id).skip(1).find(|&id| all[id].1.actor().is_some());
            actor.and_then(|id| sketch.nodes[id].figure.as_ref()).is_some_and(|figure| figure.is_route)
        };
        let named = match (above, own) {
            // Only the mapping brings back what it ignores.
            (Some(Named { role: Role::Ignore, .. }), Some(Named { is_mapped: false, .. })) => above,
            _ => own.or(above),
        };
        let meaning = match named {
            // A wall or a second guard may hang under a guard, but its sprite called "Guard" is no second one.
            _ if is_part
                && own.is_none_or(|own| above.is_some_and(|it| it.role == own.role) && !rides_a_line()) =>
            {
                Meaning::Part
            }
            Some(Named { role: Role::Ignore, .. }) => Meaning::None,
            Some(Named { role, name, .. }) if !role.is_shape() => {
                let is_many = match node.kind {
                    Kind::Layer => true,
                    Kind::Group => own.is_some() && name.trim_end().ends_with(['s', 'S']),
                    Kind::Thing => false,
                };
                if is_many { Meaning::None } else { Meaning::Actor { role, reason: name } }
            }
            _ => shape(sketch, mapping, node, named).unwrap_or_else(|| match node.presumed {
                Some(role) => {
                    let (reason, is_guess) = (sketch.heading(id).into(), node.physics.is_some());
                    let is_overruled =
                        node.physics.is_some_and(|it| it.bits != 0) && !mapping.physics.is_empty();
                    if is_overruled {
                        Meaning::None
                    } else {
                        Meaning::Shape { roles: vec![role], reason, is_guess }
                    }
                }
                None => Meaning::None,
            }),
        };
        all.push((named, meaning));
    }
    all.into_iter().map(|(_, meaning)| meaning).collect()
}

fn own_name<'a>(node: &'a Node, mapping: &Mapping) -> Option<Named<'a>> {
    let mapped =
        node.handles().find_map(|name| Some(Named { role: mapping.role_of(name)?, name, is_mapped: true }));
    mapped.or_else(|| {
        node.names().find_map(|name| Some(Named { role: Role::by_convention(name)?, name, is_mapped: false }))
    })
}

fn shape<'a>(
    sketch: &Sketch,
    mapping: &Mapping,
    node: &Node,
    named: Option<Named<'a>>,
) -> Option<Meaning<'a>> {
    let named = named.filter(|named| !(node.is_scenery && stops_walking(&named.role)));
    let by_name = |named: Named<'a>| Meaning::Shape {
        roles: vec![named.role],
        reason: named.name.into(),
        is_guess: false,
    };
    let by_physics = |role_of: &dyn Fn(u32) -> Vec<Role>| on_layers(sketch, node.physics?, role_of);
    let mapped_layer = |layer: u32| {
        let by_number =
            mapping.physics.iter().filter(|&(_, mask)| mask >> (layer - 1) & 1 == 1).map(|it| *it.0);
        by_number.chain(sketch.physics_names.get(&layer).and_then(|name| mapping.role_of(name))).collect()
    };
    let conventional_layer = |layer: u32| {
        let name = sketch.physics_names.get(&layer).filter(|_| mapping.physics.is_empty());
        name.and_then(|name| Role::by_convention(name)).into_iter().collect()
    };
    (named.filter(|named| named.is_mapped).map(by_name))
        .or_else(|| by_physics(&mapped_layer))
        .or_else(|| named.map(by_name))
        .or_else(|| by_physics(&conventional_layer))
}

/// What a collision shape is, given what each physics layer means.
fn on_layers(
    sketch: &Sketch,
    physics: Physics,
    roles_of: &dyn Fn(u32) -> Vec<Role>,
) -> Option<Meaning<'static>> {
    let (mut roles, mut first) = (Vec::new(), None);
    for layer in (1..=32).filter(|layer| physics.bits >> (layer - 1) & 1 == 1) {
        let fitting = roles_of(layer).into_iter().filter(|role| role.is_shape());
        roles.extend(fitting.filter(|role| physics.is_solid || !stops_walking(role)));
        first = first.or((!roles.is_empty()).then_some(layer));
    }
    if roles.contains(&Role::Wall) || roles.contains(&Role::Fence) && roles.contains(&Role::Screen) {
        roles.retain(|role| !matches!(role, Role::Fence | Role::Screen));
        roles.push(Role::Wall);
    }
    roles.sort();
    roles.dedup();
    let layer = first?;
    let name = sketch.physics_names.get(&layer).map_or(String::new(), |name| format!(" \"{name}\""));
    Some(Meaning::Shape { roles, reason: format!("physics layer {layer}{name}").into(), is_guess: false })
}

fn stops_walking(role: &Role) -> bool {
    matches!(role, Role::Wall | Role::Fence)
}
