//! Refuses TOML that holds more than any level can, before the reader builds a tree of it.
//!
//! That tree takes some hundreds of bytes for each table or list, which a file can open with two.

use toml_parser::lexer::TokenKind;

use crate::level::checks::at_most;
use crate::level::error::key_path;
use crate::level::{LevelError, limits};

/// Checks a text against the limits on the bytes, keys, lists and items of TOML. It need not be valid.
pub fn check_toml_bulk(text: &str) -> Result<(), LevelError> {
    check_bytes(text)?;
    if text.len() <= limits::TOML_KEYS {
        return Ok(());
    }
    let (mut keys, mut lists, mut items) = (0, 0, 0);
    // A dot is part of a number unless an equals sign or the end of a heading follows its word.
    let (mut dots, mut depth, mut is_heading, mut is_value) = (0, 0_usize, false, false);
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::Dot => dots += 1,
            TokenKind::Equals => (keys, dots, is_value) = (keys + dots + 1, 0, true),
            TokenKind::Comma => (items, dots) = (items + 1, 0),
            TokenKind::LeftSquareBracket if !is_value => is_heading = true,
            TokenKind::LeftSquareBracket => (lists, depth) = (lists + 1, depth + 1),
            TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => depth = depth.saturating_sub(1),
            TokenKind::Newline | TokenKind::Eof if depth == 0 => {
                keys += if is_heading { dots + 1 } else { 0 };
                (dots, is_heading, is_value) = (0, false, false);
            }
            _ => {}
        }
    }
    at_most(limits::TOML_KEYS, keys, "keys and headings", key_path![])?;
    at_most(limits::TOML_LISTS, lists, "lists", key_path![])?;
    at_most(limits::TOML_ITEMS, items, "items in lists", key_path![])
}

pub(super) fn check_bytes(text: &str) -> Result<(), LevelError> {
    if text.len() > limits::FILE_BYTES {
        let cause = format!("the file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
        return Err(key_path![].error(cause, "split it, or simplify what it holds"));
    }
    Ok(())
}
