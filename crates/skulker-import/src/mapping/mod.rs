//! Says what a project's own names mean.

pub(crate) mod keys;
mod reading;
mod role;
mod starter;

use std::collections::BTreeMap;

use serde_json::Value;

pub use self::role::Role;
pub(crate) use self::starter::starter;

/// Which layers, classes, scenes, physics layers and properties mean what, and a game's defaults.
///
/// The default mapping is empty, which leaves it all to the convention.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mapping {
    pub(crate) tile: Option<f64>,
    /// The width that lines are given as shapes.
    pub(crate) thickness: Option<f64>,
    /// By the name in lower case.
    names: BTreeMap<String, Role>,
    /// A mask of physics layers for each role.
    pub(crate) physics: BTreeMap<Role, u32>,
    /// The project's names for each of our keys.
    properties: BTreeMap<String, Vec<String>>,
    /// By section and key.
    values: BTreeMap<(&'static str, &'static str), Value>,
}

impl Mapping {
    pub(crate) fn role_of(&self, name: &str) -> Option<Role> {
        self.names.get(&name.trim().to_lowercase()).copied()
    }

    /// The names of the properties that set a key, in order of precedence.
    pub(crate) fn property_names<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.properties.get(key).into_iter().flatten().map(String::as_str).chain([key])
    }

    pub(crate) fn value(&self, section: &'static str, key: &'static str) -> Option<&Value> {
        self.values.get(&(section, key))
    }
}
