//! Hide and seek: the strategies compared, and a chase to steer.

use egui::{DragValue, Ui};
use skulker::hide::{HideError, Strategy};
use skulker::wording::Units;

use super::answer::pending;
use super::fields::{drag, row};
use crate::map::{Chase, ChaseOptions, Heat, Map, Tool};
use crate::paint::{BAD, Brush};
use crate::work::{Analysis, Worker};

const MOST_AGENTS: usize = 2000;

pub struct HidingPanel {
    options: ChaseOptions,
    setting_up: Worker<Result<Chase, HideError>>,
    fault: Option<HideError>,
    is_plot_large: bool,
}

impl HidingPanel {
    pub fn new(context: &egui::Context) -> Self {
        let options = ChaseOptions { strategy: Strategy::default(), agents: 40 };
        Self { options, setting_up: Worker::new(context), fault: None, is_plot_large: false }
    }

    pub fn show(&mut self, ui: &mut Ui, brush: &mut Brush, map: &mut Map, analysis: &mut Analysis) {
        let speed = row(ui, "Agents' speed", |ui| {
            ui.add(drag(&mut analysis.agent_speed).range(0.05..=20.0).prefix("× "))
        });
        let is_changed = speed.on_hover_text("As a multiple of the observer's").changed();
        if is_changed {
            analysis.comparison.cancel();
        }
        ui.separator();
        self.chase(ui, map, analysis, is_changed);
        ui.separator();
        self.comparison(ui, brush, map, analysis);
    }

    fn chase(&mut self, ui: &mut Ui, map: &mut Map, analysis: &Analysis, is_changed: bool) {
        ui.heading("Chase them");
        let before = self.options;
        ui.horizontal_wrapped(|ui| {
            // The optimum needs the observer's whole path.
            for strategy in Strategy::ALL.into_iter().filter(|&it| it != Strategy::Optimal) {
                ui.selectable_value(&mut self.options.strategy, strategy, strategy.name());
            }
        });
        row(ui, "Agents", |ui| ui.add(DragValue::new(&mut self.options.agents).range(1..=MOST_AGENTS)));
        let starts = if let Some(chase) = &map.chase {
            let place = Units::of(chase.scenery.level()).point(chase.watcher.at);
            ui.label(format!("{} of {} in sight from {place}", chase.seen(), chase.agents.len()));
            if ui.button("Stop").clicked() {
                map.chase = None;
                self.setting_up.cancel();
            }
            is_changed || self.options != before
        } else {
            let is_ready = analysis.current().is_some() && !self.setting_up.is_busy();
            ui.add_enabled(is_ready, egui::Button::new("Steer the observer")).clicked()
        };
        if let Some(scenery) = analysis.current().filter(|_| starts).cloned() {
            let (options, speed) = (self.options, analysis.agent_speed);
            self.setting_up.start(move |_| Chase::new(scenery, options, speed));
        }
        match self.setting_up.take() {
            Some(Ok(chase)) => (map.chase, self.fault) = (Some(chase), None),
            Some(Err(error)) => self.fault = Some(error),
            None => {}
        }
        self.fault.iter().for_each(|error| _ = ui.colored_label(BAD, format!("Cannot start: {error}.")));
    }

    fn comparison(&mut self, ui: &mut Ui, brush: &mut Brush, map: &mut Map, analysis: &Analysis) {
        ui.heading("Compare strategies");
        if ui.button("Draw an observer path").clicked() {
            map.chase = None;
            map.editor.choose(Tool::Observer);
        }
        if analysis.scenery.as_ref().is_none_or(|scenery| scenery.level().observer.is_none()) {
            return;
        }
        let comparison = match analysis.comparison.fresh() {
            Some(Ok(comparison)) => comparison,
            Some(Err(error)) => return drop(ui.colored_label(BAD, error)),
            None => return pending(ui, analysis),
        };
        ui.label("Choose one to see on the map how long it lasts from each start.");
        ui.radio_value(&mut map.layers.heat, Heat::None, "no map");
        for (outcome, _) in &comparison.outcomes {
            let words = format!("{}: {:.1}% never seen", outcome.strategy, 100.0 * outcome.survival());
            ui.radio_value(&mut map.layers.heat, Heat::Longevity(outcome.strategy), words);
        }
        brush.show(ui, &comparison.plot, |_| true);
        ui.toggle_value(&mut self.is_plot_large, "Enlarge the plot");
        let window = egui::Window::new("Survival").default_width(760.0).open(&mut self.is_plot_large);
        window.show(ui.ctx(), |ui| brush.show(ui, &comparison.plot, |_| true));
    }
}
