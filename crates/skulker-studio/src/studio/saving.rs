//! Opening, saving and exporting, and the questions that come before anything could be lost.

use std::path::{Path, PathBuf};

use egui::{Id, Modal, ViewportCommand};
use egui_file_dialog::{DialogState, FileDialog};
use skulker_draw::level_picture;

use super::Studio;
use crate::files::{Arrival, Request, Source, export};
use crate::work::Worker;

/// A way of leaving the level.
pub enum Departure {
    To(Option<Request>, Box<Source>),
    Quit,
}

/// What a file is being chosen for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    Save,
    Picture,
    Report,
}

pub struct Dialogs {
    failure: Option<String>,
    chooser: Option<(Purpose, FileDialog)>,
    /// The file to be saved has changed on disk.
    overwrite: Option<PathBuf>,
    /// Waits until unsaved edits are saved or given up.
    departure: Option<Departure>,
    /// What the file now says, which conflicts with unsaved edits.
    reload: Option<Source>,
    may_close: bool,
    exporting: Worker<Result<PathBuf, String>>,
    exported: Option<PathBuf>,
}

impl Dialogs {
    pub fn new(context: &egui::Context) -> Self {
        Self {
            failure: None,
            chooser: None,
            overwrite: None,
            departure: None,
            reload: None,
            may_close: false,
            exporting: Worker::new(context),
            exported: None,
        }
    }

    pub fn is_open(&self) -> bool {
        let is_asking = self.overwrite.is_some() || self.departure.is_some() || self.reload.is_some();
        is_asking || self.failure.is_some() || self.chooser.is_some()
    }

    pub fn is_exporting(&self) -> bool {
        self.exporting.is_busy()
    }

    pub fn news(&self) -> String {
        let done = self.exported.as_ref().map(|path| format!("Exported {}", path.display()));
        if self.is_exporting() { "Exporting…".to_owned() } else { done.unwrap_or_default() }
    }
}

impl Studio {
    /// Refuses a request to close the window while there are unsaved edits, and asks about them instead.
    pub fn guard_closing(&mut self, context: &egui::Context) {
        if context.input(|input| input.viewport().close_requested())
            && self.is_edited()
            && !self.dialogs.may_close
        {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.dialogs.departure = Some(Departure::Quit);
        }
    }

    pub(super) fn receive_files(&mut self) {
        match self.files.poll() {
            Some(Arrival::Opened(request, source)) => {
                self.depart(Departure::To(Some(request), Box::new(source)))
            }
            Some(Arrival::Failed(failure)) => self.dialogs.failure = Some(failure),
            Some(Arrival::Reloaded(source)) => {
                self.dialogs.reload = None;
                if source.file == self.files.source.file || source.file == self.document.file {
                    self.files.adopt(source);
                } else if self.is_edited() {
                    self.dialogs.reload = Some(source);
                } else {
                    self.reload(source);
                }
            }
            None => {}
        }
        match self.dialogs.exporting.take() {
            Some(Ok(path)) => self.dialogs.exported = Some(path),
            Some(Err(failure)) => self.dialogs.failure = Some(failure),
            None => {}
        }
    }

    /// It can be undone, like any edit.
    fn reload(&mut self, source: Source) {
        self.map.editor.choose(self.map.editor.tool());
        self.document.commit();
        self.document.replace(source.file.clone());
        self.files.adopt(source);
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        if self.is_edited() { self.dialogs.departure = Some(departure) } else { self.leave(departure) }
    }

