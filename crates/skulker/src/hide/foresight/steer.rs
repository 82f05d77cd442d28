//! Turning the field of danger into one agent's next move.

use std::f64::consts::TAU;

use super::Planner;
use crate::geometry::{Point, direction};
use crate::hide::live::Situation;

/// An agent weighs all the cells within its stride, taken as no less and no more than this many cells.
const REACH: [f64; 2] = [3.1, 3.5];
/// Breaks ties between equally safe cells in favour of the nearest.
const RELUCTANCE: f32 = 1e-6;
/// With a longer stride it also weighs this many cells further out, spread evenly.
const FAR_CELLS: usize = 48;
/// More cells than any such disc holds, and the far ones.
const MOST_CELLS: usize = 48 + FAR_CELLS;
/// An agent makes for a cell behind a corner if that has this much less danger, through at most this much more.
const DETOUR_GAIN: f32 = 0.002;
const DETOUR_RISK: f32 = 0.05;
const GOLDEN_ANGLE: f64 = TAU * 0.381_966;

impl Planner {
    /// A hidden place within a stride, on the way to the safest cell near the agent.
    pub fn steer(&self, situation: &Situation, class: usize) -> Option<Point> {
        let Situation { at, stride, .. } = *situation;
        let outlook = &self.outlooks[class];
        let danger = outlook.danger.as_flattened();
        let is_at_rest = |cell| danger[cell] == 0.0 && self.grid.centre(cell) == at;
        if self.grid.cell_of(at).is_some_and(is_at_rest) && situation.can_stay() {
            return Some(at);
        }
        let reach = (stride / self.grid.cell).clamp(REACH[0], REACH[1]);
        let (mut cells, mut scores, mut count) = ([0; MOST_CELLS], [0.0; MOST_CELLS], 0);
        let mut weigh = |cell: usize, squared: f64| {
            (cells[count], scores[count]) = (cell, -danger[cell] - RELUCTANCE * squared as f32);
            count += usize::from(outlook.board.free.has(cell));
        };
        self.grid.each_near(at, reach, &mut weigh);
        let longest = stride.min(self.size) / self.grid.cell;
        for far in (1..=FAR_CELLS).filter(|_| longest > reach + 1.0) {
            let distance = reach + (longest - reach) * (far as f64 / FAR_CELLS as f64).sqrt();
            let place = at + direction(GOLDEN_ANGLE * far as f64) * distance * self.grid.cell;
            self.grid.cell_of(place).into_iter().for_each(|cell| weigh(cell, distance * distance));
        }
        let is_lost = || {
            situation.is_lit
                && situation.shadows.nearest(at).is_none_or(|edge| edge.distance(at) > 1.1 * stride)
        };
        // A move is straight, so a safer cell behind a corner is gained by way of a place that looks onto it.
        let (mut behind_corner, mut direct) = (None, None);
        for tried in 0..count {
            let best =
                (1..count).fold(0, |best, other| if scores[other] > scores[best] { other } else { best });
            let (centre, score) = (self.grid.centre(cells[best]), scores[best]);
            if direct.is_some_and(|(_, direct_score)| score < direct_score - DETOUR_RISK) {
                break;
            }
            let to =
                if at.distance(centre) <= stride { centre } else { at + (centre - at).normalize() * stride };
            if !situation.can_reach(centre) {
                behind_corner = behind_corner.or(Some((centre, score)));
            } else if situation.is_hidden_with_room(to) {
                let aim = behind_corner.filter(|&(_, aim_score)| aim_score > score + DETOUR_GAIN);
                if aim.is_none_or(|(aim, _)| Situation { at: to, ..*situation }.can_reach(aim)) {
                    return Some(to);
                }
                direct = direct.or(Some((to, score)));
            }
            if tried == 0 && is_lost() {
                return None;
            }
            scores[best] = f32::NEG_INFINITY;
        }
        direct.map(|(to, _)| to)
    }
}
