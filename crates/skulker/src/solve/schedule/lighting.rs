//! When a guard lights the whole of a point, a segment or a triangle, cover aside.

use std::f64::consts::{PI, TAU};

use super::itinerary::{Stand, Walk};
use super::shade::{remove, unshaded};
use super::timetable::Spans;
use super::{Exposure, Timetable};
use crate::geometry::{Point, Rect, Segment, bearing};
use crate::level::Leg;
use crate::rules::sight::TOUCH;
use crate::rules::sight::cone::{ConeShape, PIECES};
use crate::solve::puzzle::Puzzle;
use crate::span::Span;

/// Times that may be lit are widened by as long as the player takes to go this many epsilons.
const PADDING: f64 = 64.0;

/// Makes timetables that err in one known direction.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Lighting<'a> {
    puzzle: &'a Puzzle<'a>,
    /// Added to the cone on every side.
    margin: f64,
    /// Added to each lit time at both ends.
    padding: f64,
    /// 1 to count what is in doubt as lit, -1 to count it as dark.
    doubt: f64,
    /// What is in doubt is well under this wide.
    grain: f64,
}

impl<'a> Lighting<'a> {
    /// Errs toward lit, for finding plans.
    pub fn possibly(puzzle: &'a Puzzle<'a>, grain: f64) -> Lighting<'a> {
        let (margins, epsilon) = (puzzle.wary_judge.margins, puzzle.level.epsilon);
        let padding = margins.slack + PADDING * epsilon / puzzle.player.speed;
        Lighting { puzzle, margin: margins.clearance + epsilon, padding, doubt: 1.0, grain }
    }

    /// Errs toward dark, for proofs: whatever it calls lit, the judge convicts.
    pub fn surely(puzzle: &'a Puzzle<'a>, grain: f64) -> Lighting<'a> {
        let margin = TOUCH / 2.0 * puzzle.level.epsilon;
        Lighting { puzzle, margin, padding: puzzle.judge.margins.slack, doubt: -1.0, grain }
    }

    pub fn exposure(&self, guards: impl Iterator<Item = usize>, target: &[Point]) -> Exposure {
        let mut exposure = Exposure::default();
        for guard in guards {
            if let Some(lit) = self.timetable(guard, target) {
                exposure.add(guard, lit);
            }
        }
        exposure
    }

    pub fn timetable(&self, guard: usize, target: &[Point]) -> Option<Timetable> {
        self.timetable_during(guard, target, Span::ALL)
    }

    /// A timetable that may leave out what is not lit during `times`.
    pub fn timetable_during(&self, guard: usize, target: &[Point], times: Span) -> Option<Timetable> {
        let judge = &self.puzzle.judge;
        if !target.iter().all(|&corner| judge.is_near(guard, Rect { min: corner, max: corner }, self.margin))
        {
            return None;
        }
        let (itinerary, shape) = (&self.puzzle.itineraries[guard], &judge.lookouts[guard].shape);
        let mut lit = Spans::new();
        let is_due = itinerary.comes_round_in(times.grown(self.padding));
        for stand in &itinerary.stands {
            if stand.legs.iter().any(|leg| is_due(Span::new(leg.start, leg.end))) {
                self.while_standing(shape, stand, target, &mut lit);
            }
        }
        for walk in itinerary.walks.iter().filter(|walk| is_due(walk.times)) {
            self.while_walking(shape, walk, target, &mut lit);
        }
        Timetable::new(lit, itinerary.period, self.padding)
    }

    fn while_standing(&self, shape: &ConeShape, stand: &Stand, target: &[Point], lit: &mut Spans) {
        let before = lit.len();
        for facings in self.facings(shape, stand.at, target) {
            for leg in &stand.legs {
                while_facing(leg, facings, lit);
            }
        }
        if lit.len() > before && self.unshaded(Segment::new(stand.at, stand.at), target).is_empty() {
            lit.truncate(before);
        }
    }

    /// The facings with which a cone at `eye` holds the whole target.
    fn facings(&self, shape: &ConeShape, eye: Point, target: &[Point]) -> Spans {
        let cone = shape.cone;
        let furthest = target.iter().map(|corner| corner.distance_squared(eye)).fold(0.0, f64::max).sqrt();
        if furthest > shape.radius + self.margin {
            return Spans::new();
        }
        if furthest <= cone.near + self.margin || shape.is_all_round() {
            return Spans::from_slice(&[Span::ALL]);
        }
        let (mut facings, mut bearings, mut too_far) = (Span::ALL, None::<Span>, None::<Span>);
        for offset in target.iter().map(|&corner| corner - eye) {
            let distance = offset.length();
            if distance <= self.margin {
                continue;
            }
            let own = bearing(offset);
            let own =
                Span::instant(bearings.map_or(own, |seen| own + TAU * ((seen.start - own) / TAU).round()));
            bearings = Some(bearings.map_or(own, |seen| seen.hull(own)));
            let sine = self.margin / distance;
            // Below a thousandth the sine is the angle, and `asin` is slow.
            let leeway = cone.half_angle + if sine < 1e-3 { sine } else { libm::asin(sine) };
            let Some(shared) = facings.overlap(own.grown(leeway)) else { return Spans::new() };
            facings = shared;
            if distance > shape.depth + self.margin {
                let beyond_end = own.grown(libm::acos((shape.depth + self.margin) / distance));
                too_far = Some(too_far.map_or(beyond_end, |others| others.hull(beyond_end)));
            }
        }
        // A target that spans half a turn surrounds the eye.
        if furthest > cone.range + self.margin || bearings.is_some_and(|all| all.length() >= PI) {
            return Spans::new();
        }
        let mut facings = Spans::from_slice(&[facings]);
        if let Some(too_far) = too_far {
            remove(&mut facings, too_far);
        }
        facings
    }

    fn while_walking(&self, shape: &ConeShape, walk: &Walk, target: &[Point], lit: &mut Spans) {
        if Span::in_disc(walk.path, target[0], shape.radius + self.margin).is_none() {
            return;
        }
        let back = Point::new(walk.heading.x, -walk.heading.y);
        let holding = |margin: f64| {
            let mut pieces = [Some(Span::UNIT); PIECES];
            for &corner in target {
                let seen =
                    Segment::new(back.rotate(corner - walk.path.from), back.rotate(corner - walk.path.to));
                let holding_corner = shape.pieces(seen, margin);
                pieces = std::array::from_fn(|piece| pieces[piece]?.overlap(holding_corner[piece]?));
            }
            pieces
        };
        // A guard that turns as it walks is taken to keep its middle facing, with this much error.
        let turn = if shape.is_all_round() { 0.0 } else { walk.facings.length().abs() / 2.0 };
        let furthest = |end: Point| target.iter().map(|corner| corner.distance(end)).fold(0.0, f64::max);
        let error = if turn == 0.0 {
            0.0
        } else {
            turn * furthest(walk.path.from).max(furthest(walk.path.to)).min(shape.radius + self.margin)
        };
        let is_settled =
            error <= self.grain / 8.0 || holding(self.margin - error).contains(&Some(Span::UNIT));
        if is_settled {
            for shares in holding(self.margin + self.doubt * error).into_iter().flatten() {
                let eye = Segment::new(walk.path.at(shares.start), walk.path.at(shares.end));
                lit.extend(
                    self.unshaded(eye, target).into_iter().map(|clear| walk.times.part(shares).part(clear)),
                );
            }
        } else if holding(self.margin + error).iter().any(Option::is_some) {
            Span::UNIT
                .halves()
                .into_iter()
                .for_each(|half| self.while_walking(shape, &walk.part(half), target, lit));
        }
    }

    fn unshaded(&self, eye: Segment, target: &[Point]) -> Spans {
        let air = self.puzzle.level.air.lenient();
        let mut clear = unshaded(air, eye, target);
        // A point that must keep clear of what is lit is exposed as soon as either flank is.
        if let [point] = target
            && self.doubt > 0.0
            && self.puzzle.judge.margins.clearance > 0.0
        {
            let aside = (*point - eye.at(0.5)).normalize_or_zero().perp() * self.margin;
            clear.extend(
                [*point + aside, *point - aside].into_iter().flat_map(|flank| unshaded(air, eye, &[flank])),
            );
        }
        clear
    }
}

/// Adds the times in `leg` at which the guard has one of `facings`, give or take whole turns.
fn while_facing(leg: &Leg, facings: Span, lit: &mut Spans) {
    let times = Span::new(leg.start, leg.end);
    if facings.length() >= TAU {
        lit.push(times);
        return;
    }
    let (first, last) = (leg.from.facing, leg.to.facing);
    let swept = Span::new(first.min(last), first.max(last));
    let mut turns = ((swept.start - facings.end) / TAU).ceil();
    while let Some(shared) = swept.overlap(facings.shifted(turns * TAU)) {
        let [from, to] = [shared.start, shared.end].map(|facing| (facing - first) / (last - first));
        lit.push(if first == last { times } else { times.part(Span::new(from.min(to), from.max(to))) });
        turns += 1.0;
    }
}
