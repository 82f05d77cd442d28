//! Reads the files that a level is made from, and remembers which they were.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::error::{ImportError, Result};
use crate::limits;

#[derive(Default)]
pub struct Files(BTreeSet<PathBuf>);

impl Files {
    /// `what` is the kind of file, for errors.
    pub fn text(&mut self, path: &Path, what: &str) -> Result<String> {
        let unreadable = |error: io::Error| {
            let fix = match error.kind() {
                io::ErrorKind::InvalidData => "save it again as text, with the encoding UTF-8",
                _ => "check the path, and keep a level's files where its editor expects them",
            };
            ImportError::new(format!("cannot read the {what} {}: {error}", path.display()), fix)
        };
        let metadata = fs::metadata(path).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(unreadable(io::Error::other("it is not an ordinary file")));
        }
        if metadata.len() > limits::FILE_BYTES {
            let limit = format!("{} MiB", limits::FILE_BYTES >> 20);
            return Err(ImportError::past_limit(&format!("{} is larger", path.display()), limit));
        }
        let mut text = fs::read_to_string(path).map_err(unreadable)?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        self.0.insert(path.to_owned());
        Ok(text)
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        self.0.into_iter().collect()
    }
}

/// The file that `relative` names from the folder of `file`.
pub fn beside(file: &Path, relative: &str) -> PathBuf {
    file.parent().unwrap_or(Path::new("")).join(relative)
}