    fn leave(&mut self, departure: Departure) {
        self.dialogs.reload = None;
        match departure {
            Departure::To(request, source) => self.begin(request, *source),
            Departure::Quit => {
                self.dialogs.may_close = true;
                self.context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn save(&mut self) {
        match self.files.own_path() {
            Some(path) if self.files.has_changed_on_disk() => self.dialogs.overwrite = Some(path),
            Some(path) => self.save_to(&path),
            None => self.choose_file(Purpose::Save),
        }
    }

    fn save_to(&mut self, path: &Path) {
        self.dialogs.failure = self.files.save(path, &self.document.file).err();
        if self.dialogs.failure.is_none() {
            self.dialogs.reload = None;
            match self.dialogs.departure.take() {
                // What was read before the save may be this very file.
                Some(Departure::To(Some(request), _)) => self.files.open(request),
                Some(departure) => self.leave(departure),
                None => {}
            }
        }
    }

    pub(super) fn choose_file(&mut self, purpose: Purpose) {
        let path = self.files.request.as_ref().and_then(|request| std::path::absolute(&request.path).ok());
        let (title, extension) = match purpose {
            Purpose::Open => ("Open a level", ""),
            Purpose::Save => ("Save as .toml or .json", "toml"),
            Purpose::Picture => ("Export as .png or .svg", "png"),
            Purpose::Report => ("Export the report", "html"),
        };
        let name = Path::new(&self.files.name()).with_extension(extension);
        let mut dialog = FileDialog::new()
            .title(title)
            .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
            .show_search(false)
            .default_file_name(&name.to_string_lossy());
        if let Some(folder) = path.as_deref().and_then(Path::parent) {
            dialog = dialog.initial_directory(folder.to_owned());
        }
        if purpose == Purpose::Open {
            dialog.pick_file()
        } else {
            dialog.save_file()
        }
        self.dialogs.chooser = Some((purpose, dialog));
    }

    fn export(&mut self, purpose: Purpose, path: PathBuf) {
        let Some(scenery) = self.analysis.current().cloned() else {
            return self.dialogs.failure = Some("The level changed meanwhile. Export it again.".to_owned());
        };
        if let Err(failure) = self.files.refuse_imported(&path) {
            return self.dialogs.failure = Some(failure);
        }
        let layers = &self.map.layers;
        let layer = layers.heat_picture(&self.analysis).or(layers.routes_picture(&self.analysis)).cloned();
        let plan = self.analysis.winning_plan().cloned();
        let (time, title, speed) = (self.timeline.time, self.files.name(), self.analysis.agent_speed);
        self.dialogs.exporting.start(move |_| {
            let written = match (purpose, layer) {
                (Purpose::Report, _) => export::report(&path, &title, scenery.level(), speed),
                (_, Some(layer)) => export::picture(&path, &layer),
                (_, None) => export::picture(&path, &level_picture(scenery.level(), plan.as_ref(), time)),
            };
            written.map(|()| path)
        });
    }

    /// Shows the most pressing one.
    pub(super) fn show_dialogs(&mut self) {
        let name = self.files.name();
        if let Some(failure) = &self.dialogs.failure {
            if self.ask(failure, &["OK"]).is_some() {
                self.dialogs.failure = None;
            }
        } else if let Some((purpose, dialog)) = &mut self.dialogs.chooser {
            dialog.update(&self.context);
            let (purpose, picked) = (*purpose, dialog.take_picked());
            if *dialog.state() != DialogState::Open || is_escaped(&self.context) {
                self.dialogs.chooser = None;
            }
            match (purpose, picked) {
                (_, None) => {}
                (Purpose::Open, Some(path)) => self.files.open(path.into()),
                (Purpose::Save, Some(path)) => self.save_to(&path),
                (_, Some(path)) => self.export(purpose, path),
            }
        } else if let Some(path) = self.dialogs.overwrite.clone() {
            let question =
                format!("{name} has changed on disk since it was read. Saving would undo that change.");
            let Some(answer) = self.ask(&question, &["Overwrite", "Save As…", "Cancel"]) else { return };
            self.dialogs.overwrite = None;
            match answer {
                "Overwrite" => self.save_to(&path),
                "Save As…" => self.choose_file(Purpose::Save),
                _ => {}
            }
        } else if self.dialogs.departure.is_some() {
            match self.ask(&format!("{name} has unsaved edits."), &["Save", "Discard", "Cancel"]) {
                Some("Save") => self.save(),
                Some("Discard") => self.dialogs.departure.take().into_iter().for_each(|it| self.leave(it)),
                Some(_) => self.dialogs.departure = None,
                None => {}
            }
        } else if self.dialogs.reload.is_some() {
            let question = format!("{name} has changed on disk, and you have unsaved edits.");
            if let Some(answer) = self.ask(&question, &["Reload", "Keep my edits"])
                && let Some(source) = self.dialogs.reload.take()
                && answer == "Reload"
            {
                self.reload(source);
            }
        }
    }

    /// Escape gives the last answer, which is the one that does nothing.
    fn ask(&self, question: &str, answers: &[&'static str]) -> Option<&'static str> {
        let modal = Modal::new(Id::new(answers)).show(&self.context, |ui| {
            ui.set_width(420.0);
            ui.label(question);
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                answers.iter().copied().filter(|&answer| ui.button(answer).clicked()).reduce(|it, _| it)
            })
            .inner
        });
        modal.inner.or(answers.last().copied().filter(|_| is_escaped(&self.context)))
    }
}

fn is_escaped(context: &egui::Context) -> bool {
    context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape))
}
