//! Guards and their views in motion.
//!
//! A view is the bare cone, which follows the guard exactly, clipped to what is in line of sight. That mask
//! does not change as the guard turns, and is renewed every pixel or two as it walks.

use std::f64::consts::{PI, TAU};

use skulker::geometry::{Arcs, Cone, ConeEnd, Point, Region, direction};
use skulker::level::{Guard, Leg, Level, Pose};

use super::masks;
use super::sprite::{Key, Showing, Sprite, caption, microseconds};
use crate::scene::{Story, wording};
use crate::style::areas::AreaStyle;
use crate::style::palette::GUARD_INK;
use crate::style::symbols;
use crate::{Feature, Frame};

const MASK_BYTES: usize = 1_000_000;
/// Pixels that a guard walks between masks, unless that gives too many of them.
const FINEST_STEP: f64 = 1.0;
const MOST_MASKS: f64 = 20_000.0;
/// Pixels. No cone needs to be longer, and painters work in `f32`.
const LONGEST_CONE: f64 = 50_000.0;
/// A mask is open all round to this many steps from its eye, and this many radians wider than the cone.
/// That holds the cone from anywhere within a step, since sin 0.35 is over a third.
const SPARE: (f64, f64) = (3.0, 0.35);

/// A take in which the guards appear.
pub struct Turnout<'a> {
    pub take: usize,
    pub story: Option<Story<'a>>,
    pub duration: f64,
}

pub fn sprites(frame: Frame, level: &Level, turnouts: &[Turnout]) -> Vec<Sprite> {
    let Some(horizon) = turnouts.iter().map(|turnout| turnout.duration).reduce(f64::max) else {
        return Vec::new();
    };
    let all_legs = level.guards.iter().flat_map(|guard| legs(guard, horizon));
    let walked: f64 = all_legs.map(|leg| leg.from.at.distance(leg.to.at)).sum();
    let finest = (FINEST_STEP / frame.scale()).max(walked / MOST_MASKS);
    masks::within_budget(MASK_BYTES, finest, |step| {
        let sprites = level.guards.iter().flat_map(|guard| {
            let [view, body, name] = figure(frame, guard, turnouts, horizon);
            let masks =
                stations(guard, horizon, step).into_iter().map(|it| it.mask(frame, level, guard.cone, step));
            [Sprite { masks: masks.collect(), ..view }, body, name]
        });
        sprites.collect()
    })
}

/// The legs of the first round, cut off at `horizon`.
fn legs(guard: &Guard, horizon: f64) -> impl Iterator<Item = Leg> {
    let begun = guard.motion.legs().iter().take_while(move |leg| leg.start <= horizon);
    begun.map(move |leg| Leg { end: leg.end.min(horizon), to: leg.pose_at(horizon), ..*leg })
}

/// The view, the body and the name.
fn figure(frame: Frame, guard: &Guard, turnouts: &[Turnout], horizon: f64) -> [Sprite; 3] {
    let standing = |turnout: &Turnout| {
        let fall = turnout.story.as_ref().and_then(|story| story.fall_of(guard));
        Showing(turnout.take, 0.0, fall.map_or(f64::INFINITY, |fall| fall.time))
    };
    let clockwise = frame.heading(PI / 2.0).y;
    let turns_before = (guard.motion.pose_at(0.0).facing / TAU).floor() * TAU;
    let key = |time, pose: Pose| {
        Key::new(time, frame.to_picture(pose.at), clockwise * (pose.facing - turns_before).to_degrees())
    };
    let first = key(0.0, guard.motion.pose_at(0.0));
    let keys: Vec<Key> =
        [first].into_iter().chain(legs(guard, horizon).map(|leg| key(leg.end, leg.to))).collect();
    let sprite = |feature, shapes: Vec<_>, turns| Sprite {
        turns,
        period: guard.motion.period(),
        ..Sprite::new(feature, shapes, turnouts.iter().map(standing).collect()).following(keys.clone())
    };
    [
        sprite(Feature::View, vec![AreaStyle::VIEW.shape(bare_cone(guard.cone, frame.scale()))], true),
        match guard.invulnerable {
            true => {
                sprite(Feature::InvulnerableGuard, symbols::invulnerable_guard(Point::ZERO, Point::X), true)
            }
            false => sprite(Feature::Guard, symbols::guard(Point::ZERO, Point::X), true),
        },
        sprite(Feature::Label, vec![caption(&wording::name(guard), Point::ZERO, GUARD_INK)], false),
    ]
}

/// The outline of a cone with nothing in its way, in pixels.
fn bare_cone(cone: Cone, scale: f64) -> Vec<Vec<Point>> {
    let [range, near] = [cone.range, cone.near].map(|length| (length * scale).min(LONGEST_CONE));
    // A beam of no width still shows as a line.
    let half_angle = cone.half_angle.max(1e-5);
    let arc = |radius, half_angle: f64| {
        Arcs::Inside { step: 0.06 }.points(Point::ZERO, radius, -half_angle, 2.0 * half_angle)
    };
    let mut wedge: Vec<Point> = match cone.end {
        ConeEnd::Sector => arc(range, half_angle).collect(),
        ConeEnd::Triangle => [-half_angle, half_angle].map(|angle| direction(angle) * range).into(),
    };
    wedge.extend((half_angle < PI).then_some(Point::ZERO));
    Region::from_polygons([wedge, arc(near, PI).collect()]).rings().map(<[Point]>::to_vec).collect()
}

/// A stretch of time for which one mask serves.
struct Station {
    since: f64,
    eye: Point,
    least_facing: f64,
    most_facing: f64,
}

fn stations(guard: &Guard, horizon: f64, step: f64) -> Vec<Station> {
    let mut stations: Vec<Station> = Vec::new();
    for leg in legs(guard, horizon) {
        let pieces = (leg.from.at.distance(leg.to.at) / step).ceil().max(1.0);
        // A guard who stands gets the mask for that very spot.
        let leeway = if leg.from.at == leg.to.at { 0.0 } else { step / 2.0 };
        for piece in 0..pieces as usize {
            let time = |share: f64| leg.start + (leg.end - leg.start) * (piece as f64 + share) / pieces;
            let [first, middle, last] = [0.0, 0.5, 1.0].map(|share| leg.pose_at(time(share)));
            let (least, most) = (first.facing.min(last.facing), first.facing.max(last.facing));
            match stations.last_mut() {
                Some(station) if station.eye.distance(middle.at) <= leeway => {
                    station.least_facing = station.least_facing.min(least);
                    station.most_facing = station.most_facing.max(most);
                }
                _ => stations.push(Station {
                    since: time(0.0),
                    eye: middle.at,
                    least_facing: least,
                    most_facing: most,
                }),
            }
        }
    }
    stations
}

impl Station {
    fn mask(&self, frame: Frame, level: &Level, cone: Cone, step: f64) -> (f64, String) {
        let half_turn = (self.most_facing - self.least_facing) / 2.0;
        let wider = Cone {
            half_angle: (cone.half_angle + half_turn + SPARE.1).min(PI),
            range: cone.range + 2.0 * step,
            near: cone.near + SPARE.0 * step,
            end: ConeEnd::Sector,
        };
        let facing = self.least_facing + half_turn;
        let sight = level.visibility().cone(self.eye, facing, wider, Arcs::Outside { step: 1.5 });
        (microseconds(self.since), masks::path(&[frame.path_to_picture(&sight)]))
    }
}
