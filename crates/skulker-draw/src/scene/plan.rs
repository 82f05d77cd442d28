//! The player's path and what happens along it.

use skulker::geometry::Point;

use super::story::{Fall, Story};
use super::wording::{name, seconds};
use crate::layout::{Label, Sheet};
use crate::style::lines::LineStyle;
use crate::style::palette::{BODY_INK, INK, PLAYER_INK};
use crate::style::symbols;
use crate::{Feature, Weight};

/// Pixels from the player to a body being carried, so that both show.
pub const OVER_THE_SHOULDER: Point = Point::new(-10.0, -10.0);

pub fn draw(sheet: &mut Sheet, story: &Story, at: Option<f64>) {
    let (start, end) = (story.plan.path[0].time, story.plan.arrival());
    let now = at.unwrap_or(f64::INFINITY);
    sheet.directed_line(LineStyle::PLAN, &story.path_between(start, now.min(end)));
    sheet.directed_line(LineStyle::PLAN_AHEAD, &story.path_between(now.max(start), end));

    if at.is_some() {
        let player = player_pixel(sheet, story, now);
        sheet.symbol(Feature::Player, symbols::player(player));
        sheet.label(Label::new(player, "player", Weight::Bold, PLAYER_INK));
    }
    for (index, fall) in story.falls.iter().enumerate().take_while(|(_, fall)| fall.time <= now) {
        let blow = symbols::takedown(player_pixel(sheet, story, fall.time), victim_pixel(sheet, fall));
        sheet.symbol(Feature::Takedown, blow);
        if story.leaves_bodies {
            let until = fall.dropped.map_or(end, |drop| drop.time).min(now);
            sheet.line(LineStyle::CARRY, &story.path_between(fall.time, until));
        }
        match at {
            Some(now) => draw_fallen(sheet, story, fall, index + 1, now),
            None => draw_whole_fall(sheet, fall, index + 1),
        }
    }
    for wait in story.waits.iter().filter(|wait| wait.start <= now) {
        let pixel = sheet.frame.to_picture(wait.at);
        let words = format!("wait {}", seconds(wait.end - wait.start));
        sheet.symbol(Feature::Wait, symbols::wait(pixel));
        sheet.label(Label::new(pixel, &words, Weight::Regular, PLAYER_INK));
    }
}

/// When the guard falls, and where the body goes.
fn draw_whole_fall(sheet: &mut Sheet, fall: &Fall, number: usize) {
    let words = format!("{} at {}", name(fall.guard), seconds(fall.time));
    sheet.label(Label::new(victim_pixel(sheet, fall), &words, Weight::Bold, INK).numbered(number));
    if let Some(drop) = fall.dropped {
        let pixel = sheet.frame.to_picture(drop.at);
        sheet.symbol(Feature::Drop, symbols::drop(pixel));
        sheet.label(Label::new(pixel, &format!("drop {}", name(fall.guard)), Weight::Regular, BODY_INK));
    }
}

/// Where the body is now.
fn draw_fallen(sheet: &mut Sheet, story: &Story, fall: &Fall, number: usize, now: f64) {
    let (pixel, state) = match fall.dropped.filter(|drop| drop.time <= now) {
        _ if !story.leaves_bodies => (victim_pixel(sheet, fall), "down"),
        None => (player_pixel(sheet, story, now) + OVER_THE_SHOULDER, "carried"),
        Some(drop) => (sheet.frame.to_picture(drop.at), if drop.stashed { "stashed" } else { "dropped" }),
    };
    let words = format!("{}, {state}", name(fall.guard));
    sheet.symbol(Feature::Fallen, symbols::fallen(pixel));
    sheet.label(Label::new(pixel, &words, Weight::Bold, BODY_INK).numbered(number));
}

fn player_pixel(sheet: &Sheet, story: &Story, time: f64) -> Point {
    sheet.frame.to_picture(story.plan.position_at(time))
}

fn victim_pixel(sheet: &Sheet, fall: &Fall) -> Point {
    sheet.frame.to_picture(fall.guard.motion.pose_at(fall.time).at)
}
