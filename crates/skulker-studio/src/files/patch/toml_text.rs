//! Applies changes to TOML text.

use skulker::level::Key;
use toml_edit::{Array, DocumentMut, Item, Table, Value};

use super::Change;

pub fn apply(text: &str, changes: &[Change]) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    for change in changes {
        let (last, parents) = change.path.0.split_last()?;
        let mut parent = document.as_item_mut();
        for key in parents {
            parent = match key {
                // A table of nothing but defaults, such as the rules, may not be written yet.
                Key::Name(name) => parent.as_table_like_mut()?.entry(name).or_insert(toml_edit::table()),
                Key::Index(index) => parent.get_mut(*index)?,
            };
        }
        let new = change.new.as_ref().map(inline);
        match last {
            Key::Name(name) => set_key(parent, name, new, parents.is_empty())?,
            Key::Index(index) => set_entry(parent, *index, change.old.is_some(), new)?,
        }
    }
    // The library leaves out a byte order mark, and ends every line the Unix way.
    let mark = if text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    let patched = format!("{mark}{document}");
    Some(if text.contains("\r\n") { patched.replace("\r\n", "\n").replace('\n', "\r\n") } else { patched })
}

fn set_key(parent: &mut Item, name: &str, new: Option<Value>, is_top: bool) -> Option<()> {
    let is_inline = parent.is_value();
    let table = parent.as_table_like_mut()?;
    match (table.get_mut(name).and_then(Item::as_value_mut), new) {
        (Some(old), Some(new)) => overwrite(old, new),
        (None, Some(new)) => drop(table.insert(name, if is_top { with_headings(new) } else { new.into() })),
        (_, None) => drop(table.remove(name)),
    }
    if let Some(table) = parent.as_inline_table_mut().filter(|table| is_inline && !table.is_dotted()) {
        // The space before the closing brace belongs to the value that was last.
        let last = table.len().saturating_sub(1);
        for (_, value) in table.iter_mut().take(last) {
            if value.decor().suffix().and_then(|it| it.as_str()) == Some(" ") {
                value.decor_mut().set_suffix("");
            }
        }
    }
    Some(())
}

fn set_entry(parent: &mut Item, index: usize, had_old: bool, new: Option<Value>) -> Option<()> {
    match (parent, new) {
        (Item::ArrayOfTables(tables), None) => drop(tables.remove(index)),
        (Item::ArrayOfTables(tables), Some(Value::InlineTable(new))) => {
            let mut all: Vec<Table> = std::mem::take(tables).into_iter().collect();
            let mut new = new.into_table();
            // Tables are written in order of position, and one with none follows the one before it.
            new.set_position(all.first().filter(|_| index == 0).and_then(Table::position));
            all.insert(index, new);
            *tables = all.into_iter().collect();
        }
        (Item::Value(Value::Array(list)), Some(new)) if had_old => overwrite(list.get_mut(index)?, new),
        (Item::Value(Value::Array(list)), Some(new)) => insert(list, index, new),
        (Item::Value(Value::Array(list)), None) => remove(list, index),
        _ => return None,
    }
    Some(())
}

fn overwrite(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// The text between an entry and the comma before it, or for the end of the list the text before the bracket.
/// It is split after its first line, on which any comment is about the entry before.
fn gap(list: &Array, index: usize) -> (String, String) {
    let raw = list.get(index).map_or(Some(list.trailing()), |entry| entry.decor().prefix());
    let text = raw.and_then(|raw| raw.as_str()).unwrap_or_default();
    let (remark, rest) = text.split_at(text.find('\n').unwrap_or(0));
    (remark.to_owned(), rest.to_owned())
}

fn set_gap(list: &mut Array, index: usize, text: String) {
    match list.get_mut(index) {
        Some(entry) => entry.decor_mut().set_prefix(text),
        None => list.set_trailing(text),
    }
}

fn insert(list: &mut Array, index: usize, new: Value) {
    let (remark, rest) = gap(list, index);
    let (_, model) = gap(list, index.min(list.len().saturating_sub(1)));
    let indent = model.rfind('\n').map(|start| &model[start..]);
    let own = indent.unwrap_or(match () {
        () if !remark.is_empty() => "\n",
        () if index == 0 => "",
        () => " ",
    });
    list.insert_formatted(index, new.decorated(format!("{remark}{own}"), ""));
    let needs_space = rest.is_empty() && index == 0 && list.len() > 1;
    set_gap(list, index + 1, if needs_space { " ".to_owned() } else { rest });
}

fn remove(list: &mut Array, index: usize) {
    let ((remark, own), (_, rest)) = (gap(list, index), gap(list, index + 1));
    list.remove(index);
    let rest = match () {
        () if rest.contains('\n') => rest,
        () if index < list.len() || !remark.is_empty() => own,
        () => rest,
    };
    set_gap(list, index, remark + &rest);
}

fn inline(value: &toml::Value) -> Value {
    value.to_string().parse().expect("a value is written as TOML")
}

/// Gives a new table, or each of a new list of tables, a heading of its own.
fn with_headings(value: Value) -> Item {
    let item = Item::Value(value).into_table().map_or_else(|item| item, Item::Table);
    item.into_array_of_tables().map_or_else(|item| item, Item::ArrayOfTables)
}
