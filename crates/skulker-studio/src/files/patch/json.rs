//! Applies changes to JSON text.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstRootNode};
use skulker::level::Key;
use toml::Value;

use super::Change;

pub fn write(level: &Value) -> String {
    let root = CstRootNode::parse("", &ParseOptions::default()).expect("an empty text has no faults");
    root.set_value(input(level));
    root.to_string()
}

pub fn apply(text: &str, changes: &[Change]) -> Option<String> {
    let root = CstRootNode::parse(text, &ParseOptions::default()).ok()?;
    for change in changes {
        let (last, parents) = change.path.0.split_last()?;
        let mut parent = root.value()?;
        for key in parents {
            parent = match key {
                Key::Name(name) => {
                    let object = parent.as_object()?;
                    let empty = || object.append(name, CstInputValue::Object(Vec::new()));
                    object.get(name).unwrap_or_else(empty).value()?
                }
                Key::Index(index) => parent.as_array()?.elements().get(*index)?.clone(),
            };
        }
        let new = change.new.as_ref().map(input);
        match last {
            Key::Name(name) => match (parent.as_object()?.get(name), new) {
                (Some(entry), Some(new)) => entry.set_value(new),
                (None, Some(new)) => drop(parent.as_object()?.append(name, new)),
                (entry, None) => entry.into_iter().for_each(|entry| entry.remove()),
            },
            Key::Index(index) => {
                let list = parent.as_array()?;
                match (change.old.as_ref().and_then(|_| list.elements().get(*index).cloned()), new) {
                    // Only the numbers of a row are ever overwritten: anything larger is compared within.
                    (Some(entry), Some(new)) => drop(entry.as_number_lit()?.replace_with(new)),
                    (None, Some(new)) => drop(list.insert(*index, new)),
                    (entry, None) => entry?.remove(),
                }
            }
        }
    }
    Some(root.to_string())
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Boolean(flag) => CstInputValue::Bool(*flag),
        Value::Array(list) => CstInputValue::Array(list.iter().map(input).collect()),
        Value::Table(table) => {
            CstInputValue::Object(table.iter().map(|(key, value)| (key.clone(), input(value))).collect())
        }
        number => CstInputValue::Number(number.to_string()),
    }
}
