//! A file that has been read, kept so that errors can quote it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde_json::{Value, json};
use skulker::level::{Changes, Level, LevelError, LevelFile, limits};
use skulker::plan::Plan;
use skulker_import::Mapping;

use crate::failure::{Failure, Place};

pub struct Input {
    name: String,
    bytes: Vec<u8>,
}

impl Input {
    /// Reads a file, or standard input if the path is `-`.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        let mut fill =
            |source: &mut dyn Read| source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        let (name, result) = if path == Path::new("-") {
            ("standard input".to_owned(), fill(&mut io::stdin()))
        } else {
            (path.display().to_string(), File::open(path).and_then(|mut file| fill(&mut file)))
        };
        result.map_err(|error| Failure::new(format!("cannot read {name}: {error}"), "check the path"))?;
        if bytes.len() > limits::FILE_BYTES {
            let cause = format!("{name} is larger than the limit of {} MiB", limits::FILE_BYTES >> 20);
            return Err(Failure::new(cause, "split it, or simplify what it holds"));
        }
        Ok(Self { name, bytes })
    }

    /// A file that an importer reads, so that errors can only name it.
    pub fn unread(path: &Path) -> Self {
        Self { name: path.display().to_string(), bytes: Vec::new() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The level in this file: JSON if the name ends in `.json`, otherwise TOML.
    pub fn level(&self, changes: &Changes) -> Result<Level, Failure> {
        let (text, is_json) = (self.text()?, self.is_json());
        let level = if *changes == Changes::default() {
            if is_json { Level::from_json(text) } else { Level::from_toml(text) }
        } else {
            let file = if is_json { LevelFile::from_json(text) } else { LevelFile::from_toml(text) };
            file.and_then(|mut file| changes.apply(&mut file).and_then(|()| Level::new(file)))
        };
        level.map_err(|error| self.blame(error))
    }

    /// Whether this is well-formed TOML or JSON that shows no sign of being meant as a level.
    pub fn is_foreign(&self) -> bool {
        let value: Option<Value> = if self.is_json() {
            serde_json::from_slice(&self.bytes).ok()
        } else {
            toml::from_slice(&self.bytes).ok()
        };
        let signs = ["/format", "/bounds", "/wall", "/expect", "/player/start"];
        // A file that has been emptied may well have been a level.
        value
            .is_some_and(|value| value != json!({}) && signs.iter().all(|sign| value.pointer(sign).is_none()))
    }

    fn is_json(&self) -> bool {
        self.name.to_lowercase().ends_with(".json")
    }

    pub fn mapping(&self) -> Result<Mapping, Failure> {
        Mapping::from_toml(self.text()?).map_err(|error| self.blame(error))
    }

    pub fn plan(&self) -> Result<Plan, Failure> {
        Plan::from_json(self.text()?).map_err(|error| self.blame(error))
    }

    /// Lays one of the library's errors at the door of this file.
    pub fn blame(&self, error: LevelError) -> Failure {
        self.fault(error.span.clone(), Failure::new(error.to_string(), error.fix))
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
