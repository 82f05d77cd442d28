//! The looks of features that sit at a point. Each has an outline of its own, to be told apart
//! without colour, and keeps its size in pixels whatever the level's scale.

use skulker::geometry::Point;

use super::palette::*;
use crate::{Color, Shape, Stroke, Text, Weight};

const RIM: Option<Stroke> = Some(Stroke::new(PAPER, 1.5));

pub const BADGE_RADIUS: f64 = 9.0;

/// Points given for a symbol at the origin that heads along +x, moved and turned into place.
fn placed<const N: usize>(points: [(f64, f64); N], at: Point, heading: Point) -> [Point; N] {
    points.map(|point| at + heading.rotate(point.into()))
}

pub fn arrowhead(at: Point, heading: Point, length: f64, color: Color) -> Shape {
    let outline = [(0.55, 0.0), (-0.45, 0.42), (-0.22, 0.0), (-0.45, -0.42)];
    Shape::polygon(placed(outline, at, heading * length), color, None)
}

/// A round head with a beak.
pub fn guard(at: Point, heading: Point) -> Vec<Shape> {
    vec![
        Shape::disc(at, 8.5, PAPER, None),
        Shape::polygon(placed([(15.0, 0.0), (3.4, 6.7), (3.4, -6.7)], at, heading), GUARD, RIM),
        Shape::disc(at, 7.0, GUARD, None),
        Shape::disc(at, 2.4, PAPER, None),
    ]
}

/// A box with a lens, like a camera.
pub fn invulnerable_guard(at: Point, heading: Point) -> Vec<Shape> {
    vec![
        Shape::polygon(placed([(2.0, 0.0), (14.0, 7.0), (14.0, -7.0)], at, heading), GUARD_INK, RIM),
        Shape::polygon(
            placed([(6.5, 6.5), (-6.5, 6.5), (-6.5, -6.5), (6.5, -6.5)], at, heading),
            GUARD_INK,
            RIM,
        ),
    ]
}

/// A place on a patrol where the guard waits or turns sharply.
pub fn patrol_stop(at: Point) -> Vec<Shape> {
    vec![Shape::disc(at, 2.8, PAPER, Some(Stroke::new(GUARD, 1.5)))]
}

/// A curve with an arrow at its end, and at its beginning too if it is swept both ways.
pub fn turn(arc: &[Point], both_ways: bool) -> Vec<Shape> {
    let head = |tip: Point, before: Point| arrowhead(tip, (tip - before).normalize_or_zero(), 7.0, GUARD_INK);
    let mut shapes = vec![Shape::line(arc, Stroke::new(GUARD_INK, 1.3))];
    if let [.., before, tip] = *arc {
        shapes.push(head(tip, before));
    }
    if let ([tip, before, ..], true) = (arc, both_ways) {
        shapes.push(head(*tip, *before));
    }
    shapes
}

/// An eye.
pub fn observer(at: Point) -> Vec<Shape> {
    let lids = [
        (-10.0, 0.0),
        (-5.0, 4.6),
        (0.0, 6.0),
        (5.0, 4.6),
        (10.0, 0.0),
        (5.0, -4.6),
        (0.0, -6.0),
        (-5.0, -4.6),
    ];
    vec![
        Shape::polygon(placed(lids, at, Point::X), PAPER, Some(Stroke::new(GUARD_INK, 1.6))),
        Shape::disc(at, 3.4, GUARD_INK, None),
    ]
}

/// An eye in a ring.
pub fn observer_now(at: Point) -> Vec<Shape> {
    [vec![Shape::disc(at, 13.0, LIGHT, Some(Stroke::new(GUARD_INK, 1.6)))], observer(at)].concat()
}

/// A dot.
pub fn hidden_agent(at: Point) -> Vec<Shape> {
    vec![Shape::disc(at, 4.5, PLAYER, RIM)]
}

/// A cross.
pub fn seen_agent(at: Point) -> Vec<Shape> {
    [Stroke::new(PAPER, 3.6), Stroke::new(GUARD, 1.8)].into_iter().flat_map(|it| cross(at, 3.2, it)).collect()
}

/// A square with a "play" sign.
pub fn start(at: Point) -> Vec<Shape> {
    vec![
        Shape::polygon(
            placed([(8.0, 8.0), (-8.0, 8.0), (-8.0, -8.0), (8.0, -8.0)], at, Point::X),
            PLAYER,
            RIM,
        ),
        Shape::polygon(placed([(4.5, 0.0), (-3.0, 4.3), (-3.0, -4.3)], at, Point::X), PAPER, None),
    ]
}

