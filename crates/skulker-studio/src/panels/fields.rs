//! Labelled rows that edit one value each. They set no limits: the level's own checks say what is wrong.

use std::fmt::Debug;

use egui::{DragValue, Response, TextEdit, Ui};
use skulker::geometry::Point;

const LABEL_WIDTH: f32 = 112.0;

pub fn row(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    let add_both = |ui: &mut Ui| {
        let label = ui.label(label);
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        add(ui).labelled_by(label.id)
    };
    ui.horizontal(add_both).inner
}

/// Shows every digit, so that merely entering the field changes nothing.
pub fn drag(value: &mut f64) -> DragValue<'_> {
    let speed = (value.abs() / 200.0).clamp(0.02, 1.0);
    let parse = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    DragValue::new(value).speed(speed).custom_formatter(|number, _| number.to_string()).custom_parser(parse)
}

pub fn number(ui: &mut Ui, label: &str, value: &mut f64) {
    row(ui, label, |ui| ui.add(drag(value)));
}

pub fn pair(ui: &mut Ui, at: &mut Point) -> Response {
    let x = ui.add(drag(&mut at.x));
    ui.add(drag(&mut at.y));
    x
}

pub fn place(ui: &mut Ui, label: &str, at: &mut Point) {
    row(ui, label, |ui| pair(ui, at));
}

/// A value that may be left out, and is `first` when it is switched on.
pub fn optional<T>(
    ui: &mut Ui,
    label: &str,
    value: &mut Option<T>,
    first: T,
    add: impl FnOnce(&mut Ui, &mut T),
) {
    row(ui, label, |ui| {
        let mut is_given = value.is_some();
        let response = ui.checkbox(&mut is_given, "");
        if response.changed() {
            *value = is_given.then_some(first);
        }
        if let Some(value) = value {
            add(ui, value);
        }
        response
    });
}

pub fn optional_number(ui: &mut Ui, label: &str, value: &mut Option<f64>, first: f64) {
    optional(ui, label, value, first, |ui, value| _ = ui.add(drag(value)));
}

pub fn text(ui: &mut Ui, label: &str, value: &mut String) -> Response {
    row(ui, label, |ui| ui.add(TextEdit::singleline(value).desired_width(f32::INFINITY)))
}

pub fn name(ui: &mut Ui, name: &mut Option<String>) {
    let mut typed = name.clone().unwrap_or_default();
    if text(ui, "Name", &mut typed).changed() {
        *name = (!typed.is_empty()).then_some(typed);
    }
}

/// Each option goes by its name in lower case, as in a file.
pub fn choice<T: Copy + Debug + PartialEq>(ui: &mut Ui, label: &str, value: &mut T, options: &[T]) {
    let word = |option: T| format!("{option:?}").to_lowercase();
    row(ui, label, |ui| {
        let list = egui::ComboBox::from_id_salt(label).selected_text(word(*value));
        list.show_ui(ui, |ui| options.iter().for_each(|&it| _ = ui.selectable_value(value, it, word(it))))
            .response
    });
}

/// Rows that can be removed and reordered. Only those in view cost anything.
pub fn list<T>(ui: &mut Ui, title: &str, entries: &mut Vec<T>, fewest: usize, add: impl Fn(&mut Ui, &mut T)) {
    ui.label(title);
    let (mut removed, mut raised, count) = (None, None, entries.len());
    let area = egui::ScrollArea::vertical().id_salt(title).max_height(220.0).auto_shrink([false, true]);
    area.show_rows(ui, ui.spacing().interact_size.y, count, |ui, shown| {
        for index in shown {
            ui.horizontal(|ui| {
                if ui.add_enabled(count > fewest, egui::Button::new("×")).on_hover_text("Remove").clicked() {
                    removed = Some(index);
                }
                if ui.add_enabled(index > 0, egui::Button::new("↑")).on_hover_text("Move up").clicked() {
                    raised = Some(index);
                }
                add(ui, &mut entries[index]);
            });
        }
    });
    raised.into_iter().for_each(|index| entries.swap(index - 1, index));
    removed.into_iter().for_each(|index| drop(entries.remove(index)));
}

pub fn corners(ui: &mut Ui, title: &str, points: &mut Vec<Point>, fewest: usize) {
    list(ui, title, points, fewest, |ui, at| _ = pair(ui, at));
}
