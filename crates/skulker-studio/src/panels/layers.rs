//! The choice of what to lay on the map.

use egui::{DragValue, Ui};
use skulker::explore::{MOST_RUNS, Method};
use skulker_draw::GroundMap;

use super::answer::pending;
use super::fields::{choice, row};
use crate::files::describe;
use crate::map::{Heat, Layers};
use crate::work::Analysis;

pub fn show(ui: &mut Ui, layers: &mut Layers, analysis: &mut Analysis) {
    ui.heading("Colour the floor by");
    ui.radio_value(&mut layers.heat, Heat::None, "Nothing");
    for map in GroundMap::ALL {
        let heading = map.heading();
        ui.radio_value(&mut layers.heat, Heat::Ground(map), heading.title).on_hover_text(heading.note);
    }
    ui.radio_value(&mut layers.heat, Heat::Traffic, "Traffic of simulated players");
    if let Heat::Ground(map) = layers.heat {
        match analysis.insight.fresh() {
            Some(Ok(_)) => _ = ui.label(map.heading().note + "."),
            Some(Err(error)) => _ = ui.label(describe(error, "")),
            None => pending(ui, analysis),
        }
    }
    ui.separator();

    ui.heading("Simulated players");
    ui.checkbox(&mut layers.routes, "Show their routes");
    let before = analysis.explore;
    choice(ui, "Method", &mut analysis.explore.method, &Method::ALL);
    row(ui, "Runs", |ui| ui.add(DragValue::new(&mut analysis.explore.runs).range(1..=MOST_RUNS)));
    if analysis.explore != before {
        analysis.crowd.cancel();
    }
    if layers.routes || layers.heat == Heat::Traffic {
        match analysis.crowd.fresh() {
            Some(Ok(crowd)) => _ = ui.label(&crowd.summary),
            Some(Err(error)) => _ = ui.label(describe(error, "")),
            None => pending(ui, analysis),
        }
    }
}
