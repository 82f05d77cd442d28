//! The tools and the grid.

use egui::Ui;
use skulker::level::limits;

use super::fields::drag;
use crate::map::{Map, Tool};

pub fn show(ui: &mut Ui, map: &mut Map) {
    ui.add_space(4.0);
    ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
        for (tool, name, key, purpose) in Tool::ALL {
            let button = egui::Button::selectable(map.editor.tool() == tool, name).shortcut_text(key.name());
            if ui.add(button.min_size([0.0, 23.0].into())).on_hover_text(purpose).clicked() {
                map.chase = None;
                map.editor.choose(tool);
            }
        }
    });
    ui.separator();
    ui.checkbox(&mut map.snaps, "Snap to").on_hover_text("Hold Alt to move freely");
    ui.add(drag(&mut map.grid).range(limits::SMALLEST..=limits::MAGNITUDE));
}
