//! Writes a level as a person would: a table to a shape, whole numbers whole, and long lists wrapped.

use skulker::level::LevelFile;
use toml::{Table, Value};

const LINE_WIDTH: usize = 110;

/// A guard with a `track` makes no use of these.
const REPLACED_BY_TRACK: [&str; 3] = ["facing", "speed", "turn_speed"];

/// The TOML text of a level. Reading it gives the same level.
pub fn level_to_toml(file: &LevelFile) -> String {
    let level = Table::try_from(file).expect("a level is made of what TOML can hold");
    let (mut top, mut tables) = (String::new(), String::new());
    for (key, value) in &level {
        match value {
            Value::Table(table) => write_table(&mut tables, &format!("[{key}]"), table),
            Value::Array(list) if list.iter().all(Value::is_table) => {
                for table in list.iter().filter_map(Value::as_table) {
                    write_table(&mut tables, &format!("[[{key}]]"), table);
                }
            }
            // The one key that TOML needs quoted is only for JSON files.
            _ if key == "$schema" => {}
            _ => write_entry(&mut top, key, value),
        }
    }
    top + &tables
}

fn write_table(text: &mut String, heading: &str, table: &Table) {
    *text += &format!("\n{heading}\n");
    for (key, value) in table {
        if !(table.contains_key("track") && REPLACED_BY_TRACK.contains(&key.as_str())) {
            write_entry(text, key, value);
        }
    }
}

fn write_entry(text: &mut String, key: &str, value: &Value) {
    let Value::Array(list) = value else {
        return *text += &format!("{key} = {}\n", inline(value));
    };
    let items: Vec<_> = list.iter().map(inline).collect();
    if key.len() + 3 + items.iter().map(|item| item.len() + 2).sum::<usize>() <= LINE_WIDTH {
        return *text += &format!("{key} = [{}]\n", items.join(", "));
    }
    *text += &format!("{key} = [");
    let mut width = LINE_WIDTH;
    for item in items {
        if width + item.len() + 2 > LINE_WIDTH {
            *text += "\n ";
            width = 1;
        }
        text.extend([" ", &item, ","]);
        width += item.len() + 2;
    }
    *text += "\n]\n";
}

fn inline(value: &Value) -> String {
    match value {
        Value::Float(number) if number.abs() < 1e15 => (number + 0.0).to_string(),
        Value::Array(list) => format!("[{}]", list.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Table(table) => {
            let entries: Vec<_> =
                table.iter().map(|(key, value)| format!("{key} = {}", inline(value))).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        _ => value.to_string(),
    }
}
