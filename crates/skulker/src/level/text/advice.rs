//! Turns serde's complaints into advice, with the schema as the one list of keys and their meanings.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Source, spans};
use crate::level::{Key, KeyPath, LevelError, schema};

/// The Jaro-Winkler similarity above which a word is taken for a misspelling of another.
const LOOKS_ALIKE: f64 = 0.75;

/// Only so many letters of two words are compared, since that takes quadratic time and memory.
const COMPARED: usize = 64;

pub(super) fn in_plain_words(message: &str) -> String {
    const WORDS: [(&str, &str); 10] = [
        ("invalid type: ", "found "),
        ("found sequence", "found a list"),
        ("found map", "found a table"),
        ("found floating point", "found the number"),
        ("found integer", "found the number"),
        ("found string", "found the text"),
        ("expected f64", "expected a number"),
        ("expected a sequence", "expected a list"),
        ("expected a boolean", "expected true or false"),
        (" field `", " key `"),
    ];
    WORDS.iter().fold(message.to_owned(), |text, (jargon, plain)| text.replacen(jargon, plain, 1))
}

pub(super) fn explain(source: Source, path: KeyPath, message: &str) -> LevelError {
    let schema = schema();
    if message.starts_with("unknown key")
        && let Some((Key::Name(name), table)) = path.0.split_last()
    {
        let fix = for_unknown_key(&schema, table, name);
        let span = spans::find(source, &path).and_then(|found| found.key);
        return LevelError { span, ..path.error("unknown key", fix) };
    }

    let node = node_at(&schema, &path.0);
    let choices: Vec<_> = alternatives(node).filter_map(|choice| choice["const"].as_str()).collect();
    let error = if let Some(name) = between(message, "missing key `", "`") {
        let meaning =
            description(&schema, &[path.0.as_slice(), &[Key::Name(name.to_owned().into())]].concat());
        path.error(message, format!("add `{name}`. {meaning}"))
    } else if !choices.is_empty() {
        let written = between(message, "unknown variant `", "`, expected");
        let all = format!("write one of \"{}\"", choices.join("\", \""));
        let fix = written
            .and_then(|word| closest(word, &choices))
            .map_or(all, |word| format!("did you mean \"{word}\"?"));
        path.error(
            written
                .map_or("expected a word in quotes".to_owned(), |word| format!("unknown value \"{word}\"")),
            fix,
        )
    } else if message.starts_with("duplicate key") {
        path.error(message, "keep only one of them")
    } else {
        let meaning = description(&schema, &path.0);
        let wanted = message.rsplit_once(", expected ").map(|(_, wanted)| format!("write {wanted} here. "));
        path.error(message, wanted.unwrap_or_default() + &meaning)
    };
    source.locate(error)
}

fn for_unknown_key(schema: &Value, table: &[Key], name: &str) -> String {
    // In TOML a key belongs to the last heading above it, which makes it easy to put in the wrong table.
    let homes: Vec<_> = properties(schema)
        .filter_map(|(heading, node)| {
            let has_key = |node| properties(node).any(|(key, _)| key == name);
            has_key(node)
                .then(|| format!("[{heading}]"))
                .or(has_key(&node["items"]).then(|| format!("[[{heading}]]")))
        })
        .collect();
    let known: Vec<_> =
        properties(node_at(schema, table)).map(|(key, _)| key).filter(|&key| key != "$schema").collect();
    if properties(schema).any(|(key, _)| key == name) {
        format!("`{name}` belongs at the top level, which in TOML is above the first [heading]")
    } else if !homes.is_empty() {
        format!("`{name}` belongs under {}; the keys here are {}", homes.join(" or "), known.join(", "))
    } else if let Some(key) = closest(name, &known) {
        format!("did you mean `{key}`?")
    } else {
        format!("remove it; the keys here are {}", known.join(", "))
    }
}

/// Advice for a name that is none of the known ones: the likeliest of them, or else the first few.
/// There is none if no name is known.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const LISTED: usize = 20;
    let known = Vec::from_iter(BTreeSet::from_iter(known));
    if let Some(likeliest) = closest(name, &known) {
        return Some(format!("did you mean \"{likeliest}\"?"));
    }
    let more =
        if known.len() > LISTED { format!(" and {} more", known.len() - LISTED) } else { String::new() };
    let listed = known[..known.len().min(LISTED)].join("\", \"");
    (!known.is_empty()).then(|| format!("the choices are \"{listed}\"{more}"))
}

fn closest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let plain = |word: &str| word.chars().take(COMPARED).collect::<String>().to_lowercase();
    let word = plain(word);
    let likeness = |other: &str| match strsim::damerau_levenshtein(&word, &plain(other)) {
        0 => 2.0,
        // Jaro-Winkler is poor on words of two or three letters.
        1 => 1.0,
        _ => strsim::jaro_winkler(&word, &plain(other)),
    };
    let scored = known.iter().map(|&other| (likeness(other), other));
    scored
        .filter(|&(score, _)| score > LOOKS_ALIKE)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, other)| other)
}

/// What the schema says about the value at this path, or else about the nearest value round it.
fn description(schema: &Value, path: &[Key]) -> String {
    let mut nodes = (0..=path.len()).rev().map(|depth| node_at(schema, &path[..depth]));
    nodes.find_map(|node| node["description"].as_str()).unwrap_or_default().to_owned()
}

fn node_at<'a>(schema: &'a Value, path: &[Key]) -> &'a Value {
    path.iter().fold(schema, |node, key| match key {
        Key::Index(_) => &node["items"],
        Key::Name(name) => {
            properties(node).find(|(key, _)| key == name).map_or(&Value::Null, |(_, child)| child)
        }
    })
}

fn properties(node: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let tables =
        std::iter::once(node).chain(alternatives(node)).filter_map(|node| node["properties"].as_object());
    tables.flatten().map(|(key, child)| (key.as_str(), child))
}

fn alternatives(node: &Value) -> impl Iterator<Item = &Value> {
    node["oneOf"].as_array().into_iter().flatten()
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.strip_prefix(before)?.rsplit_once(after)?.0)
}
