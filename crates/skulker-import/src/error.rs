//! Why a file gave no level.

use std::fmt::Display;
use std::path::Path;

use skulker::level::LevelError;

use crate::limits;

/// What is wrong with a file, and how to put it right.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct ImportError {
    /// The kind of fault.
    pub kind: ErrorKind,
    /// What is wrong. It names the file at fault if that is not the one that was asked for.
    pub cause: String,
    /// A way to put it right.
    pub fix: String,
}

/// Lets a search through a folder tell broken levels from files that are no levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file was read, but nothing in it has a meaning.
    NothingRecognised,
    /// The file, or one that it needs, is missing, damaged, unsupported or too large, or its level is not valid.
    BadInput,
}

pub(crate) type Result<T> = std::result::Result<T, ImportError>;

impl ImportError {
    pub(crate) fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { kind: ErrorKind::BadInput, cause: cause.into(), fix: fix.into() }
    }

    pub(crate) fn damaged(cause: impl Display) -> Self {
        Self::new(
            format!("the file is damaged, or in another format: {cause}"),
            "save it again from its editor",
        )
    }

    pub(crate) fn past_limit(what: &str, limit: impl Display) -> Self {
        Self::new(format!("{what} than the limit of {limit}"), "split the level, or simplify what it holds")
    }

    /// Refuses what grows too large when the things that it repeats are unfolded.
    pub(crate) fn admit_unfolded(bytes: usize) -> Result<()> {
        if bytes > limits::UNFOLDED_BYTES {
            let limit = format!("{} MiB", limits::UNFOLDED_BYTES >> 20);
            return Err(Self::past_limit("with all its copies unfolded, the level is larger", limit));
        }
        Ok(())
    }

    pub(crate) fn projection(name: impl Display) -> Self {
        Self::new(
            format!("the {name} projection is not supported"),
            "use a map with an orthogonal, square grid",
        )
    }

    /// Says that the fault is in a file that the level refers to.
    pub(crate) fn within(self, path: &Path) -> Self {
        Self { cause: format!("in {}: {}", path.display(), self.cause), ..self }
    }
}

impl From<LevelError> for ImportError {
    fn from(error: LevelError) -> Self {
        Self::new(error.to_string(), error.fix)
    }
}
