//! Finds the levels among some files and folders, and checks one.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use skulker::check::{Report, check};
use skulker::level::{Level, check_toml_bulk};
use skulker::solve::SolveOptions;
use skulker_files::{Failure, Input, blame_import};
use skulker_import::{ErrorKind, Format};
use walkdir::{DirEntry, WalkDir};

use crate::files::may_be_level;
use crate::options::LevelOptions;

/// A file that may hold a level.
pub struct Case {
    path: PathBuf,
    /// Which of the file's levels, if it has several.
    part: Option<String>,
    /// Whether the user named the file, which must then be a level.
    is_named: bool,
}

pub struct Tested {
    pub file: String,
    pub part: Option<String>,
    pub ending: Ending,
    /// What an import left out or assumed.
    pub notes: Vec<String>,
    pub took: Duration,
}

pub enum Ending {
    Checked(Report),
    /// For this reason.
    Skipped(&'static str),
    Broken(Failure),
}

impl Tested {
    pub fn title(&self) -> String {
        self.part.as_ref().map_or(self.file.clone(), |part| format!("{} ({part})", self.file))
    }
}

/// The files as they were named, with each folder's in order of name. Hidden files and folders are not searched.
pub fn find(paths: &[PathBuf], reading: &LevelOptions) -> Result<Vec<Case>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push((path.clone(), true));
            continue;
        }
        let is_visible =
            |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in
            WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_visible)
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() && may_be_level(entry.path()) => {
                    files.push((entry.into_path(), false));
                }
                Ok(_) => {}
                // What lies behind a link to a folder above has been searched already.
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => {
                    return Err(Failure::new(
                        format!("cannot search {}: {error}", path.display()),
                        "check the path",
                    ));
                }
            }
        }
    }
    let cases = files.into_iter().flat_map(|(path, is_named)| {
        reading.parts(&path).into_iter().map(move |part| Case { path: path.clone(), part, is_named })
    });
    Ok(cases.collect())
}

/// Whether this is well-formed TOML or JSON that shows no sign of being meant as a level.
fn is_foreign(input: &Input) -> bool {
    let value: Option<Value> = if input.is_json() {
        serde_json::from_slice(input.bytes()).ok()
    } else {
        let text = str::from_utf8(input.bytes()).ok().filter(|text| check_toml_bulk(text).is_ok());
        text.and_then(|text| toml::from_str(text).ok())
    };
    let signs = ["/format", "/bounds", "/wall", "/expect", "/player/start"];
    // A file that has been emptied may well have been a level.
    value.is_some_and(|value| value != json!({}) && signs.iter().all(|sign| value.pointer(sign).is_none()))
}

impl Case {
    pub fn test(&self, reading: &LevelOptions, options: &SolveOptions) -> Tested {
        let (began, mut notes) = (Instant::now(), Vec::new());
        let ending = match self.open(reading, &mut notes) {
            Ok((level, input)) => match self.excuse(&level) {
                Some(reason) => Ending::Skipped(reason),
                None => check(&level, options)
                    .map_or_else(|error| Ending::Broken(input.blame(error)), Ending::Checked),
            },
            Err(ending) => ending,
        };
        if matches!(ending, Ending::Skipped(_)) {
            notes.clear();
        }
        let file = self.path.display().to_string();
        Tested { file, part: self.part.clone(), ending, notes, took: began.elapsed() }
    }

    fn open(&self, reading: &LevelOptions, notes: &mut Vec<String>) -> Result<(Level, Input), Ending> {
        let format = Format::of(&self.path);
        if format.is_none() {
            return reading.open(&self.path).map_err(|failure| {
                let is_foreign =
                    !self.is_named && Input::read(&self.path).is_ok_and(|input| is_foreign(&input));
                if is_foreign { Ending::Skipped("it is not a level") } else { Ending::Broken(failure) }
            });
        }
        // Pictures of levels, Skulker's own above all, look much like levels that were drawn.
        if !self.is_named && format == Some(Format::Svg) {
            return Err(Ending::Skipped("a drawing is checked only when it is named"));
        }
        let mut options = reading.import_options().map_err(Ending::Broken)?;
        options.level = self.part.clone().or(options.level);
        match skulker_import::import(&self.path, &options) {
            Ok(imported) => {
                *notes = imported.report.warnings();
                Ok((imported.level, Input::unread(&self.path)))
            }
            Err(error) if !self.is_named && error.kind == ErrorKind::NothingRecognised => {
                Err(Ending::Skipped("nothing in it is recognised as part of a level"))
            }
            Err(error) => Err(Ending::Broken(blame_import(&self.path, error))),
        }
    }

    /// Why a level with no player is no mistake, if it is none.
    fn excuse(&self, level: &Level) -> Option<&'static str> {
        if self.is_named || level.player.is_some() || level.file.expect.is_some() {
            None
        } else if level.observer.is_some() {
            Some("it is a hiding level with no expectations")
        } else {
            // Godot keeps each guard and prop in a scene of its own.
            (Format::of(&self.path) == Some(Format::Godot)).then_some("it is a scene with no player")
        }
    }
}
