//! Rewrites only the values of a file that have changed.

mod changes;
mod json;
mod toml_text;

use skulker::level::{LevelError, LevelFile};

pub use self::changes::changed_values;
use self::changes::{Change, changes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Toml,
    Json,
}

impl Language {
    pub fn of(path: &std::path::Path) -> Self {
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json")) {
            Self::Json
        } else {
            Self::Toml
        }
    }

    pub fn read(self, text: &str) -> Result<LevelFile, LevelError> {
        match self {
            Self::Toml => LevelFile::from_toml(text),
            Self::Json => LevelFile::from_json(text),
        }
    }

    /// A text with no earlier one to follow.
    pub fn write(self, file: &LevelFile) -> String {
        match self {
            Self::Toml => skulker_import::level_to_toml(file),
            Self::Json => json::write(&changes::values(file)),
        }
    }

    /// `text`, changed to say `new`. It is `None` unless the result reads back as exactly that.
    pub fn patch(self, text: &str, new: &LevelFile) -> Option<String> {
        let changes = changes(&self.read(text).ok()?, new);
        let patched = match self {
            _ if changes.is_empty() => text.to_owned(),
            Self::Toml => toml_text::apply(text, &changes)?,
            Self::Json => json::apply(text, &changes)?,
        };
        (self.read(&patched).ok()? == *new).then_some(patched)
    }
}

#[cfg(test)]
mod tests;