/// A diamond.
pub fn via(at: Point) -> Vec<Shape> {
    let diamond = |size: f64| placed([(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)], at, Point::X * size);
    vec![Shape::polygon(diamond(10.5), PLAYER, RIM), Shape::polygon(diamond(4.0), PAPER, None)]
}

/// A flag, which still shows when it is planted on the start.
pub fn goal(at: Point) -> Vec<Shape> {
    let pole = placed([(0.0, 0.0), (0.0, -20.0)], at, Point::X);
    vec![
        Shape::line(pole, Stroke::new(PAPER, 4.5)),
        Shape::polygon(placed([(0.0, -21.5), (16.0, -15.0), (0.0, -8.5)], at, Point::X), PLAYER, RIM),
        Shape::disc(at, 4.0, PLAYER_INK, RIM),
        Shape::line(pole, Stroke::new(PLAYER_INK, 2.0)),
    ]
}

pub fn goal_radius(at: Point, radius: f64) -> Shape {
    Shape::disc(at, radius, PLAYER.faded(0.1), Some(Stroke::new(PLAYER.faded(0.6), 1.0)))
}

/// A "pause" sign.
pub fn wait(at: Point) -> Vec<Shape> {
    let bar = |x: f64| Shape::line(placed([(x, -2.4), (x, 2.4)], at, Point::X), Stroke::new(PLAYER, 1.8));
    vec![Shape::disc(at, 6.5, PAPER, Some(Stroke::new(PLAYER, 1.8))), bar(-1.8), bar(1.8)]
}

/// A line from the player to a cross on the victim.
pub fn takedown(player: Point, victim: Point) -> Vec<Shape> {
    let mut shapes =
        vec![Shape::line([player, victim], Stroke::new(INK, 1.6)), Shape::disc(player, 4.0, INK, RIM)];
    shapes.extend(cross(victim, 4.0, Stroke::new(PAPER, 4.4)));
    shapes.extend(cross(victim, 4.0, Stroke::new(INK, 2.2)));
    shapes
}

/// A take-down's place in the order.
pub fn badge(at: Point, number: usize) -> Vec<Shape> {
    let size = if number < 100 { 11.5 } else { 8.0 };
    let digits = Text::new(&number.to_string(), size, Weight::Bold, PAPER).centred_on(at);
    vec![Shape::disc(at, BADGE_RADIUS, INK, RIM), Shape::Text(digits)]
}

/// A triangle that points down.
pub fn drop(at: Point) -> Vec<Shape> {
    vec![Shape::polygon(placed([(0.0, 9.0), (-8.5, -6.0), (8.5, -6.0)], at, Point::X), BODY_INK, RIM)]
}

/// A head, crossed out.
pub fn fallen(at: Point) -> Vec<Shape> {
    let mut shapes = vec![Shape::disc(at, 7.5, BODY_INK, RIM)];
    shapes.extend(cross(at, 2.8, Stroke::new(PAPER, 1.8)));
    shapes
}

/// A bull's-eye.
pub fn player(at: Point) -> Vec<Shape> {
    vec![Shape::disc(at, 9.5, PAPER, Some(Stroke::new(PLAYER_INK, 2.0))), Shape::disc(at, 6.0, PLAYER, None)]
}

/// A small dot.
pub fn strike(at: Point) -> Vec<Shape> {
    vec![Shape::disc(at, 2.2, INK.faded(0.7), None)]
}

/// A small ring.
pub fn safe_spot(at: Point) -> Vec<Shape> {
    vec![Shape::disc(at, 2.6, PAPER, Some(Stroke::new(PLAYER, 1.4)))]
}

/// A cross in a pale disc.
pub fn exposed_spot(at: Point, radius: f64) -> Vec<Shape> {
    let mut shapes = vec![Shape::disc(at, radius, BODY.faded(0.25), None)];
    shapes.extend(cross(at, 2.6, Stroke::new(BODY_INK, 1.5)));
    shapes
}

fn cross(at: Point, arm: f64, stroke: Stroke) -> [Shape; 2] {
    [arm, -arm].map(|y| Shape::line(placed([(-arm, -y), (arm, y)], at, Point::X), stroke))
}
