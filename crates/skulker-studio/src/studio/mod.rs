//! The whole window.

mod commands;
mod saving;

use egui::{CentralPanel, Color32, Panel, Pos2, RichText, ScrollArea, Ui, ViewportCommand};
use skulker::geometry::Point;
use skulker::level::LevelFile;
use skulker_draw::Feature;

use self::saving::Dialogs;
use crate::document::{Document, Item};
use crate::files::{Files, Form, Request, Source, describe};
use crate::map::{Heat, Map};
use crate::paint::{BAD, Brush};
use crate::panels::hiding::HidingPanel;
use crate::panels::import::ImportPanel;
use crate::panels::timeline::Timeline;
use crate::panels::{answer, layers, level, selection, toolbox};
use crate::work::{Analysis, Wanted};

/// The editor, with one level open.
pub struct Studio {
    context: egui::Context,
    brush: Brush,
    files: Files,
    document: Document,
    analysis: Analysis,
    map: Map,
    timeline: Timeline,
    hiding: HidingPanel,
    import: ImportPanel,
    dialogs: Dialogs,
    tab: Tab,
    title: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Values,
    Why,
    Layers,
    Hiding,
    Import,
}

impl Studio {
    /// Shows an example, and begins to open the file if one is given.
    pub fn new(context: &egui::Context, request: Option<Request>) -> Self {
        // The map has the colours of a printed picture.
        context.set_theme(egui::Theme::Light);
        let source = Files::example();
        let mut studio = Self {
            context: context.clone(),
            brush: Brush::new(context),
            document: Document::new(source.file.clone()),
            analysis: Analysis::new(context),
            map: Map::new(source.grid()),
            files: Files::new(context, None, source),
            timeline: Timeline::default(),
            hiding: HidingPanel::new(context),
            import: ImportPanel::default(),
            dialogs: Dialogs::new(context),
            tab: Tab::Values,
            title: String::new(),
        };
        request.into_iter().for_each(|request| studio.files.open(request));
        studio
    }

    /// The level as it has been edited.
    pub fn level(&self) -> &LevelFile {
        &self.document.file
    }

    /// Where a point of the level was on screen in the last frame.
    pub fn screen_position(&self, at: Point) -> Pos2 {
        self.map.screen_position(&self.document.file, at)
    }

    /// Whether the verdict on screen is about the level as it is now.
    pub fn has_verdict(&self) -> bool {
        !self.files.is_opening() && self.analysis.solution.fresh().is_some()
    }

