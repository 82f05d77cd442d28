//! The values of the level as a whole.

use egui::Ui;
use skulker::level::{Bodies, Expect, LevelFile, Range, Takedowns};

use super::fields::{choice, drag, number, optional, optional_number};
use super::selection;

pub fn show(ui: &mut Ui, file: &mut LevelFile) {
    ui.heading("Rules");
    let rules = &mut file.rules;
    choice(
        ui,
        "Take-downs",
        &mut rules.takedowns,
        &[Takedowns::Forbidden, Takedowns::Allowed, Takedowns::Required],
    );
    choice(ui, "Bodies", &mut rules.bodies, &[Bodies::Vanish, Bodies::Stash, Bodies::Anywhere]);
    number(ui, "Time limit", &mut rules.time_limit);
    ui.checkbox(&mut rules.witnesses, "A guard who sees another fall ends the game");
    ui.checkbox(&mut file.y_down, "y grows downward");
    ui.separator();
    if let Some(player) = &mut file.player {
        selection::player(ui, player);
        if ui.button("Remove the player").clicked() {
            file.player = None;
        }
        ui.separator();
    }

    ui.heading("Expect");
    let before = file.expect.clone().unwrap_or_default();
    let mut expect = before.clone();
    let range = |ui: &mut Ui, range: &mut Range| {
        ui.add(drag(&mut range.least));
        ui.label("to");
        ui.add(drag(&mut range.most));
    };
    optional(ui, "Winnable", &mut expect.winnable, true, |ui, winnable| {
        ui.selectable_value(winnable, true, "yes");
        ui.selectable_value(winnable, false, "no");
    });
    optional(ui, "Fewest take-downs", &mut expect.takedowns, Range { least: 0.0, most: 1.0 }, range);
    optional(ui, "Seconds", &mut expect.seconds, Range { least: 0.0, most: file.rules.time_limit }, range);
    optional_number(ui, "Least slack", &mut expect.slack, skulker::check::HUMAN_SLACK);
    if expect != before {
        file.expect = (expect != Expect::default()).then_some(expect);
    }
}
