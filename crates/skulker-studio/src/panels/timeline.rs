//! Plays and scrubs through time.

use egui::{Align2, FontId, Sense, Stroke, Ui, pos2, vec2};
use skulker::plan::ActionKind;

use crate::paint::{BAD, CHOSEN, DOUBT};
use crate::work::Analysis;

/// Seconds to play for when there is no plan and no patrol.
const IDLE_LENGTH: f64 = 10.0;

pub struct Timeline {
    /// `None` shows the whole plan at once.
    pub time: Option<f64>,
    pub is_playing: bool,
    pace: f64,
}

impl Default for Timeline {
    fn default() -> Self {
        Self { time: None, is_playing: false, pace: 1.0 }
    }
}

impl Timeline {
    pub fn show(&mut self, ui: &mut Ui, analysis: &Analysis) {
        let length = length(analysis);
        if self.is_playing {
            let elapsed = f64::from(ui.input(|input| input.stable_dt)) * self.pace;
            self.time = Some(self.time.filter(|&time| time < length).map_or(0.0, |time| time + elapsed));
            self.is_playing = self.time < Some(length);
            ui.ctx().request_repaint();
        }
        self.time = self.time.map(|time| time.min(length));

        let button = egui::Button::new(if self.is_playing { "Pause" } else { "Play" });
        self.is_playing ^= ui.add_sized([54.0, 22.0], button).on_hover_text("Space").clicked();
        ui.add(egui::DragValue::new(&mut self.pace).range(0.1..=20.0).speed(0.05).prefix("× "));
        if ui.selectable_label(self.time.is_none(), "Whole plan").clicked() {
            (self.time, self.is_playing) = (None, false);
        }
        let clock = format!("{:.1} of {length:.1} s", self.time.unwrap_or(0.0));
        ui.add_sized([104.0, 22.0], egui::Label::new(clock));
        self.bar(ui, analysis, length);
    }

    fn bar(&mut self, ui: &mut Ui, analysis: &Analysis, length: f64) {
        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), 34.0), Sense::click_and_drag());
        response.widget_info(|| egui::WidgetInfo::slider(true, self.time.unwrap_or(0.0), "Time"));
        let (span, y) = (response.rect.x_range().shrink(10.0), response.rect.bottom() - 11.0);
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = egui::remap_clamp(pointer.x, span, 0.0..=1.0);
            (self.time, self.is_playing) = (Some(f64::from(share) * length), false);
        }
        let place = |time: f64| pos2(egui::lerp(span, (time / length) as f32), y);
        painter.hline(span, y, Stroke::new(4.0, egui::Color32::LIGHT_GRAY));
        let mut free_from = response.rect.left();
        for action in analysis.plan().iter().flat_map(|plan| &plan.actions) {
            let (at, is_takedown) = (place(action.time), action.kind == ActionKind::Takedown);
            let (words, color) = if is_takedown { (action.guard.as_str(), BAD) } else { ("drop", DOUBT) };
            painter.vline(at.x, y - 7.0..=y + 7.0, Stroke::new(2.0, color));
            if at.x >= free_from {
                let font = FontId::proportional(11.0);
                free_from =
                    painter.text(at - vec2(1.0, 8.0), Align2::LEFT_BOTTOM, words, font, color).right() + 6.0;
            }
        }
        painter.circle_filled(place(self.time.unwrap_or(0.0)), 6.5, CHOSEN);
    }
}

/// The plan's length, or else that of the longest patrol.
fn length(analysis: &Analysis) -> f64 {
    let round = analysis.scenery.as_ref().map(|scenery| scenery.level().longest_round());
    let arrival = analysis.plan().map(|plan| plan.arrival());
    arrival.into_iter().chain(round).find(|&time| time > 0.0).unwrap_or(IDLE_LENGTH)
}
