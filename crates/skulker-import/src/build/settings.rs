//! Finds the value of each key: in a node's properties, its layer's, the mapping, or the scaled defaults.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::Builder;
use super::precision::Precision;
use crate::error::{ImportError, Result};
use crate::mapping::keys::{Section, Wanted};
use crate::sketch::{NodeId, Properties, Property};

/// The keys of one table of a level, and those that steer its import.
pub struct Settings(Map<String, Value>);

impl Settings {
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.0.insert(key.to_owned(), value.into());
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.0.get(key)?.as_f64()
    }

    /// Removes a key, as those that a level does not have must be.
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        serde_json::from_value(self.0.remove(key)?).ok()
    }

    /// The table, with the level format's own defaults for what is not set.
    pub fn into_table<T: DeserializeOwned>(self) -> Result<T> {
        serde_json::from_value(Value::Object(self.0)).map_err(ImportError::damaged)
    }
}

impl<'a> Builder<'a> {
    /// The properties of some nodes and of the layers that they are in, nearest first.
    pub(super) fn properties_of(&self, nodes: &[NodeId]) -> Vec<&'a Properties> {
        let sketch = self.sketch;
        let above = nodes.iter().flat_map(|&id| sketch.lineage(id).skip(1));
        nodes.iter().copied().chain(above).map(|id| &sketch.nodes[id].properties).collect()
    }

    /// The first property that sets a key, with its name.
    pub(super) fn property(
        &self,
        sources: &[&'a Properties],
        key: &str,
    ) -> Option<(&'a String, &'a Property)> {
        sources.iter().find_map(|properties| {
            let mut names = self.mapping.property_names(key);
            names.find_map(|wanted| properties.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)))
        })
    }

    /// `owner` is what errors call the thing whose settings these are.
    pub(super) fn settings(
        &mut self,
        section: &Section,
        sources: &[&'a Properties],
        owner: &str,
    ) -> Result<Settings> {
        let mut settings = Settings(Map::new());
        for &(key, wanted) in section.keys {
            if let Some((name, property)) = self.property(sources, key) {
                let value = wanted.take(property).ok_or_else(|| {
                    let cause = format!("the property `{name}` of \"{owner}\" is not {}", wanted.describe());
                    ImportError::new(
                        cause,
                        "correct it in the editor, or rename it if it means something else",
                    )
                })?;
                settings.set(key, value);
            } else if let Some(value) = self.mapping.value(section.name, key) {
                settings.set(key, value.clone());
            } else if let Wanted::Scaled(tiles) = wanted {
                settings.set(key, json!(self.default(&format!("{}.{key}", section.name), tiles)));
            }
        }
        Ok(settings)
    }

    /// A length in tiles, which the report will own up to.
    pub(super) fn default(&mut self, key: &str, tiles: f64) -> f64 {
        let value = Precision::digits(tiles * self.tile, 9);
        self.defaults.insert(key.to_owned(), value);
        value
    }

    /// A misspelt `range` must not pass unseen.
    pub(super) fn remark_on_unused(&mut self, section: &Section, properties: &Properties) {
        for (name, property) in properties {
            let mut known = section.keys.iter().flat_map(|(key, _)| self.mapping.property_names(key));
            let is_known = known.any(|known| known.eq_ignore_ascii_case(name));
            drop(known);
            // Other text, such as a line of dialogue, is surely not meant for us.
            let mut kinds = section.keys.iter().map(|&(_, wanted)| wanted).chain([Wanted::Flag]);
            if !is_known
                && kinds.any(|wanted| !matches!(wanted, Wanted::Point) && wanted.take(property).is_some())
            {
                self.remark("Properties that were not used", name);
            }
        }
    }
}
