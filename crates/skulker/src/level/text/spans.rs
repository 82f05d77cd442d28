//! Finds a value in the source text by its path. This parses the text again, so only errors pay for it.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::value::RawValue;
use toml::de::{DeTable, DeValue};

use super::{Source, without_byte_order_mark};
use crate::level::{Key, KeyPath};

/// The bytes of a value, and of the key that it stands under.
pub(super) struct Found {
    pub key: Option<Range<usize>>,
    pub value: Range<usize>,
}

/// Follows the path as far as the text goes. `None` if that is nowhere.
pub(super) fn find(source: Source, path: &KeyPath) -> Option<Found> {
    match source {
        _ if path.0.is_empty() => None,
        Source::Toml(text) => in_toml(text, path),
        Source::Json(text) => in_json(text, path),
    }
}

fn in_toml(text: &str, path: &KeyPath) -> Option<Found> {
    let root = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
    let (mut parent, mut found) = (&root, None);
    for step in &path.0 {
        let child = match step {
            Key::Index(index) => parent.get(*index).map(|value| (None, value)),
            Key::Name(name) => parent
                .as_table()
                .and_then(|table| table.get_key_value(name.as_ref()))
                .map(|(key, value)| (Some(key.span()), value)),
        };
        let Some((key, value)) = child else { break };
        found = Some(Found { key, value: value.span() });
        parent = value.get_ref();
    }
    found
}

fn in_json(text: &str, path: &KeyPath) -> Option<Found> {
    let (mut parent, mut found) = (without_byte_order_mark(text), None);
    for step in &path.0 {
        let Some(value) = json_child(parent, step) else { break };
        // A raw value is a slice of the text.
        let start = value.as_ptr().addr() - text.as_ptr().addr();
        let key = match step {
            Key::Name(name) => text[..start].rfind(name.as_ref()).map(|at| at..at + name.len()),
            Key::Index(_) => None,
        };
        found = Some(Found { key, value: start..start + value.len() });
        parent = value;
    }
    found
}

fn json_child<'a>(parent: &'a str, step: &Key) -> Option<&'a str> {
    let child: &RawValue = match step {
        Key::Index(index) => serde_json::from_str::<Vec<_>>(parent).ok()?.into_iter().nth(*index)?,
        Key::Name(name) => serde_json::from_str::<BTreeMap<String, _>>(parent).ok()?.remove(name.as_ref())?,
    };
    Some(child.get())
}
