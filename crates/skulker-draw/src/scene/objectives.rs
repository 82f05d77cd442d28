//! Where the player starts and must go, and where the observer walks.

use std::f64::consts::TAU;

use skulker::geometry::{Arcs, Point};
use skulker::level::{Level, Player};

use crate::layout::{Label, Sheet};
use crate::style::lines::LineStyle;
use crate::style::palette::{GUARD_INK, PLAYER_INK};
use crate::style::symbols;
use crate::{Feature, Weight};

pub fn draw(sheet: &mut Sheet, level: &Level) {
    if let Some(player) = &level.player {
        draw_errand(sheet, player, level.extent.size().length());
    }
    if let Some(observer) = &level.observer {
        sheet.directed_line(LineStyle::OBSERVER, &observer.path);
        if let Some(&first) = observer.path.first() {
            let at = sheet.frame.to_picture(first);
            sheet.symbol(Feature::Observer, symbols::observer(at));
            sheet.label(Label::new(at, "observer", Weight::Bold, GUARD_INK));
        }
    }
}

fn draw_errand(sheet: &mut Sheet, player: &Player, diagonal: f64) {
    let frame = sheet.frame;
    let (start, goal) = (frame.to_picture(player.start), frame.to_picture(player.goal));
    let vias = frame.path_to_picture(&player.via);
    sheet.symbol(Feature::Start, symbols::start(start));
    sheet.symbol(Feature::Goal, symbols::goal(goal));
    sheet.label(Label::new(start, "start", Weight::Bold, PLAYER_INK));
    sheet.label(Label::new(goal, "goal", Weight::Bold, PLAYER_INK));
    for (index, &via) in vias.iter().enumerate() {
        let words = if vias.len() == 1 { "via".to_owned() } else { format!("via {}", index + 1) };
        sheet.symbol(Feature::Via, symbols::via(via));
        sheet.label(Label::new(via, &words, Weight::Bold, PLAYER_INK));
    }
    if player.goal_radius > 0.0 {
        let radius = player.goal_radius.min(diagonal) * frame.scale();
        for at in vias.into_iter().chain([goal]) {
            let circle: Vec<Point> = Arcs::Inside { step: 0.3 }.points(at, radius, 0.0, TAU).collect();
            sheet.discourage_labels_along(&circle);
            sheet.add(Feature::GoalRadius, [symbols::goal_radius(at, radius)]);
        }
    }
}
