//! The values of whatever is selected.

use egui::Ui;
use skulker::level::{ConeShape, GuardFile, ObserverFile, PatrolStep, PlayerFile, TrackRow};

use super::fields::{choice, corners, drag, list, name, number, optional_number, pair, place, text};
use crate::document::{Document, Item, Kind, unit};

pub fn show(ui: &mut Ui, document: &mut Document) {
    let [item] = document.selection[..] else {
        ui.heading(format!("{} things selected", document.selection.len()));
        return;
    };
    let (unit, file) = (unit(&document.file), &mut document.file);
    match item {
        Item::Bounds => {
            ui.heading("Bounds");
            corners(ui, "Corners", &mut file.bounds, 3);
        }
        Item::Shape(kind, index) => {
            ui.heading(format!("{kind:?} {}", index + 1));
            let shape = &mut kind.shapes_mut(file)[index];
            let mut chosen = kind;
            name(ui, &mut shape.name);
            choice(ui, "Kind", &mut chosen, &Kind::ALL);
            corners(ui, "Corners", &mut shape.polygon, 3);
            if chosen != kind {
                let shape = kind.shapes_mut(file).remove(index);
                document.selection = vec![chosen.add(file, shape)];
            }
        }
        Item::Spot(intent, index) => {
            ui.heading(format!("{intent:?} place"));
            let spot = &mut intent.spots_mut(file)[index];
            name(ui, &mut spot.name);
            spot.at.iter_mut().for_each(|at| place(ui, "At", at));
            spot.polygon.iter_mut().for_each(|polygon| corners(ui, "Corners", polygon, 3));
        }
        Item::Observer => file.observer.iter_mut().for_each(|it| observer(ui, it, unit)),
        Item::Guard(index) => guard(ui, &mut file.guard[index]),
        Item::Start | Item::Goal | Item::Via(_) => {
            file.player.iter_mut().for_each(|it| player(ui, it));
            document.forget_what_is_gone();
        }
    }
}

pub fn player(ui: &mut Ui, player: &mut PlayerFile) {
    ui.heading("Player");
    place(ui, "Starts at", &mut player.start);
    place(ui, "Ends at", &mut player.goal);
    number(ui, "Goal radius", &mut player.goal_radius);
    number(ui, "Speed", &mut player.speed);
    optional_number(ui, "Carry speed", &mut player.carry_speed, player.speed / 2.0);
    number(ui, "Radius", &mut player.radius);
    number(ui, "Reach", &mut player.reach);
    number(ui, "Take-down time", &mut player.takedown_time);
    if !player.via.is_empty() {
        corners(ui, "Via points", &mut player.via, 0);
    }
}

fn observer(ui: &mut Ui, observer: &mut ObserverFile, unit: f64) {
    ui.heading("Observer");
    number(ui, "Step a tick", &mut observer.step);
    number(ui, "Field of view", &mut observer.fov);
    optional_number(ui, "Range", &mut observer.range, 20.0 * unit);
    corners(ui, "Path", &mut observer.path, 2);
}

fn guard(ui: &mut Ui, guard: &mut GuardFile) {
    ui.heading("Guard");
    text(ui, "Name", &mut guard.name);
    number(ui, "Field of view", &mut guard.fov);
    number(ui, "Range", &mut guard.range);
    number(ui, "All-round range", &mut guard.near);
    choice(ui, "Cone", &mut guard.cone, &[ConeShape::Sector, ConeShape::Triangle]);
    ui.checkbox(&mut guard.invulnerable, "Cannot be taken down");
    ui.checkbox(&mut guard.repeat, "Starts over when it ends");
    ui.separator();
    match &mut guard.track {
        Some(rows) => track(ui, rows),
        None => patrol(ui, guard),
    }
}

fn track(ui: &mut Ui, rows: &mut Vec<TrackRow>) {
    list(ui, "Track: time, x, y, facing", rows, 1, |ui, row| {
        ui.add(drag(&mut row.time));
        pair(ui, &mut row.at);
        ui.add(drag(&mut row.facing));
    });
    if let Some(&last) = rows.last()
        && ui.button("Add a row").clicked()
    {
        rows.push(TrackRow { time: last.time + 1.0, ..last });
    }
}

fn patrol(ui: &mut Ui, guard: &mut GuardFile) {
    let mut post = guard.at.unwrap_or_default();
    place(ui, "Post", &mut post);
    if post != guard.at.unwrap_or_default() {
        guard.at = Some(post);
    }
    number(ui, "Facing", &mut guard.facing);
    number(ui, "Speed", &mut guard.speed);
    number(ui, "Turn speed", &mut guard.turn_speed);
    list(ui, "Patrol steps", &mut guard.patrol, 0, |ui, step| match step {
        PatrolStep::Go(to) => _ = (ui.label("go"), pair(ui, to)),
        PatrolStep::Look(degrees) => _ = (ui.label("look"), ui.add(drag(degrees).suffix("°"))),
        PatrolStep::Wait(seconds) => _ = (ui.label("wait"), ui.add(drag(seconds).suffix(" s"))),
    });
    let look = PatrolStep::Look((guard.facing + 90.0) % 360.0);
    ui.horizontal(|ui| {
        for (label, step) in
            [("+ go", PatrolStep::Go(post)), ("+ look", look), ("+ wait", PatrolStep::Wait(1.0))]
        {
            guard.patrol.extend(ui.button(label).clicked().then_some(step));
        }
    });
}
