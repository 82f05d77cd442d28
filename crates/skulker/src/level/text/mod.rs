//! Reads TOML and JSON into the file types, and finds the text that an error is about.

mod advice;
mod bulk;
mod spans;

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_path_to_error::{Path, Segment};

pub use self::advice::suggestion;
pub use self::bulk::check_toml_bulk;
use super::error::key_path;
use super::{Key, KeyPath, LevelError, LevelFile, checks};

impl LevelFile {
    /// Reads TOML without checking the level, so that it can be changed first.
    pub fn from_toml(text: &str) -> Result<Self, LevelError> {
        Source::Toml(text).level_file()
    }

    /// Reads JSON without checking the level, so that it can be changed first.
    pub fn from_json(text: &str) -> Result<Self, LevelError> {
        Source::Json(text).level_file()
    }
}

/// The text of a file, and the language that it is in.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Toml(&'a str),
    Json(&'a str),
}

/// Why a text does not fit a type.
pub(crate) enum Misfit {
    /// It is too large, or not TOML or JSON at all.
    Unreadable(LevelError),
    /// A value is missing, unknown or of the wrong kind. The message is serde's.
    Value { path: KeyPath, message: String },
}

impl<'a> Source<'a> {
    pub fn level_file(self) -> Result<LevelFile, LevelError> {
        #[derive(Deserialize)]
        struct Header {
            format: f64,
        }

        match self.read() {
            Ok(file) => Ok(file),
            Err(Misfit::Unreadable(error)) => Err(error),
            Err(Misfit::Value { path, message }) => {
                // A newer format has keys that we do not know, and that is not the thing to report.
                if let Ok(Header { format }) = self.read() {
                    checks::not_newer(format).map_err(|error| self.locate(error))?;
                }
                Err(advice::explain(self, path, &message))
            }
        }
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Misfit> {
        match self {
            Self::Toml(text) => read_toml(text),
            Self::Json(text) => read_json(text),
        }
    }

    /// Points an error at the value that its path names, or at the nearest one round it that is written out.
    pub fn locate(self, error: LevelError) -> LevelError {
        LevelError { span: spans::find(self, &error.path).map(|found| found.value), ..error }
    }
}

fn read_toml<T: DeserializeOwned>(text: &str) -> Result<T, Misfit> {
    check_toml_bulk(text).map_err(Misfit::Unreadable)?;
    let reader = toml::Deserializer::parse(text).map_err(|error| {
        let culprit = error.span().and_then(|span| text.get(span)).unwrap_or_default();
        let fix = if without_byte_order_mark(text).trim_start().starts_with('{') {
            "this looks like JSON: give the file a name that ends in .json"
        } else if !culprit.is_ascii() {
            "retype it with plain spaces and straight quotes; pasted text often holds look-alikes"
        } else {
            "write each key once, as `key = value`, with text in quotes, a digit on both sides of a \
             decimal point, commas between items and every bracket closed"
        };
        unreadable("TOML", error.message(), error.span(), fix)
    })?;
    serde_path_to_error::deserialize(reader).map_err(|error| misfit(error.path(), error.inner().message()))
}

fn read_json<T: DeserializeOwned>(text: &str) -> Result<T, Misfit> {
    bulk::check_bytes(text).map_err(Misfit::Unreadable)?;
    let body = without_byte_order_mark(text);
    let not_json = |error: &serde_json::Error| {
        let line_start: usize =
            body.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = text.len() - body.len() + line_start + error.column().saturating_sub(1);
        let culprit = text.char_indices().take_while(|&(start, _)| start <= offset).last();
        let span = culprit.map(|(start, letter)| start..start + letter.len_utf8());
        let fix = "put keys and text in double quotes, use only finite numbers, close every bracket, \
                   and leave out comments and trailing commas";
        unreadable("JSON", &json_message(error), span, fix)
    };
    let mut reader = serde_json::Deserializer::from_str(body);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        // serde_json also calls a number in the place of an enum's name a syntax error, so ask it again.
        match serde_json::from_str::<serde::de::IgnoredAny>(body) {
            Ok(_) => misfit(error.path(), &json_message(error.inner())),
            Err(syntax) => not_json(&syntax),
        }
    })?;
    reader.end().map_err(|error| not_json(&error))?;
    Ok(value)
}

fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// serde_json's message without the position, which the span gives.
fn json_message(error: &serde_json::Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&position).to_owned()
}

fn unreadable(language: &str, message: &str, span: Option<Range<usize>>, fix: &str) -> Misfit {
    Misfit::Unreadable(LevelError {
        span,
        ..key_path![].error(format!("not valid {language}: {message}"), fix)
    })
}

fn misfit(path: &Path, message: &str) -> Misfit {
    let keys = path.iter().filter_map(|segment| match segment {
        Segment::Seq { index } => Some(Key::Index(*index)),
        Segment::Map { key } => Some(Key::Name(abridged(key).into())),
        Segment::Enum { .. } | Segment::Unknown => None,
    });
    Misfit::Value { path: KeyPath(keys.collect()), message: advice::in_plain_words(&abridged(message)) }
}

/// The text without its middle, if it is too long to quote.
fn abridged(text: &str) -> String {
    const KEPT: usize = 250;
    if text.len() <= 2 * KEPT {
        return text.to_owned();
    }
    let (head, tail) = (text.floor_char_boundary(KEPT), text.ceil_char_boundary(text.len() - KEPT));
    format!("{}...{}", &text[..head], &text[tail..])
}
