//! What is wrong with a file, where, and how to put it right.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

/// A fault in a level or in a plan file.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelError {
    /// The value at fault. Empty if the fault is in the file as a whole.
    pub path: KeyPath,
    /// The offending bytes, if the level was read from text and some part of that text is to blame.
    pub span: Option<Range<usize>>,
    /// What is wrong.
    pub cause: String,
    /// A way to put it right.
    pub fix: String,
}

impl fmt::Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.0.is_empty() {
            write!(formatter, "{}: ", self.path)?;
        }
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for LevelError {}

/// The way from the top of a file to one value, shown as `guard[2].patrol[0].go`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPath(pub Vec<Key>);

/// One step of a [`KeyPath`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key of a table.
    Name(Cow<'static, str>),
    /// A place in a list, from 0.
    Index(usize),
}

impl KeyPath {
    /// An error about the value at this path.
    pub(crate) fn error(self, cause: impl Into<String>, fix: impl Into<String>) -> LevelError {
        LevelError { path: self, span: None, cause: cause.into(), fix: fix.into() }
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (depth, key) in self.0.iter().enumerate() {
            match key {
                Key::Name(name) if depth == 0 => write!(formatter, "{name}")?,
                Key::Name(name) => write!(formatter, ".{name}")?,
                Key::Index(index) => write!(formatter, "[{index}]")?,
            }
        }
        Ok(())
    }
}

impl From<&'static str> for Key {
    fn from(name: &'static str) -> Self {
        Self::Name(name.into())
    }
}

impl From<usize> for Key {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// A [`KeyPath`] from names and indices: `key_path!["guard", 2, "at"]`.
macro_rules! key_path {
    ($($key:expr),*) => {
        $crate::level::KeyPath(vec![$($crate::level::Key::from($key)),*])
    };
}
pub(crate) use key_path;
