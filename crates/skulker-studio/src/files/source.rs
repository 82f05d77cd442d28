//! Reads a level from wherever it lives, and writes files whole or not at all.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use skulker::level::{LevelError, LevelFile, limits};
use skulker_files::Existing;
use skulker_import::{Format, ImportError, ImportOptions, Mapping, import, levels_in};

use super::patch::Language;
use crate::document::unit;

/// A file to open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// A level, or a file of another editor.
    pub path: PathBuf,
    /// A mapping file, which says what the names in another editor's file mean.
    pub mapping: Option<PathBuf>,
    /// Which level to take from a file that holds several.
    pub level: Option<String>,
}

impl From<PathBuf> for Request {
    fn from(path: PathBuf) -> Self {
        Self { path, ..Self::default() }
    }
}

/// A level as it was last read or saved.
#[derive(Clone)]
pub struct Source {
    pub file: LevelFile,
    pub form: Form,
}

#[derive(Clone)]
pub enum Form {
    Text(Language, String),
    Imported { tile: f64, warnings: Vec<String>, parts: Vec<PathBuf>, levels: Vec<String> },
}

impl Source {
    pub fn from_text(language: Language, text: String) -> Result<Self, String> {
        let file = language.read(&text).map_err(|error| describe(&error, &text))?;
        // Such a level is not even equal to itself, so no edit could be told from none.
        if file != file.clone() {
            return Err("A value is `nan`. To fix it, write a number.".to_owned());
        }
        Ok(Self { file, form: Form::Text(language, text) })
    }

    /// A grid that suits the level: half a tile, if it has tiles.
    pub fn grid(&self) -> f64 {
        if let Form::Imported { tile, .. } = self.form { tile / 2.0 } else { unit(&self.file) }
    }

    pub fn read(request: &Request) -> Result<Self, String> {
        let path = &request.path;
        let source = if Format::of(path).is_some() {
            Self::import(request)
        } else {
            read_text(path).and_then(|text| Self::from_text(Language::of(path), text))
        };
        source.map_err(|error| format!("Cannot read {}: {error}", path.display()))
    }

    fn import(request: &Request) -> Result<Self, String> {
        let told = |error: ImportError| format!("{}. To fix it, {}.", error.cause, error.fix);
        let mut options = ImportOptions { level: request.level.clone(), ..ImportOptions::default() };
        if let Some(path) = &request.mapping {
            let mapping =
                read_text(path).and_then(|text| Mapping::from_toml(&text).map_err(|it| it.to_string()));
            options.mapping = mapping.map_err(|error| format!("in {}: {error}", path.display()))?;
        }
        let imported = import(&request.path, &options).map_err(told)?;
        let form = Form::Imported {
            tile: imported.report.tile,
            warnings: imported.report.warnings(),
            parts: imported.sources,
            levels: levels_in(&request.path).map_err(told)?,
        };
        Ok(Self { file: imported.level.file, form })
    }
}

/// The fault, its line if it has one in `text`, and the fix.
pub fn describe(error: &LevelError, text: &str) -> String {
    let before = error.span.as_ref().and_then(|span| text.get(..span.start));
    let line = before.map(|before| format!("line {}: ", before.matches('\n').count() + 1));
    format!("{}{error}. To fix it, {}.", line.unwrap_or_default(), error.fix)
}

/// Stops just past the longest level, which is then refused for its length.
pub fn read_text(path: &Path) -> Result<String, String> {
    let mut text = String::new();
    let read =
        File::open(path).and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_string(&mut text));
    read.map(|_| text).map_err(|error| error.to_string())
}

/// The one name of a file, whatever links lead to it and whether or not it exists.
pub fn real_path(path: &Path) -> PathBuf {
    let in_folder =
        || Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}

pub fn write_whole(path: &Path, contents: &[u8]) -> Result<(), String> {
    skulker_files::write_whole(&real_path(path), contents, Existing::Replace)
        .map_err(|failure| format!("Not saved: {}. To fix it, {}.", failure.cause(), failure.fix()))
}
