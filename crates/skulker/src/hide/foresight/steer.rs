//! Turning the field of safety into one agent's next move.

use super::Planner;
use crate::geometry::Point;
use crate::hide::live::Situation;

/// An agent chooses among the cells within its stride, taken as no less and no more than this many cells.
const REACH: [f64; 2] = [3.1, 3.5];
/// Breaks ties between equally safe cells in favour of the nearest.
const RELUCTANCE: f32 = 1e-6;
/// More cells than any such disc holds.
const MOST_CELLS: usize = 48;

impl Planner {
    /// A hidden place within a stride, on the way to the safest cell near the agent.
    pub fn steer(&self, situation: &Situation, class: usize) -> Option<Point> {
        let Situation { at, stride, .. } = *situation;
        let outlook = &self.outlooks[class];
        let reach = (stride / self.grid.cell).clamp(REACH[0], REACH[1]);
        let (mut cells, mut scores, mut count) = ([0; MOST_CELLS], [0.0; MOST_CELLS], 0);
        self.grid.each_near(at, reach, |cell, squared| {
            (cells[count], scores[count]) = (cell, outlook.field[cell] - RELUCTANCE * squared as f32);
            count += usize::from(outlook.board.free.has(cell));
        });
        let is_lost = || {
            situation.is_lit
                && situation.shadows.nearest(at).is_none_or(|edge| edge.distance(at) > 1.1 * stride)
        };
        for tried in 0..count {
            let best =
                (1..count).fold(0, |best, other| if scores[other] > scores[best] { other } else { best });
            let centre = self.grid.centre(cells[best]);
            let to = at + (centre - at).clamp_length_max(stride);
            if situation.can_reach(centre) && situation.is_hidden_with_room(to) {
                return Some(to);
            }
            if tried == 0 && is_lost() {
                return None;
            }
            scores[best] = f32::NEG_INFINITY;
        }
        None
    }
}
