//! The player in motion, with the take-downs and the bodies.

use skulker::geometry::Point;

use super::sprite::{Key, Showing, Sprite, caption};
use crate::scene::{OVER_THE_SHOULDER, Story, wording};
use crate::style::lines::LineStyle;
use crate::style::palette::BODY_INK;
use crate::style::symbols;
use crate::{Feature, Frame};

pub fn sprites(frame: Frame, story: &Story, take: usize) -> Vec<Sprite> {
    let during = |from, until| vec![Showing(take, from, until)];
    let since = |time| during(time, f64::INFINITY);
    let keys = |offset: Point| -> Vec<Key> {
        story.plan.path.iter().map(|row| Key::new(row.time, frame.to_picture(row.at) + offset, 0.0)).collect()
    };
    let way = frame.path_to_picture(&story.path_between(0.0, story.plan.arrival()));
    let mut sprites = vec![
        Sprite::new(
            Feature::Plan,
            LineStyle::PLAN.line(&way).chain(LineStyle::PLAN.arrows(&way)),
            since(0.0),
        ),
        Sprite::new(Feature::Player, symbols::player(Point::ZERO), since(0.0)).following(keys(Point::ZERO)),
    ];
    for fall in &story.falls {
        let player = frame.to_picture(story.plan.position_at(fall.time));
        let victim = frame.to_picture(fall.guard.motion.pose_at(fall.time).at);
        sprites.push(Sprite::new(Feature::Takedown, symbols::takedown(player, victim), since(fall.time)));

        let body = |at, state, shown| {
            let words = caption(&format!("{}, {state}", wording::name(fall.guard)), at, BODY_INK);
            Sprite::new(Feature::Fallen, symbols::fallen(at).into_iter().chain([words]), shown)
        };
        if !story.leaves_bodies {
            sprites.push(body(victim, "down", since(fall.time)));
            continue;
        }
        let put_down = fall.dropped.map_or(f64::INFINITY, |drop| drop.time);
        sprites.push(
            body(Point::ZERO, "carried", during(fall.time, put_down)).following(keys(OVER_THE_SHOULDER)),
        );
        sprites.extend(fall.dropped.map(|drop| {
            body(
                frame.to_picture(drop.at),
                if drop.stashed { "stashed" } else { "dropped" },
                since(drop.time),
            )
        }));
    }
    sprites
}
