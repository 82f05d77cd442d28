//! What has been changed in another editor's file, and how that file was read.

use egui::Ui;
use skulker::level::LevelFile;

use crate::files::{Files, Form, Request, changed_values};
use crate::paint::DOUBT;

#[derive(Default)]
pub struct ImportPanel {
    /// The level as imported and as edited, when `lines` was made.
    compared: Option<(LevelFile, LevelFile)>,
    lines: Vec<String>,
}

impl ImportPanel {
    pub fn show(&mut self, ui: &mut Ui, files: &mut Files, edited: &LevelFile) {
        let (Form::Imported { warnings, levels, .. }, Some(request)) =
            (files.source.form.clone(), files.request.clone())
        else {
            return;
        };
        let imported = &files.source.file;
        if self.compared.as_ref().is_none_or(|(old, new)| old != imported || new != edited) {
            self.lines = changed_values(imported, edited);
            self.compared = Some((imported.clone(), edited.clone()));
        }
        ui.label("This file is never written to. Use Save As, or copy your changes into its own editor.");
        ui.heading("Changed values");
        if self.lines.is_empty() {
            ui.weak("None yet.");
        } else if ui.button("Copy the list").clicked() {
            ui.ctx().copy_text(self.lines.join("\n"));
        }
        self.lines.iter().for_each(|line| _ = ui.label(line));
        if levels.len() > 1 {
            ui.heading("Levels");
            let open = request.level.as_ref().unwrap_or(&levels[0]);
            for name in levels.iter().filter(|&name| ui.selectable_label(name == open, name).clicked()) {
                files.open(Request { level: Some(name.clone()), ..request.clone() });
            }
        }
        ui.separator();
        warnings.iter().for_each(|warning| _ = ui.colored_label(DOUBT, warning));
    }
}
