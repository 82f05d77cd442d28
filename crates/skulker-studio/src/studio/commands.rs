//! The menus, and the keys that do the same.

use egui::{Key, KeyboardShortcut, Modifiers, Ui};
use skulker::geometry::Point;

use super::Studio;
use super::saving::{Departure, Purpose};
use crate::files::Files;
use crate::map::Tool;

type Run = fn(&mut Studio);

struct Command {
    name: &'static str,
    keys: &'static [(Modifiers, Key)],
    is_enabled: fn(&Studio) -> bool,
    run: Run,
}

const fn command(name: &'static str, keys: &'static [(Modifiers, Key)], run: Run) -> Command {
    Command { name, keys, is_enabled: |_| true, run }
}

impl Command {
    const fn only_if(self, is_enabled: fn(&Studio) -> bool) -> Self {
        Self { is_enabled, ..self }
    }
}

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

const FILE: &[Command] = &[
    command("New", &[(CTRL, Key::N)], |it| it.depart(Departure::To(None, Box::new(Files::blank())))),
    command("Open…", &[(CTRL, Key::O)], |it| it.choose_file(Purpose::Open)),
    command("Open the example", &[], |it| it.depart(Departure::To(None, Box::new(Files::example())))),
    command("Save", &[(CTRL, Key::S)], Studio::save),
    command("Save As…", &[(CTRL_SHIFT, Key::S)], |it| it.choose_file(Purpose::Save)),
    command("Export a picture…", &[(CTRL, Key::E)], |it| it.choose_file(Purpose::Picture))
        .only_if(can_export),
    command("Export the report…", &[], |it| it.choose_file(Purpose::Report)).only_if(can_export),
    command("Quit", &[(CTRL, Key::Q)], |it| it.depart(Departure::Quit)),
];

const EDIT: &[Command] = &[
    command("Undo", &[(CTRL, Key::Z)], |it| it.document.undo()).only_if(|it| it.document.can_undo()),
    command("Redo", &[(CTRL_SHIFT, Key::Z), (CTRL, Key::Y)], |it| it.document.redo())
        .only_if(|it| it.document.can_redo()),
    command("Select all", &[(CTRL, Key::A)], |it| it.document.select_all()),
    command("Duplicate", &[(CTRL, Key::D)], |it| {
        it.document.duplicate_selection(Point::splat(2.0 * it.map.grid))
    })
    .only_if(has_selection),
    command("Delete", &[(NONE, Key::Delete), (NONE, Key::Backspace)], |it| it.document.delete_selection())
        .only_if(has_selection),
];

const VIEW: &[Command] = &[
    command("Fit the level", &[(NONE, Key::Home)], |it| it.map.camera.fit()),
    command("Play or pause", &[(NONE, Key::Space)], |it| it.timeline.is_playing ^= true),
];

fn can_export(studio: &Studio) -> bool {
    studio.has_verdict() && !studio.dialogs.is_exporting()
}

fn has_selection(studio: &Studio) -> bool {
    !studio.document.selection.is_empty()
}

impl Studio {
    pub(super) fn menus(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            for (title, commands) in [("File", FILE), ("Edit", EDIT), ("View", VIEW)] {
                ui.menu_button(title, |ui| commands.iter().for_each(|command| self.menu_entry(ui, command)));
            }
            ui.separator();
            ui.label(self.files.name() + if self.is_edited() { " (unsaved)" } else { "" });
            ui.weak(self.dialogs.news());
        });
    }

    fn menu_entry(&mut self, ui: &mut Ui, command: &Command) {
        let keys = command
            .keys
            .first()
            .map(|&(held, key)| self.context.format_shortcut(&KeyboardShortcut::new(held, key)));
        let button = egui::Button::new(command.name).shortcut_text(keys.unwrap_or_default());
        if ui.add_enabled((command.is_enabled)(self), button).clicked() {
            (command.run)(self);
        }
    }

    pub(super) fn obey_keys(&mut self) {
        let context = self.context.clone();
        let pressed = |held, key| context.input_mut(|input| input.consume_key(held, key));
        if self.dialogs.is_open() {
            return;
        }
        let (is_typing, is_dragging) = (context.text_edit_focused(), self.map.editor.is_dragging());
        if !is_typing
            && !egui::Popup::is_any_open(&context)
            && pressed(NONE, Key::Escape)
            && self.map.chase.take().is_none()
        {
            self.map.editor.escape(&mut self.document);
        }
        if is_dragging {
            return;
        }
        let is_editing = !is_typing && self.map.chase.is_none();
        let goes_back = context
            .input(|it| it.key_pressed(Key::Backspace) || it.modifiers.command && it.key_pressed(Key::Z));
        if is_editing && goes_back && self.map.editor.take_back_corner() {
            return;
        }
        let commands = FILE.iter().chain(EDIT.iter().chain(VIEW).filter(|_| !is_typing));
        let mut bindings: Vec<_> =
            commands.flat_map(|it| it.keys.iter().map(move |keys| (keys, it))).collect();
        // A shortcut also matches with Shift held, so those that need Shift go first.
        bindings.sort_by_key(|((held, _), _)| !held.shift);
        for (&(held, key), command) in bindings {
            if pressed(held, key) && (command.is_enabled)(self) {
                (command.run)(self);
            }
        }
        if is_editing {
            self.obey_editing_keys(|key| pressed(NONE, key));
        }
    }

    fn obey_editing_keys(&mut self, pressed: impl Fn(Key) -> bool) {
        if let Some((tool, ..)) = Tool::ALL.into_iter().find(|&(_, _, key, _)| pressed(key)) {
            self.map.editor.choose(tool);
        }
        if self.map.editor.tool().is_drawn() && pressed(Key::Enter) {
            self.map.editor.finish(&mut self.document);
        }
        let up = if self.document.file.y_down { Point::NEG_Y } else { Point::Y };
        let arrows = [
            (Key::ArrowLeft, Point::NEG_X),
            (Key::ArrowRight, Point::X),
            (Key::ArrowUp, up),
            (Key::ArrowDown, -up),
        ];
        for (_, heading) in arrows.into_iter().filter(|&(key, _)| pressed(key)) {
            let Studio { document, map, .. } = self;
            document.selection.iter().for_each(|item| item.shift(&mut document.file, heading * map.grid));
        }
    }
}
