//! A guard's motion as stands and walks, the two kinds that have closed-form timetables.

use super::Timetable;
use super::timetable::Spans;
use crate::geometry::{Point, Segment, direction};
use crate::level::{Leg, Motion, Pose};
use crate::rules::Move;
use crate::span::Span;

/// A return to a spot is recognised among this many stands before it.
const RECENT_STANDS: usize = 16;
/// Rests only suggest where to look closely, so a long recording need not give them all.
const MOST_RESTS: usize = 16;

pub(in crate::solve) struct Itinerary<'a> {
    motion: &'a Motion,
    pub period: Option<f64>,
    pub stands: Vec<Stand>,
    pub walks: Vec<Walk>,
}

/// All the legs that a guard spends at one spot, turning or not.
pub(in crate::solve) struct Stand {
    pub at: Point,
    pub legs: Vec<Leg>,
}

pub(in crate::solve) struct Walk {
    pub times: Span,
    pub path: Segment,
    /// From the first facing to the last, which may be the lesser.
    pub facings: Span,
    /// The middle facing as a unit vector.
    pub heading: Point,
}

impl Walk {
    fn new(times: Span, path: Segment, facings: Span) -> Walk {
        Walk { times, path, facings, heading: direction(facings.middle()) }
    }

    pub fn part(&self, shares: Span) -> Walk {
        let path = Segment::new(self.path.at(shares.start), self.path.at(shares.end));
        Walk::new(self.times.part(shares), path, self.facings.part(shares))
    }
}

impl<'a> Itinerary<'a> {
    pub fn new(motion: &'a Motion) -> Itinerary<'a> {
        let mut itinerary = Itinerary { motion, period: motion.period(), stands: vec![], walks: vec![] };
        for &leg in motion.legs() {
            if leg.from.at != leg.to.at {
                let (times, facings) =
                    (Span::new(leg.start, leg.end), Span::new(leg.from.facing, leg.to.facing));
                itinerary.walks.push(Walk::new(times, Segment::new(leg.from.at, leg.to.at), facings));
            } else if let Some(stand) =
                itinerary.stands.iter_mut().rev().take(RECENT_STANDS).find(|stand| stand.at == leg.from.at)
            {
                stand.legs.push(leg);
            } else {
                itinerary.stands.push(Stand { at: leg.from.at, legs: vec![leg] });
            }
        }
        itinerary
    }

    /// Every straight piece of the guard's way, stands among them.
    pub fn paths(&self) -> impl Iterator<Item = Segment> + '_ {
        let stands = self.stands.iter().map(|stand| Segment::new(stand.at, stand.at));
        stands.chain(self.walks.iter().map(|walk| walk.path))
    }

    /// Tests whether some times of the first lap overlap `times`, in that lap or another.
    pub fn comes_round_in(&self, times: Span) -> impl Fn(Span) -> bool + use<> {
        let laps = match self.period {
            Some(period) if times.length() < period => {
                let lap = times.shifted(-(times.start / period).floor() * period);
                [lap, lap.shifted(-period)]
            }
            Some(_) => [Span::ALL; 2],
            None => [times; 2],
        };
        move |part| laps.iter().any(|lap| lap.overlap(part).is_some())
    }

    /// The poses that the guard holds for a while, each once.
    pub fn rests(&self) -> Vec<Pose> {
        let mut rests: Vec<Pose> = vec![];
        let legs = self.stands.iter().flat_map(|stand| &stand.legs);
        for pose in legs.filter(|leg| leg.from.facing == leg.to.facing).map(|leg| leg.from) {
            let is_same =
                |rest: &Pose| rest.at == pose.at && direction(rest.facing - pose.facing).x > 1.0 - 1e-12;
            if rests.len() < MOST_RESTS && !rests.iter().any(is_same) {
                rests.push(pose);
            }
        }
        rests
    }

    /// When the guard is within `distance` of `point`, however early or late it runs, up to `slack`.
    pub fn within(&self, point: Point, distance: f64, slack: f64) -> Option<Timetable> {
        let stands = self.stands.iter().filter(|stand| stand.at.distance(point) <= distance);
        let mut spans: Spans =
            stands.flat_map(|stand| &stand.legs).map(|leg| Span::new(leg.start, leg.end)).collect();
        let passing = |walk: &Walk| Some(walk.times.part(Span::in_disc(walk.path, point, distance)?));
        spans.extend(self.walks.iter().filter_map(passing));
        Timetable::new(spans, self.period, -slack)
    }

    /// The guard's way from `time` on: until it leaves, if it is standing, or else for at most `distance`.
    pub fn onward(&self, time: f64, distance: f64) -> Move {
        let lap_start = self.period.map_or(0.0, |period| (time / period).floor() * period);
        let next = self.walks.get(self.walks.partition_point(|walk| walk.times.end + lap_start <= time));
        let at = self.motion.pose_at(time).at;
        let stretch = match next.map(|walk| (walk.times.shifted(lap_start), walk.path)) {
            Some((times, path)) if times.start <= time => {
                let until = times.end.min(time + distance / path.length() * times.length());
                Move { start: times.start, end: times.end, path }.during(Span::new(time, until))
            }
            Some((times, _)) => Move::still(at, time, times.start),
            None => {
                let lap = self.period.filter(|_| !self.walks.is_empty());
                Move::still(at, time, lap.map_or(f64::INFINITY, |period| lap_start + period))
            }
        };
        Move { end: stretch.end.max(time.next_up()), ..stretch }
    }
}
