//! The differences between two levels, value by value.

use skulker::level::{Key, KeyPath, LevelFile};
use toml::Value;

/// Lists whose changed stretches make more pairs than this are matched by position.
const MOST_PAIRS: usize = 250_000;

/// An index in `path` counts the list as the changes before this one leave it.
#[derive(Debug)]
pub struct Change {
    pub path: KeyPath,
    /// `None` if the value is added.
    pub old: Option<Value>,
    /// `None` if the value is removed.
    pub new: Option<Value>,
}

/// A line for each change, for a person to copy into another editor. A point is given whole.
pub fn changed_values(old: &LevelFile, new: &LevelFile) -> Vec<String> {
    let new_values = values(new);
    let mut lines = Vec::new();
    let mut changes = changes(old, new).into_iter().peekable();
    while let Some(Change { mut path, mut old, mut new }) = changes.next() {
        let is_number = |value: &Option<Value>| matches!(value, Some(Value::Integer(_) | Value::Float(_)));
        if is_number(&old)
            && let Some(Key::Index(index)) = path.0.pop_if(|key| matches!(key, Key::Index(_)))
        {
            new = find(&new_values, &path.0).cloned();
            let mut row = new.as_ref().and_then(Value::as_array).cloned().unwrap_or_default();
            let mut earlier = Some((index, old));
            while let Some((index, number)) = earlier {
                row.splice(index..=index, number);
                earlier = changes.next_if(|next| next.path.0.starts_with(&path.0)).and_then(|next| {
                    if let Key::Index(index) = next.path.0.last()? { Some((*index, next.old)) } else { None }
                });
            }
            old = Some(Value::Array(row));
        }
        let owner = path
            .0
            .get(..2)
            .filter(|_| path.0.len() > 2)
            .and_then(|keys| find(&new_values, keys)?.get("name"));
        let place = owner.map_or(path.to_string(), |name| format!("{path} of {name}"));
        lines.extend(match (old, new) {
            (Some(old), Some(new)) => Some(format!("{place}: {old} is now {new}")),
            (None, Some(new)) => Some(format!("{place}: added {new}")),
            (old, None) => old.map(|old| format!("{place}: removed {old}")),
        });
    }
    lines
}

fn find<'a>(level: &'a Value, keys: &[Key]) -> Option<&'a Value> {
    keys.iter().try_fold(level, |value, key| match key {
        Key::Name(name) => value.get(name.as_ref()),
        Key::Index(index) => value.get(*index),
    })
}

pub fn changes(old: &LevelFile, new: &LevelFile) -> Vec<Change> {
    let mut changes = Vec::new();
    compare(KeyPath::default(), Some(&values(old)), Some(&values(new)), &mut changes);
    changes
}

/// The level's values, with whole numbers whole, as a person writes them.
pub fn values(file: &LevelFile) -> Value {
    fn make_whole(value: &mut Value) {
        match value {
            Value::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                *value = Value::Integer(*number as i64);
            }
            Value::Array(list) => list.iter_mut().for_each(make_whole),
            Value::Table(table) => table.iter_mut().for_each(|(_, value)| make_whole(value)),
            _ => {}
        }
    }
    let mut value = Value::try_from(file).expect("a level is made of what TOML can hold");
    make_whole(&mut value);
    value
}

fn compare(path: KeyPath, old: Option<&Value>, new: Option<&Value>, changes: &mut Vec<Change>) {
    let within = |key: Key| KeyPath(path.0.iter().cloned().chain([key]).collect());
    match (old, new) {
        _ if old == new => {}
        (Some(Value::Table(old)), Some(Value::Table(new))) => {
            for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                compare(within(Key::Name(key.clone().into())), old.get(key), new.get(key), changes);
            }
        }
        (Some(Value::Array(old)), Some(Value::Array(new))) => {
            let mut index = 0;
            for (old, new) in align(old, new) {
                compare(within(Key::Index(index)), old, new, changes);
                index += usize::from(new.is_some());
            }
        }
        _ => changes.push(Change { path, old: old.cloned(), new: new.cloned() }),
    }
}

/// Pairs each entry with what became of it, so that its comments stay with it when others come and go.
fn align<'a>(old: &'a [Value], new: &'a [Value]) -> Vec<(Option<&'a Value>, Option<&'a Value>)> {
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let mut pairs: Vec<_> = old[..same].iter().map(|value| (Some(value), Some(value))).collect();
    let (old, new) = (&old[same..], &new[same..]);
    let is_row = old.len() == new.len() && !old.iter().any(Value::is_table);
    if is_row || old.len() * new.len() > MOST_PAIRS {
        pairs.extend((0..old.len().max(new.len())).map(|index| (old.get(index), new.get(index))));
        return pairs;
    }
    // best[i][j] is the greatest total likeness of old[i..] and new[j..].
    let mut best = vec![vec![0.0_f64; new.len() + 1]; old.len() + 1];
    let paired = |best: &[Vec<f64>], i: usize, j: usize| best[i + 1][j + 1] + likeness(&old[i], &new[j]);
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            best[i][j] = paired(&best, i, j).max(best[i + 1][j]).max(best[i][j + 1]);
        }
    }
    let (mut i, mut j) = (0, 0);
    while i < old.len() || j < new.len() {
        let is_pair = i < old.len() && j < new.len() && best[i][j] == paired(&best, i, j);
        let is_removed = !is_pair && i < old.len() && best[i][j] == best[i + 1][j];
        let (takes_old, takes_new) = (is_pair || is_removed, !is_removed);
        pairs.push((takes_old.then(|| &old[i]), takes_new.then(|| &new[j])));
        (i, j) = (i + usize::from(takes_old), j + usize::from(takes_new));
    }
    pairs
}

/// From 0 to 1. A name counts for as much as all the rest, and only equal values reach 1.
fn likeness(old: &Value, new: &Value) -> f64 {
    match (old, new) {
        _ if old == new => 1.0,
        (Value::Array(old), Value::Array(new)) => {
            let total: f64 = old.iter().zip(new).map(|(old, new)| likeness(old, new)).sum();
            0.4 * total / old.len().max(new.len()) as f64
        }
        (Value::Table(old), Value::Table(new)) => {
            let total: f64 = old.iter().filter_map(|(key, old)| Some(likeness(old, new.get(key)?))).sum();
            let is_namesake = old.contains_key("name") && old.get("name") == new.get("name");
            0.2 * total / old.len().max(new.len()) as f64 + 0.25 * f64::from(is_namesake)
        }
        _ => 0.0,
    }
}
