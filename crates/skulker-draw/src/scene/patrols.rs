//! Boils a guard's motion down to where it walks and where it stops.

use std::collections::BTreeSet;
use std::f64::consts::PI;

use skulker::geometry::Point;
use skulker::level::{Leg, Motion};

/// Radians. A smaller turn is too slight to draw.
const SLIGHT_TURN: f64 = 0.02;

/// Radians. A turn as large as this makes a stop of a corner.
const SHARP_TURN: f64 = 2.0;

/// An unbroken part of a route.
pub struct Stretch {
    pub points: Vec<Point>,
    pub both_ways: bool,
}

/// The route with each piece once, since dashes drawn there and back would fill each other's gaps.
pub fn stretches(motion: &Motion) -> Vec<Stretch> {
    let key = |from: Point, to: Point| [from.x, from.y, to.x, to.y].map(f64::to_bits);
    let walks = || motion.legs().iter().filter(|leg| is_walk(leg)).map(|leg| (leg.from.at, leg.to.at));
    let walked: BTreeSet<_> = walks().map(|(from, to)| key(from, to)).collect();
    let mut drawn = BTreeSet::new();
    let mut stretches: Vec<Stretch> = Vec::new();
    for (from, to) in walks() {
        if drawn.contains(&key(to, from)) || !drawn.insert(key(from, to)) {
            continue;
        }
        let both_ways = walked.contains(&key(to, from));
        match stretches.last_mut() {
            Some(last) if last.both_ways == both_ways && last.points.last() == Some(&from) => {
                last.points.push(to)
            }
            _ => stretches.push(Stretch { points: vec![from, to], both_ways }),
        }
    }
    stretches
}

/// A place where a guard waits, turns sharply or looks around.
pub struct Stop {
    pub at: Point,
    pub least_facing: f64,
    pub most_facing: f64,
    /// Whether it ever turns toward greater angles.
    pub turns_up: bool,
    pub turns_down: bool,
    /// Whether it turns more than it must to walk on.
    pub looks_around: bool,
}

pub fn stops(motion: &Motion) -> Vec<Stop> {
    let never_walks = !motion.legs().iter().any(is_walk);
    let stays = motion.legs().split(is_walk).filter(|legs| !legs.is_empty());
    stays.filter_map(|legs| stop(legs, never_walks)).collect()
}

fn stop(legs: &[Leg], never_walks: bool) -> Option<Stop> {
    let (first, last) = (legs.first()?.from, legs.last()?.to);
    let facings = || legs.iter().map(|leg| leg.to.facing);
    let least_facing = facings().fold(first.facing, f64::min);
    let most_facing = facings().fold(first.facing, f64::max);
    let needed = if never_walks { 0.0 } else { (last.facing - first.facing).abs() };
    let turn = most_facing - least_facing;
    // Walking on never takes more than half a turn.
    let looks_around = turn > needed.min(PI) + SLIGHT_TURN;
    let waits = legs.iter().any(Leg::is_rest);
    (waits || looks_around || turn > SHARP_TURN).then(|| Stop {
        at: first.at,
        least_facing,
        most_facing,
        turns_up: legs.iter().any(|leg| leg.to.facing > leg.from.facing),
        turns_down: legs.iter().any(|leg| leg.to.facing < leg.from.facing),
        looks_around,
    })
}

fn is_walk(leg: &Leg) -> bool {
    leg.from.at != leg.to.at
}
