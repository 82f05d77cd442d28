//! What an import took, left out and assumed.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Role;

/// A list of names stops once it has this many bytes.
const LIST_LENGTH: usize = 450;

/// An account of an import. Nothing with a shape is dropped or guessed without a word here.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// What went into the level.
    pub taken: Vec<Taken>,
    /// What has a shape or a place, but no meaning.
    pub left_out: Vec<LeftOut>,
    /// The length that defaults are scaled by.
    pub tile: f64,
    /// Lengths and speeds that neither the file nor the mapping gave.
    pub defaults: Vec<Defaulted>,
    /// Guesses and doubts, as sentences.
    pub notes: Vec<String>,
}

/// Things that share a name and a meaning.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Taken {
    /// What they became.
    pub role: Role,
    /// The name that gave them their meaning.
    pub name: String,
    /// How many tiles, shapes or objects.
    pub count: usize,
}

/// Things that share a layer or a class, and have no meaning.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LeftOut {
    /// The layer or class.
    pub name: String,
    /// How many tiles, shapes or objects.
    pub count: usize,
}

/// A default that was used.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Defaulted {
    /// The key, such as `guard.range`.
    pub key: String,
    /// Its value, scaled to the tile.
    pub value: f64,
}

impl Report {
    /// The whole account, for a person.
    pub fn lines(&self) -> Vec<String> {
        let mut by_role = BTreeMap::<_, Vec<_>>::new();
        for taken in &self.taken {
            by_role.entry(taken.role).or_default().push(format!("{} ({})", taken.name, taken.count));
        }
        let took = by_role.iter().map(|(role, names)| format!("Took as {}: {}", role.name(), list(names)));
        took.chain(self.warnings()).collect()
    }

    /// The lines that bear on how far an answer about the level can be trusted.
    pub fn warnings(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.left_out.is_empty() {
            let names = self.left_out.iter().map(|it| format!("{} ({})", it.name, it.count));
            lines.push(format!("Left out: {}", list(names)));
        }
        if !self.defaults.is_empty() {
            let values = self.defaults.iter().map(|it| format!("{} = {}", it.key, it.value));
            lines.push(format!("Defaults for a tile of {}: {}", self.tile, list(values)));
        }
        lines.extend(self.notes.iter().map(|note| format!("Note: {note}")));
        lines
    }
}

/// The first few items, and how many more there are.
pub(crate) fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let (mut text, mut more) = (String::new(), 0);
    for item in items {
        if text.len() < LIST_LENGTH {
            text.extend([if text.is_empty() { "" } else { ", " }, item.as_ref()]);
        } else {
            more += 1;
        }
    }
    if more == 0 { text } else { format!("{text} and {more} more") }
}
