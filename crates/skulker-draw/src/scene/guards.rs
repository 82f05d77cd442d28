//! The guards who are standing, and what they see.

use std::f64::consts::{PI, TAU};

use skulker::geometry::{Arcs, Cone, ConeEnd, Point, Region};
use skulker::level::{Guard, Level};

use super::patrols::{self, Stop};
use super::story::Story;
use super::wording;
use crate::layout::{Label, Sheet};
use crate::style::areas::AreaStyle;
use crate::style::lines::LineStyle;
use crate::style::palette::GUARD_INK;
use crate::style::symbols;
use crate::{Feature, Weight};

/// Fine enough that an arc across the whole map looks smooth.
pub const ARCS: Arcs = Arcs::Inside { step: 0.04 };

/// Pixels from a guard to the arc that shows how it turns.
const TURN_RADIUS: f64 = 26.0;
const TURN_ARCS: Arcs = Arcs::Inside { step: 0.15 };

/// A recording that stops more often than this is shown by its route alone: more would hide the map.
const MOST_STOPS: usize = 64;

/// The rings round all that a guard sees from one stop.
pub type Sweep = Vec<Vec<Point>>;

pub fn draw(sheet: &mut Sheet, level: &Level, story: Option<&Story>, at: Option<f64>) {
    draw_with(sheet, level, story, at, |sheet, guard| draw_patrol(sheet, guard, &sweeps(level, guard)));
}

/// Draws the standing guards and their views, and whatever `more` adds for each.
pub fn draw_with(
    sheet: &mut Sheet,
    level: &Level,
    story: Option<&Story>,
    at: Option<f64>,
    more: impl Fn(&mut Sheet, &Guard),
) {
    for guard in &level.guards {
        let falls_at = story.and_then(|story| story.fall_of(guard)).map(|fall| fall.time);
        let view = match (falls_at, at) {
            (Some(fall), Some(now)) if fall <= now => continue,
            (Some(_), None) => AreaStyle::DOOMED_VIEW,
            _ => AreaStyle::VIEW,
        };
        let pose = guard.motion.pose_at(at.unwrap_or(0.0));
        sheet.area(view, [level.visibility().cone(pose.at, pose.facing, guard.cone, ARCS).as_slice()]);
        more(sheet, guard);

        let (pixel, heading) = (sheet.frame.to_picture(pose.at), sheet.frame.heading(pose.facing));
        if guard.invulnerable {
            sheet.symbol(Feature::InvulnerableGuard, symbols::invulnerable_guard(pixel, heading));
        } else {
            sheet.symbol(Feature::Guard, symbols::guard(pixel, heading));
        }
        // The take-down's own label names a guard who falls where it is drawn.
        let falls_here =
            at.is_none() && falls_at.is_some_and(|time| guard.motion.pose_at(time).at == pose.at);
        if !falls_here {
            sheet.label(Label::new(pixel, &wording::name(guard), Weight::Bold, GUARD_INK));
        }
    }
}

/// Draws where the guard walks, and says whether it walks at all.
pub fn draw_route(sheet: &mut Sheet, guard: &Guard) -> bool {
    let stretches = patrols::stretches(&guard.motion);
    for stretch in &stretches {
        if stretch.both_ways {
            sheet.line(LineStyle::PATROL, &stretch.points);
        } else {
            sheet.directed_line(LineStyle::PATROL, &stretch.points);
        }
    }
    !stretches.is_empty()
}

pub fn draw_patrol(sheet: &mut Sheet, guard: &Guard, sweeps: &[Sweep]) {
    let walks = draw_route(sheet, guard);
    for stop in &shown_stops(guard) {
        if walks {
            sheet.add(Feature::Patrol, symbols::patrol_stop(sheet.frame.to_picture(stop.at)));
        }
        if is_swept_from(guard, stop) {
            draw_turn(sheet, stop);
        }
    }
    sweeps.iter().for_each(|sweep| sheet.area(AreaStyle::SWEEP, sweep.iter().map(Vec::as_slice)));
}

/// All that the guard sees from each stop where it looks around.
pub fn sweeps(level: &Level, guard: &Guard) -> Vec<Sweep> {
    let stops = shown_stops(guard);
    stops
        .iter()
        .filter(|stop| is_swept_from(guard, stop))
        .map(|stop| swept(level, guard.cone, stop))
        .collect()
}

fn shown_stops(guard: &Guard) -> Vec<Stop> {
    Some(patrols::stops(&guard.motion)).filter(|stops| stops.len() <= MOST_STOPS).unwrap_or_default()
}

fn is_swept_from(guard: &Guard, stop: &Stop) -> bool {
    stop.looks_around && guard.cone.half_angle < PI
}

fn draw_turn(sheet: &mut Sheet, stop: &Stop) {
    // A full turn keeps a gap, so that its arrow shows.
    let sweep = (stop.most_facing - stop.least_facing).min(TAU - 0.4);
    let radius = TURN_RADIUS / sheet.frame.scale();
    let arc: Vec<Point> = TURN_ARCS.points(stop.at, radius, stop.least_facing, sweep).collect();
    let mut arc = sheet.frame.path_to_picture(&arc);
    if !stop.turns_up {
        arc.reverse();
    }
    sheet.discourage_labels_along(&arc);
    sheet.add(Feature::Turn, symbols::turn(&arc, stop.turns_up && stop.turns_down));
}

/// All that is seen from a stop: the cone at both extremes, and the fans that its two arms pass over.
fn swept(level: &Level, cone: Cone, stop: &Stop) -> Sweep {
    let half_turn = (stop.most_facing - stop.least_facing) / 2.0;
    let middle = stop.least_facing + half_turn;
    let fan = |half_angle: f64| Cone { half_angle: half_angle.min(PI), end: ConeEnd::Sector, ..cone };
    let view = |(facing, cone)| level.visibility().cone(stop.at, facing, cone, ARCS);
    if cone.end == ConeEnd::Sector || half_turn >= cone.half_angle {
        return vec![view((middle, fan(half_turn + cone.half_angle)))];
    }
    let views = [
        (stop.least_facing, cone),
        (stop.most_facing, cone),
        (middle - cone.half_angle, fan(half_turn)),
        (middle + cone.half_angle, fan(half_turn)),
    ];
    Region::from_polygons(views.map(view)).rings().map(<[Point]>::to_vec).collect()
}
