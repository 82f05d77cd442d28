//! The key under the map.

use std::collections::BTreeSet;

use skulker::geometry::{Arcs, Point, Rect};

use crate::style::areas::AreaStyle;
use crate::style::lines::LineStyle;
use crate::style::palette::INK;
use crate::style::symbols;
use crate::{Feature, Shape, Text, Weight};

const ROW_HEIGHT: f64 = 26.0;
const HALF_SAMPLE: Point = Point::new(14.0, 7.0);
const INDENT: f64 = 2.0 * HALF_SAMPLE.x + 8.0;
const COLUMN_GAP: f64 = 14.0;

/// Spare width goes between the columns, up to this much each.
const MOST_SPREAD: f64 = 36.0;

/// Draws a small example of a feature, centred on a point.
type Sample = fn(Point) -> Vec<Shape>;

const ENTRIES: &[(Feature, &str, Sample)] = &[
    (Feature::Wall, "wall", |at| patch(AreaStyle::WALL, at)),
    (Feature::Fence, "fence: stops movement", |at| patch(AreaStyle::FENCE, at)),
    (Feature::Screen, "screen: stops sight", |at| patch(AreaStyle::SCREEN, at)),
    (Feature::Cover, "cover: unseen inside", |at| patch(AreaStyle::COVER, at)),
    (Feature::Stash, "stash for bodies", |at| patch(AreaStyle::STASH, at)),
    (Feature::Guard, "guard", |at| symbols::guard(at - Point::X * 3.0, Point::X)),
    (Feature::InvulnerableGuard, "invulnerable guard", |at| {
        symbols::invulnerable_guard(at - Point::X * 3.0, Point::X)
    }),
    (Feature::View, "view", |at| wedge(AreaStyle::VIEW, at)),
    (Feature::DoomedView, "view until taken down", |at| wedge(AreaStyle::DOOMED_VIEW, at)),
    (Feature::Sweep, "swept by a view", |at| wedge(AreaStyle::SWEEP, at)),
    (Feature::Turn, "looks around", turn),
    (Feature::Patrol, "patrol", |at| directed_line(LineStyle::PATROL, at)),
    (Feature::Observer, "observer's path", |at| directed_line(LineStyle::OBSERVER, at)),
    (Feature::Shadow, "shadow", |at| patch(AreaStyle::SHADOW, at)),
    (Feature::Track, "agent's track", |at| plain_line(LineStyle::TRACK, at)),
    (Feature::HiddenAgent, "unseen agent", symbols::hidden_agent),
    (Feature::SeenAgent, "agent who was seen", symbols::seen_agent),
    (Feature::Start, "start", symbols::start),
    (Feature::Via, "visit on the way", symbols::via),
    (Feature::Goal, "goal", |at| symbols::goal(at + Point::new(-5.0, 9.0))),
    (Feature::Player, "player", symbols::player),
    (Feature::Plan, "plan", |at| directed_line(LineStyle::PLAN, at)),
    (Feature::PlanAhead, "plan still ahead", |at| directed_line(LineStyle::PLAN_AHEAD, at)),
    (Feature::PlanShadow, "plan, on the floor", |at| plain_line(LineStyle::PLAN_SHADOW, at)),
    (Feature::GuardInTime, "guard, through time", |at| plain_line(LineStyle::GUARD_IN_TIME, at)),
    (Feature::Route, "winning route", |at| plain_line(LineStyle::route(1), at)),
    (Feature::Strike, "take-down from here", symbols::strike),
    (Feature::SafeSpot, "body lay unseen", symbols::safe_spot),
    (Feature::ExposedSpot, "body was seen", |at| symbols::exposed_spot(at, 10.0)),
    (Feature::Wait, "wait", symbols::wait),
    (Feature::Takedown, "take-down", |at| symbols::takedown(at - Point::X * 9.0, at + Point::X * 8.0)),
    (Feature::Carry, "carrying a body", carry),
    (Feature::Drop, "drop", symbols::drop),
    (Feature::Fallen, "guard who is down", symbols::fallen),
];

/// The entries for the features that are `present`, in as few rows as fit `width`, and their height.
pub fn lay_out(present: &BTreeSet<Feature>, corner: Point, width: f64) -> (Vec<Shape>, f64) {
    let entries: Vec<(Text, Sample)> = (ENTRIES.iter().filter(|(feature, ..)| present.contains(feature)))
        .map(|&(_, words, sample)| (Text::new(words, 12.5, Weight::Regular, INK), sample))
        .collect();
    let column_width = |column: &[(Text, Sample)]| {
        INDENT + column.iter().map(|(text, _)| text.width()).fold(0.0, f64::max) + COLUMN_GAP
    };
    let spare = |rows: usize| width - entries.chunks(rows).map(column_width).sum::<f64>();
    let Some(rows) = (1..=entries.len()).find(|&rows| spare(rows) >= 0.0) else { return (Vec::new(), 0.0) };
    let spread = (spare(rows) / entries.chunks(rows).len() as f64).min(MOST_SPREAD).floor();

    let mut shapes = Vec::new();
    let mut x = corner.x;
    for column in entries.chunks(rows) {
        for (row, (text, sample)) in column.iter().enumerate() {
            let left = Point::new(x, corner.y + (row as f64 + 0.5) * ROW_HEIGHT);
            shapes.extend(sample(left + Point::X * HALF_SAMPLE.x));
            shapes.push(Shape::Text(text.clone().starting_at(left + Point::X * INDENT)));
        }
        x += column_width(column).round() + spread;
    }
    (shapes, rows as f64 * ROW_HEIGHT)
}

fn patch(style: AreaStyle, at: Point) -> Vec<Shape> {
    vec![style.shape(vec![Rect { min: at - HALF_SAMPLE, max: at + HALF_SAMPLE }.corners().to_vec()])]
}

fn wedge(style: AreaStyle, at: Point) -> Vec<Shape> {
    let eye = at - Point::X * HALF_SAMPLE.x;
    let far_end = Arcs::Inside { step: 0.1 }.points(eye, 2.0 * HALF_SAMPLE.x, -0.33, 0.66);
    vec![style.shape(vec![far_end.chain([eye]).collect()])]
}

fn turn(at: Point) -> Vec<Shape> {
    let arc: Vec<_> = Arcs::Inside { step: 0.1 }.points(at + Point::Y * 9.0, 13.0, -2.55, 1.96).collect();
    symbols::turn(&arc, true)
}

fn plain_line(style: LineStyle, at: Point) -> Vec<Shape> {
    style.line(&[at - Point::X * HALF_SAMPLE.x, at + Point::X * HALF_SAMPLE.x]).collect()
}

fn directed_line(style: LineStyle, at: Point) -> Vec<Shape> {
    let ends = [at - Point::X * HALF_SAMPLE.x, at + Point::X * HALF_SAMPLE.x];
    style.line(&ends).chain(style.arrows(&ends)).collect()
}

fn carry(at: Point) -> Vec<Shape> {
    let ends = [at - Point::X * 9.0, at + Point::X * 9.0];
    LineStyle::CARRY.line(&ends).chain(LineStyle::PLAN.line(&ends)).collect()
}
