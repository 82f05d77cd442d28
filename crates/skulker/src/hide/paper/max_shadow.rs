//! Max shadow greedy: the middle of the longest arc of the stride's circle that is in shadow.

use std::f64::consts::TAU;

use super::greedy;
use crate::geometry::{Point, Region, Segment, bearing, direction};
use crate::hide::live::Situation;

/// With more edges than this within a stride, the rest are passed over. The place chosen is still checked.
const MOST_CUTS: usize = 96;

/// `room` is where the agent's centre can be.
pub fn max_shadow(situation: &Situation, room: &Region) -> Option<Point> {
    if situation.can_stay() {
        return Some(situation.at);
    }
    middle_of_longest_arc(situation, room).filter(|&to| situation.allows(to)).or_else(|| greedy(situation))
}

fn middle_of_longest_arc(situation: &Situation, room: &Region) -> Option<Point> {
    let Situation { at, stride, .. } = *situation;
    let mut circle = Circle { centre: at, radius: stride, cuts: [0.0; MOST_CUTS], count: 0 };
    situation.shadows.edges.iter().for_each(|&edge| circle.cut_by(edge));
    if circle.count == 0 {
        return None;
    }
    room.any_edge_near(Segment::new(at, at), stride, |edge| {
        let wall = room.edges()[edge];
        circle.cut_by(wall);
        // What is behind a corner is out of reach in a straight line.
        if wall.from.distance(at) < stride {
            circle.cut_toward(wall.from);
        }
        false
    });
    let cuts = &mut circle.cuts[..circle.count];
    cuts.sort_unstable_by(f64::total_cmp);

    let place = |angle: f64| at + direction(angle) * stride;
    let angle = |cut: usize| cuts[cut % cuts.len()] + TAU * (cut / cuts.len()) as f64;
    let mut is_good = [false; MOST_CUTS];
    for (arc, is_good) in is_good[..cuts.len()].iter_mut().enumerate() {
        *is_good = situation.allows(place(angle(arc).midpoint(angle(arc + 1))));
    }
    // Twice round, so that a run of good arcs may pass the first cut.
    let (mut longest, mut first) = ((0.0, None), 0);
    for arc in 0..2 * cuts.len() {
        let (from, to) = (angle(first), angle(arc + 1));
        if !is_good[arc % cuts.len()] {
            first = arc + 1;
        } else if to - from > longest.0 {
            longest = (to - from, Some(from.midpoint(to)));
        }
    }
    longest.1.map(place)
}

/// A circle, and the angles at which it may pass between good places and bad.
struct Circle {
    centre: Point,
    radius: f64,
    cuts: [f64; MOST_CUTS],
    count: usize,
}

impl Circle {
    fn cut_toward(&mut self, point: Point) {
        if let Some(cut) = self.cuts.get_mut(self.count) {
            *cut = bearing(point - self.centre);
            self.count += 1;
        }
    }

    fn cut_by(&mut self, edge: Segment) {
        let (along, out) = (edge.vector(), self.centre - edge.from);
        let aside = along.perp_dot(out);
        let room = self.radius * self.radius * along.length_squared() - aside * aside;
        if room > 0.0 {
            for root in [-room.sqrt(), room.sqrt()] {
                let share = (along.dot(out) + root) / along.length_squared();
                if (0.0..=1.0).contains(&share) {
                    self.cut_toward(edge.at(share));
                }
            }
        }
    }
}
