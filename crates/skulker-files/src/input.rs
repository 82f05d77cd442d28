//! A file that has been read, kept so that errors can quote it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use skulker::level::{Changes, Level, LevelError, LevelFile, limits};
use skulker::plan::Plan;
use skulker_import::Mapping;

use crate::failure::Place;
use crate::{Failure, Opened};

/// A file's name and bytes.
#[derive(Clone, Debug)]
pub struct Input {
    name: String,
    bytes: Vec<u8>,
}

impl Input {
    /// Text that is in memory already. Errors call it by `name`.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// Reads a file, unless it is larger than a level may be.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        Self::read_from(path.display().to_string(), File::open(path))
    }

    /// Reads standard input, with the same limit.
    pub fn read_standard_input() -> Result<Self, Failure> {
        Self::read_from("standard input".to_owned(), Ok(io::stdin()))
    }

    fn read_from(name: String, source: io::Result<impl Read>) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        source
            .and_then(|source| source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Failure::new(format!("cannot read {name}: {error}"), "check the path"))?;
        if bytes.len() > limits::FILE_BYTES {
            let cause = format!("{name} is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
            return Err(Failure::new(cause, "split it, or simplify what it holds"));
        }
        Ok(Self { name, bytes })
    }

    /// A file that an importer reads, so that errors can only name it.
    pub fn unread(path: &Path) -> Self {
        Self::new(path.display().to_string(), [])
    }

    /// All that was read.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The level in this file: JSON if the name ends in `.json`, otherwise TOML.
    pub fn open(self, changes: &Changes) -> Result<Opened, Failure> {
        let (text, is_json) = (self.text()?, self.is_json());
        let level = if *changes == Changes::default() {
            if is_json { Level::from_json(text) } else { Level::from_toml(text) }
        } else {
            let file = if is_json { LevelFile::from_json(text) } else { LevelFile::from_toml(text) };
            file.and_then(|mut file| changes.apply(&mut file).and_then(|()| Level::new(file)))
        };
        Ok(Opened { level: level.map_err(|error| self.blame(error))?, input: self, warnings: Vec::new() })
    }

    /// Whether the name ends in `.json`.
    pub fn is_json(&self) -> bool {
        self.name.to_lowercase().ends_with(".json")
    }

    /// The mapping in this file.
    pub fn mapping(&self) -> Result<Mapping, Failure> {
        Mapping::from_toml(self.text()?).map_err(|error| self.blame(error))
    }

    /// The plan in this file.
    pub fn plan(&self) -> Result<Plan, Failure> {
        Plan::from_json(self.text()?).map_err(|error| self.blame(error))
    }

    /// Lays one of the library's errors at the door of this file.
    pub fn blame(&self, error: LevelError) -> Failure {
        self.fault(error.span.clone(), error.into())
    }

    /// Lays a failure at the door of this file. The span is in its bytes.
    pub fn fault(&self, span: Option<Range<usize>>, failure: Failure) -> Failure {
        let text = String::from_utf8_lossy(&self.bytes).into_owned();
        let in_text =
            |offset: usize| String::from_utf8_lossy(&self.bytes[..offset.min(self.bytes.len())]).len();
        let span = span.map(|span| in_text(span.start)..in_text(span.end));
        failure.at(Place { file: self.name.clone(), text, span })
    }

    fn text(&self) -> Result<&str, Failure> {
        str::from_utf8(&self.bytes).map_err(|error| {
            let failure = Failure::new("the file is not UTF-8 text", "save it again with the encoding UTF-8");
            self.fault(Some(error.valid_up_to()..error.valid_up_to() + 1), failure)
        })
    }
}
