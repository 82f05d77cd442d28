//! The judge against a plain test of single instants on the file's own polygons.

use fastrand::Rng;
use skulker::geometry::{ConeEnd, Point, Segment, direction};
use skulker::level::{Level, Shape};
use skulker::rules::{Judge, Margins, Move};

use crate::generate;

fn sides(shape: &Shape) -> impl Iterator<Item = Segment> + '_ {
    let ring = &shape.polygon;
    (0..ring.len()).map(|k| Segment::new(ring[k], ring[(k + 1) % ring.len()]))
}

fn holds(shape: &Shape, point: Point) -> bool {
    let ray = Segment::new(point, point + Point::new(1234.5, 67.8));
    sides(shape).filter(|side| side.crosses(ray)).count() % 2 == 1
}

fn sees(level: &Level, guard: usize, time: f64, point: Point) -> bool {
    let (cone, pose) = (level.guards[guard].cone, level.guards[guard].motion.pose_at(time));
    let (offset, ahead) = (point - pose.at, direction(pose.facing));
    let in_cone = offset.length() <= cone.range
        && ahead.angle_to(offset).abs() <= cone.half_angle
        && (cone.end == ConeEnd::Sector || offset.dot(ahead) <= cone.range * cone.half_angle.cos());
    let line = Segment::new(pose.at, point);
    let blocks = |shape: &Shape| holds(shape, point) || sides(shape).any(|side| side.crosses(line));
    (in_cone || offset.length() <= cone.near)
        && level.extent.contains(point)
        && !level.file.wall.iter().chain(&level.file.screen).any(blocks)
        && !level.file.cover.iter().any(|shape| holds(shape, point))
}

/// Moves near each guard of many levels.
fn trials(mut check: impl FnMut(&Level, usize, Move, &mut Rng)) {
    for seed in 0..60 {
        let (level, mut rng) = (generate::level(seed), Rng::with_seed(seed));
        for guard in (0..level.guards.len()).cycle().take(40) {
            let (start, duration) = (rng.f64() * 40.0, rng.f64() * 2.0);
            let from =
                level.guards[guard].motion.pose_at(start).at + direction(rng.f64() * 7.0) * rng.f64() * 7.0;
            let path =
                Segment::new(from, from + direction(rng.f64() * 7.0) * duration * rng.usize(..4) as f64);
            if level.ground.is_clear(path) {
                check(&level, guard, Move { start, end: start + duration, path }, &mut rng);
            }
        }
    }
}

fn around(point: Point, radius: f64) -> impl Iterator<Item = Point> {
    (0..64).map(move |k| point + direction(k as f64 * 2.4) * radius * (k as f64 / 63.0).sqrt())
}

#[test]
fn it_misses_no_instant_and_invents_none() {
    let (mut caught, mut cleared) = (0, 0);
    trials(|level, guard, step, _| match Judge::new(level, Margins::default()).sighting(guard, step) {
        Some(seen) => {
            assert!(
                around(seen.at, 1e-3).any(|point| sees(level, guard, seen.time, point)),
                "{seen:?} {step:?}"
            );
            caught += 1;
        }
        None => {
            for time in (0..=400).map(|k| step.start + (step.end - step.start) * k as f64 / 400.0) {
                assert!(!sees(level, guard, time, step.at(time)), "missed at {time}: {step:?}");
            }
            cleared += 1;
        }
    });
    assert!(caught > 200 && cleared > 200, "{caught} caught, {cleared} cleared");
}

#[test]
fn a_move_cleared_with_margins_survives_any_shift_within_them() {
    let (mut cleared, mut caught_by_margins) = (0, 0);
    trials(|level, guard, step, rng| {
        let margins = Margins { slack: rng.usize(..3) as f64 * 0.4, clearance: rng.usize(..3) as f64 * 0.3 };
        if Judge::new(level, margins).sighting(guard, step).is_some() {
            caught_by_margins +=
                usize::from(Judge::new(level, Margins::default()).sighting(guard, step).is_none());
            return;
        }
        cleared += 1;
        for _ in 0..400 {
            let time = step.start + (step.end - step.start) * rng.f64();
            let point = step.at(time) + direction(rng.f64() * 7.0) * margins.clearance * rng.f64().powf(0.2);
            let clock = time + margins.slack * (2.0 * rng.f64() - 1.0);
            assert!(!sees(level, guard, clock, point), "missed at {time}: {step:?} {margins:?}");
        }
    });
    assert!(
        cleared > 200 && caught_by_margins > 30,
        "{cleared} cleared, {caught_by_margins} caught by margins"
    );
}

#[test]
fn a_sighting_with_slack_happens_for_some_shift() {
    let mut caught = 0;
    trials(|level, guard, step, _| {
        if let Some(seen) = Judge::new(level, Margins { slack: 0.5, clearance: 0.0 }).sighting(guard, step) {
            let mut clocks = (0..=4000).map(|k| seen.time - 0.5 + k as f64 / 4000.0);
            assert!(
                clocks.any(|clock| around(seen.at, 0.02).any(|point| sees(level, guard, clock, point))),
                "{seen:?} {step:?}"
            );
            caught += 1;
        }
    });
    assert!(caught > 200);
}
