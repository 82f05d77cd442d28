//! The file behind the level: opening, saving and reloading it so that nothing is lost.

pub mod export;
mod patch;
mod source;
mod watch;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use skulker::level::{LevelFile, STARTER};
use skulker_import::Format;

use self::patch::Language;
pub use self::patch::changed_values;
pub use self::source::{Form, Request, Source, describe};
use self::source::{read_text, real_path, write_whole};
use self::watch::Watch;
use crate::document::blank;
use crate::work::Worker;

/// Lets another editor finish writing.
const SETTLING_TIME: Duration = Duration::from_millis(60);

/// What has been read from disk since the last frame.
pub enum Arrival {
    Opened(Request, Source),
    Reloaded(Source),
    Failed(String),
}

pub struct Files {
    /// `None` until the level has a file.
    pub request: Option<Request>,
    pub source: Source,
    /// Why the file on disk cannot be read just now.
    pub fault: Option<String>,
    context: egui::Context,
    watch: Option<Watch>,
    opening: Worker<Arrival>,
    reloading: Worker<Result<Source, String>>,
}

impl Files {
    pub fn example() -> Source {
        Source::from_text(Language::Toml, STARTER.to_owned()).expect("the example is a level")
    }

    pub fn blank() -> Source {
        Source::from_text(Language::Toml, Language::Toml.write(&blank())).expect("an empty room is a level")
    }

    pub fn new(context: &egui::Context, request: Option<Request>, source: Source) -> Self {
        let (opening, reloading) = (Worker::new(context), Worker::new(context));
        let context = context.clone();
        let mut files = Self { request, source, fault: None, context, watch: None, opening, reloading };
        files.watch();
        files
    }

    pub fn name(&self) -> String {
        let name = self.request.as_ref().and_then(|request| request.path.file_name());
        name.map_or("Untitled".to_owned(), |name| name.to_string_lossy().into_owned())
    }

    /// Where Save writes. An imported file is no such place.
    pub fn own_path(&self) -> Option<PathBuf> {
        let request = self.request.as_ref().filter(|_| matches!(self.source.form, Form::Text(..)));
        request.map(|request| request.path.clone())
    }

    pub fn open(&mut self, request: Request) {
        self.opening.start(move |_| {
            Source::read(&request).map_or_else(Arrival::Failed, |source| Arrival::Opened(request, source))
        });
    }

    pub fn is_opening(&self) -> bool {
        self.opening.is_busy()
    }

    pub fn poll(&mut self) -> Option<Arrival> {
        if self.watch.as_ref().is_some_and(Watch::take_change)
            && let Some(request) = self.request.clone()
        {
            self.reloading.start(move |_| {
                std::thread::sleep(SETTLING_TIME);
                Source::read(&request)
            });
        }
        match self.reloading.take() {
            Some(Ok(source)) => {
                self.fault = None;
                return Some(Arrival::Reloaded(source));
            }
            Some(Err(fault)) => self.fault = Some(fault),
            None => {}
        }
        self.opening.take()
    }

    pub fn adopt(&mut self, source: Source) {
        self.source = source;
        self.watch();
    }

    /// Whether saving would destroy text that someone else has written since this was read.
    pub fn has_changed_on_disk(&self) -> bool {
        let (Some(path), Form::Text(_, text)) = (self.own_path(), &self.source.form) else { return false };
        path.exists() && read_text(&path).as_ref() != Ok(text)
    }

    pub fn save(&mut self, path: &Path, file: &LevelFile) -> Result<(), String> {
        self.refuse_imported(path)?;
        if Format::of(path).is_some() {
            return Err("That name is for another editor's file. End it in .toml or .json.".to_owned());
        }
        let language = Language::of(path);
        let text = match &self.source.form {
            Form::Text(same, text) if *same == language => language.patch(text, file).ok_or_else(|| {
                "These edits cannot be written into the file's own text. Save As .json or .toml, whichever it is not."
                    .to_owned()
            })?,
            _ => language.write(file),
        };
        write_whole(path, text.as_bytes())?;
        // A reload that is under way has read the text from before.
        self.reloading.cancel();
        (self.request, self.fault) = (Some(path.to_owned().into()), None);
        self.adopt(Source { file: file.clone(), form: Form::Text(language, text) });
        Ok(())
    }

    pub fn refuse_imported(&self, path: &Path) -> Result<(), String> {
        if self.own_path().is_none() && self.parts().contains(&real_path(path)) {
            return Err(format!("{} was imported, and is never written to.", path.display()));
        }
        Ok(())
    }

    /// Every file that the level was read from.
    fn parts(&self) -> BTreeSet<PathBuf> {
        let named = self.request.iter().flat_map(|request| request.mapping.iter().chain([&request.path]));
        let parts = if let Form::Imported { parts, .. } = &self.source.form { parts.as_slice() } else { &[] };
        named.chain(parts).map(|path| real_path(path)).collect()
    }

    fn watch(&mut self) {
        let parts = self.parts();
        if !parts.is_empty() && self.watch.as_ref().is_none_or(|watch| watch.paths != parts) {
            match Watch::new(&self.context, parts) {
                Ok(watch) => self.watch = Some(watch),
                Err(error) => self.fault = Some(format!("Changes on disk will not be noticed: {error}")),
            }
        }
    }
}
