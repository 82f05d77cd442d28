//! Refuses a text whose tree would not fit in memory, by counting its signs before it is parsed.

use crate::error::{ImportError, Result};
use crate::limits;

/// A list, a table or an element takes about as much memory as this many plain values.
const HOLDER: usize = 10;

/// An entity may refer to others this often before the XML parser stops it.
const NESTED_REFERENCES: usize = 255;

/// For JSON, XML and Godot's text alike. Signs within strings count too, which is close enough.
pub fn admit_values(text: &str) -> Result<()> {
    let weight = |sign: u8| match sign {
        b',' | b'=' | b':' => 1,
        b'[' | b'{' | b'(' | b'<' => HOLDER,
        _ => 0,
    };
    if text.bytes().map(weight).sum::<usize>() > limits::VALUES {
        return Err(ImportError::past_limit("the file holds more values", limits::VALUES));
    }
    Ok(())
}

pub fn admit_xml(text: &str) -> Result<()> {
    admit_values(text)?;
    // The parser compares each attribute of an element with every other.
    if text.split('<').any(|tag| tag.len() > limits::ATTRIBUTES && count(tag, b'=') > limits::ATTRIBUTES) {
        return Err(ImportError::past_limit("an element has more attributes", limits::ATTRIBUTES));
    }
    let values = text.split("<!ENTITY").skip(1).filter_map(|entity| {
        let start = entity.find(['"', '\''])?;
        // A value with no end here runs on into the next declaration.
        Some(entity[start + 1..].split_once(&entity[start..=start]).map_or(text, |(value, _)| value))
    });
    let (longest, is_nested) = values.fold((0, false), |(longest, is_nested), value| {
        (value.len().max(longest), is_nested || value.contains('&'))
    });
    let each = longest * if is_nested { 1 + NESTED_REFERENCES } else { 1 };
    if each > 0 && each.saturating_mul(count(text, b'&')) > limits::VALUES {
        return Err(ImportError::past_limit("the file's entities unfold to more bytes", limits::VALUES));
    }
    Ok(())
}

fn count(text: &str, sign: u8) -> usize {
    text.bytes().filter(|&byte| byte == sign).count()
}
