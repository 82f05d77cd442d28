//! Looking all round at once.
//!
//! Following one beam to its wall before the next makes the processor guess at every door, and wait when it is
//! wrong. Here all beams take turns to pass one door each, with no branches, so that their work overlaps.

use std::hint::select_unpredictable as select;

use super::eye::Eye;
use super::walk::{Doors, WALL, hit};
use crate::shapes::side;
use crate::{Point, vectorised};

/// Room for this many beams is made at first.
const LEAST_BEAMS: usize = 64;

/// The sight from one ray anticlockwise to the next beam's.
#[derive(Clone, Copy, Debug, Default)]
struct Beam {
    /// A point on the ray.
    through: Point,
    /// What it is about to pass, or the wall at which it has ended.
    exit: u32,
    next: u32,
}

/// Working memory. Both lists have the same length, a power of two.
#[derive(Clone, Debug, Default)]
pub(super) struct Beams {
    beams: Vec<Beam>,
    /// The beams that have not ended, in a circular queue.
    turns: Vec<u32>,
}

impl Beams {
    pub fn reserve(&mut self, count: usize) {
        let length = (count + 2).max(self.beams.len()).max(LEAST_BEAMS).next_power_of_two();
        self.beams.resize(length, Beam::default());
        self.turns.resize(length, 0);
    }

    /// Sets `ring` to all that the eye sees. A side test that gives more than `rounding` can be trusted.
    pub fn look(&mut self, doors: &Doors, eye: Eye, rounding: f64, ring: &mut Vec<Point>) {
        vectorised(
            #[inline(always)]
            || loop {
                match self.spread(doors, eye, rounding) {
                    Some(count) => return self.trace(doors, eye.at, count, ring),
                    None => self.reserve(self.beams.len()),
                }
            },
        );
    }

    /// Goes round the beams. Each ray between two passes a corner of one's wall and goes on to the other's.
    #[inline(always)]
    fn trace(&self, doors: &Doors, eye: Point, count: usize, ring: &mut Vec<Point>) {
        ring.resize(2 * count, Point::ZERO);
        let (mut length, mut beam) = (0, &self.beams[0]);
        let mut before = doors.edge(beam.exit);
        for _ in 0..count {
            beam = &self.beams[beam.next as usize];
            let (corner, after) = (beam.through, doors.edge(beam.exit));
            let [ends_here, starts_here] =
                [before.to, after.from].map(|end| (end.x == corner.x) & (end.y == corner.y));
            let pair = &mut ring[length..length + 2];
            pair[usize::from(!ends_here)] = corner;
            pair[usize::from(ends_here)] = hit(eye, corner, *select(ends_here, after, before));
            if !(ends_here | starts_here) {
                // The ray runs along a wall, or through several corners.
                pair[1] = hit(eye, corner, *after);
            }
            length += 2 - usize::from(ends_here & starts_here);
            before = after;
        }
        ring.truncate(length);
    }

    /// Splits beams until each has met a wall, and counts them. None if there is no room for so many.
    #[inline(always)]
    fn spread(&mut self, doors: &Doors, eye: Eye, rounding: f64) -> Option<usize> {
        let beams = &mut self.beams[..];
        let (turns, wrap) = (&mut self.turns[..beams.len()], beams.len().checked_sub(1)?);
        let (mut count, mut first, mut end) = (0, 0, 0);
        let queue = |turns: &mut [u32], end: &mut usize, beam: u32, goes_on: bool| {
            turns[*end & wrap] = beam;
            *end += usize::from(goes_on);
        };
        for beam in doors.first_beams(eye) {
            beams[count] = Beam { through: beam.right, exit: beam.exit, next: (count as u32 + 1) % 3 };
            queue(turns, &mut end, count as u32, beam.exit & WALL == 0);
            count += 1;
        }
        while first != end {
            if count >= wrap {
                return None;
            }
            let number = turns[first & wrap];
            first += 1;
            let Beam { through: right, exit, next } = beams[number as usize & wrap];
            let (door, left) = (doors.door(exit), beams[next as usize & wrap].through);
            let apex = door.apex - eye.at;
            let mut sides = [(right - eye.at).perp_dot(apex), apex.perp_dot(left - eye.at)];
            if sides[0].abs() <= rounding || sides[1].abs() <= rounding {
                sides = exact_sides(eye.at, right, door.apex, left);
            }
            let (opens_right, opens_left) = (sides[0] > 0.0, sides[1] > 0.0);
            let splits = opens_right & opens_left;
            let exit = select(opens_right, door.right, door.left);
            // The part left of the apex is always written, and only counted if there is one.
            beams[count] = Beam { through: door.apex, exit: door.left, next };
            let beam = &mut beams[number as usize & wrap];
            (beam.exit, beam.next) = (exit, select(splits, count as u32, next));
            queue(turns, &mut end, number, exit & WALL == 0);
            queue(turns, &mut end, count as u32, splits & (door.left & WALL == 0));
            count += usize::from(splits);
        }
        Some(count)
    }
}

#[cold]
#[inline(never)]
fn exact_sides(eye: Point, right: Point, apex: Point, left: Point) -> [f64; 2] {
    [side(eye, right, apex), side(eye, apex, left)]
}