    /// Handles one frame's input, and paints it. It never waits for an answer.
    pub fn show(&mut self, ui: &mut Ui) {
        self.guard_closing(ui.ctx());
        self.receive_files();
        self.obey_keys();
        let layers = &self.map.layers;
        let wanted = Wanted {
            crowd: layers.routes || layers.heat == Heat::Traffic,
            comparison: self.tab == Tab::Hiding || matches!(layers.heat, Heat::Longevity(_)),
        };
        self.analysis.advance(&self.context, wanted);
        self.analysis.follow(&self.context, &self.document.file);

        Panel::top("menus").show(ui, |ui| self.menus(ui));
        Panel::top("verdict").show(ui, |ui| ui.horizontal(|ui| answer::headline(ui, &self.analysis)));
        Panel::bottom("status").show(ui, |ui| ui.horizontal(|ui| self.status(ui)));
        Panel::bottom("timeline").exact_size(42.0).show(ui, |ui| {
            ui.horizontal_centered(|ui| self.timeline.show(ui, &self.analysis));
        });
        Panel::left("tools").resizable(false).exact_size(112.0).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| toolbox::show(ui, &mut self.map));
        });
        Panel::right("side").default_size(330.0).min_size(300.0).show(ui, |ui| self.side(ui));
        CentralPanel::default().frame(egui::Frame::NONE.fill(Color32::WHITE)).show(ui, |ui| {
            let view = ui.max_rect();
            self.map.show(ui, &mut self.brush, &mut self.document, &mut self.analysis, self.timeline.time);
            self.notices(view);
        });
        self.show_dialogs();

        if !ui.input(|input| input.pointer.any_down()) && !self.context.text_edit_focused() {
            self.document.commit();
        }
        let title =
            format!("{}{} - Skulker Studio", self.files.name(), if self.is_edited() { "*" } else { "" });
        if title != self.title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn is_edited(&self) -> bool {
        self.document.file != self.files.source.file
    }

    fn begin(&mut self, request: Option<Request>, source: Source) {
        self.document = Document::new(source.file.clone());
        self.analysis = Analysis::new(&self.context);
        self.map = Map::new(source.grid());
        self.timeline = Timeline::default();
        self.tab = if matches!(source.form, Form::Imported { .. }) { Tab::Import } else { Tab::Values };
        self.files = Files::new(&self.context, request, source);
    }

    fn side(&mut self, ui: &mut Ui) {
        let is_imported = matches!(self.files.source.form, Form::Imported { .. });
        if self.tab == Tab::Import && !is_imported {
            self.tab = Tab::Values;
        }
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let tabs = [Tab::Values, Tab::Why, Tab::Layers, Tab::Hiding].into_iter();
            for tab in tabs.chain(is_imported.then_some(Tab::Import)) {
                ui.selectable_value(&mut self.tab, tab, format!("{tab:?}"));
            }
        });
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Values if self.document.selection.is_empty() => level::show(ui, &mut self.document.file),
            Tab::Values => {
                // Text that is half typed for one item must not land in the next.
                let item: Option<&Item> = self.document.selection.first();
                ui.push_id(format!("{item:?}"), |ui| selection::show(ui, &mut self.document));
            }
            Tab::Why => answer::reasons(ui, &mut self.analysis),
            Tab::Layers => layers::show(ui, &mut self.map.layers, &mut self.analysis),
            Tab::Hiding => self.hiding.show(ui, &mut self.brush, &mut self.map, &mut self.analysis),
            Tab::Import => self.import.show(ui, &mut self.files, &self.document.file),
        });
    }

    fn status(&self, ui: &mut Ui) {
        let at = self.map.pointer.map(|at| format!("{}, {}", at.x, at.y));
        ui.add_sized([104.0, 18.0], egui::Label::new(at.unwrap_or_default()).truncate());
        let hint = match self.map.chase {
            _ if self.files.is_opening() => "Opening…",
            Some(_) => {
                "Hold the mouse button where the observer should go, or use the arrows or W, A, S, D. Esc stops."
            }
            None => self.map.editor.tool().hint(&self.document),
        };
        ui.add(egui::Label::new(hint).truncate());
    }

    /// Faults and the key to a heat map. They float over the map, so that it never moves.
    fn notices(&mut self, view: egui::Rect) {
        let float = |name: &str, corner: egui::Align2, add: &mut dyn FnMut(&mut Ui)| {
            let area = egui::Area::new(egui::Id::new(name)).pivot(corner).interactable(false);
            area.fixed_pos(corner.pos_in_rect(&view.shrink(6.0))).show(&self.context, |ui| {
                ui.set_max_width(view.width() - 12.0);
                add(ui);
            });
        };
        let invalid =
            self.analysis.fault().map(|error| format!("The level is not valid: {}", describe(error, "")));
        let faults: Vec<_> = self.files.fault.iter().chain(&invalid).collect();
        if !faults.is_empty() {
            float("faults", egui::Align2::LEFT_TOP, &mut |ui| {
                egui::Frame::popup(ui.style()).fill(BAD).show(ui, |ui| {
                    faults.iter().for_each(|&fault| _ = ui.label(RichText::new(fault).color(Color32::WHITE)));
                });
            });
        }
        if let Some(picture) = self.map.layers.heat_picture(&self.analysis)
            && picture.marks.iter().any(|mark| mark.feature == Feature::HeatKey)
        {
            float("key", egui::Align2::LEFT_BOTTOM, &mut |ui| {
                egui::Frame::popup(ui.style()).show(ui, |ui| {
                    self.brush.show(ui, picture, |mark| mark.feature == Feature::HeatKey);
                });
            });
        }
    }
}
