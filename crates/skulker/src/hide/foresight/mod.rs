//! Foresight: guess where the observers are going, and make for what is safe in most of those futures.
//!
//! Each tick a few futures are guessed. The optimal recurrence is run backward through each on a coarse
//! grid, and the results are blended into one field of danger for each class of agent. Agents only read the
//! field, so planning costs the same however many there are.

mod board;
mod posts;
mod sights;
mod steer;
mod trail;

use std::f64::consts::TAU;

use super::Watcher;
use super::raster::{Brush, Grid, Mask, WORD, right_angles};
use crate::geometry::{Arcs, Point, bearing, signed_area, vectorised};
use crate::level::Level;
use board::{Board, SPREAD};
use posts::Posts;
use trail::{Dice, Stand, Trail};

/// Futures guessed in each tick, and steps in each.
const FUTURES: usize = 12;
const STEPS: usize = 36;
/// The share of the field that earlier ticks' futures keep.
const KEPT: f32 = 0.45;
/// Less danger than this is none.
const NEGLIGIBLE: f32 = 1e-7;
/// A future's first look is this many ticks ahead, and further by this share of what a step has over a tick.
const LEAD: [f64; 2] = [0.25, 0.75];

/// Cells in the agents' grid: this many for each corner of the level, within bounds. A step spans a fixed
/// number of cells, so more of them would see less far ahead.
const CELLS_A_CORNER: f64 = 24.0;
const LEAST_CELLS: f64 = 8000.0;
const MOST_CELLS: f64 = 262_144.0;
/// A slow agent's steps are long, so the observer looks up to this often in each, this many ticks apart.
const MOST_LOOKS: f64 = 4.0;
const TICKS_A_LOOK: f64 = 4.0;

pub struct Planner {
    grid: Grid,
    /// The side of a square as large as the level.
    size: f64,
    posts: Posts,
    outlooks: Vec<Outlook>,
    trails: Vec<Trail>,
    /// Ticks from the observers' last known places to when the plan in hand will be used.
    delay: f64,
    /// Futures that have been worked out for the plan in hand, and ever.
    done: usize,
    dice: u32,
    is_fresh: bool,
    stands: Vec<Option<Stand>>,
    brush: Brush,
    ring: Vec<Point>,
    cone: Mask,
    lit: Mask,
}

/// What is planned for one class of agent.
struct Outlook {
    stride: f64,
    board: Board,
    /// The sum of the danger in this tick's futures so far.
    sum: Vec<[f32; WORD]>,
    /// The mean chance of being seen, with older futures counting for less.
    danger: Vec<[f32; WORD]>,
}

impl Planner {
    /// `classes` gives the stride and the radius of each.
    pub fn new(level: &Level, classes: impl Iterator<Item = [f64; 2]>, detail: f64) -> Self {
        let cells = (CELLS_A_CORNER * right_angles(level) as f64).max(LEAST_CELLS) * detail;
        let grid = Grid::fitted(level, 0.0, cells.min(MOST_CELLS) as usize);
        let outlook = |[stride, radius]: [f64; 2]| {
            let zeros = vec![[0.0; WORD]; grid.count() / WORD + 1];
            Outlook {
                stride,
                board: Board::new(level, &grid, radius, STEPS),
                sum: zeros.clone(),
                danger: zeros,
            }
        };
        Self {
            grid,
            size: signed_area(&level.file.bounds).abs().max(level.ground.open().area()).sqrt(),
            posts: Posts::new(level, grid),
            outlooks: classes.map(outlook).collect(),
            trails: Vec::new(),
            delay: 0.0,
            done: usize::MAX,
            dice: 0,
            is_fresh: true,
            stands: Vec::new(),
            brush: Brush::new(grid, 0.0),
            ring: Vec::with_capacity(16),
            cone: Mask::empty(&grid),
            lit: Mask::empty(&grid),
        }
    }

    /// Begins a plan from where the watchers are, one tick after the last, for use in `delay` ticks.
    pub fn begin(&mut self, level: &Level, watchers: impl ExactSizeIterator<Item = Watcher>, delay: f64) {
        if watchers.len() != self.trails.len() {
            self.trails.clear();
        }
        let pace = self.outlooks.iter().map(|outlook| outlook.stride).fold(0.0, f64::max);
        for (index, watcher) in watchers.enumerate() {
            if index == self.trails.len() {
                self.trails.push(Trail::new(watcher, pace));
            }
            self.trails[index].extend(level, &self.posts, watcher, self.size);
        }
        (self.done, self.delay) = (0, delay);
    }

    /// Works on the plan until this share of it is done. At 1 it is put to use.
    pub fn work(&mut self, level: &Level, share: f64) {
        let all = FUTURES * self.outlooks.len();
        let (from, until) = (self.done, (share * all as f64) as usize);
        for job in from..until {
            self.dice = self.dice.wrapping_add(u32::from(job % self.outlooks.len() == 0));
            vectorised(
                #[inline(always)]
                || self.add_future(level, job % self.outlooks.len()),
            );
        }
        self.done = until.max(from);
        if from < all && until == all {
            let kept = if std::mem::take(&mut self.is_fresh) { 0.0 } else { KEPT };
            let weight = (1.0 - kept) / (FUTURES as f32 * f32::from(u16::MAX));
            for Outlook { sum, danger, .. } in &mut self.outlooks {
                for (danger, sum) in danger.as_flattened_mut().iter_mut().zip(sum.as_flattened_mut()) {
                    let blend = *danger * kept + std::mem::take(sum) * weight;
                    *danger = if blend > NEGLIGIBLE { blend } else { 0.0 };
                }
            }
        }
    }

    #[inline(always)]
    fn add_future(&mut self, level: &Level, class: usize) {
        let interval = SPREAD * self.grid.cell / self.outlooks[class].stride;
        let looks = (interval / TICKS_A_LOOK).ceil().min(MOST_LOOKS) as usize;
        let (between_looks, count) = (interval / looks as f64, STEPS * looks);
        let lead = self.delay + LEAD[0] + (between_looks - 1.0).max(0.0) * LEAD[1];
        self.stands.clear();
        self.stands.resize(count * self.trails.len(), None);
        for (index, (trail, stands)) in (0..).zip(self.trails.iter().zip(self.stands.chunks_mut(count))) {
            let dice = Dice(self.dice.wrapping_mul(2 * index + 1));
            trail.guess(level, &self.posts, dice, [lead, between_looks], self.size, stands);
        }
        self.outlooks[class].board.reset();
        for step in (0..STEPS).rev() {
            self.lit.fill(0);
            for index in 0..self.trails.len() {
                for look in 0..looks {
                    if let Some(stand) = self.stands[index * count + step * looks + look] {
                        self.light(self.trails[index].watcher, stand);
                    }
                }
            }
            self.outlooks[class].board.step_back(&self.lit, step);
        }
        let Outlook { board, sum, .. } = &mut self.outlooks[class];
        for (word, safety) in board.safety() {
            sum[word].iter_mut().zip(safety).for_each(|(sum, &safety)| *sum += f32::from(u16::MAX - safety));
        }
    }

    /// Adds what a watcher would see from a stand to `lit`.
    #[inline(always)]
    fn light(&mut self, watcher: Watcher, stand: Stand) {
        let sight = &self.posts.sights[stand.post];
        if watcher.fov >= TAU && watcher.range >= sight.depth {
            return sight.words().for_each(|(word, cells)| self.lit[word] |= cells);
        }
        let (eye, range) = (self.posts.grid.centre(stand.post), watcher.range.min(sight.depth));
        let (fov, facing) = (watcher.fov.min(TAU), bearing(stand.gaze));
        self.ring.clear();
        self.ring.extend(Arcs::Outside { step: 1.6 }.points(eye, range, facing - fov / 2.0, fov));
        self.ring.extend((fov < TAU).then_some(eye));
        self.brush.trace(&self.ring, eye, range);
        self.cone.fill(0);
        self.brush.fill(|word, inside| self.cone[word] = inside);
        sight.words().for_each(|(word, cells)| self.lit[word] |= cells & self.cone[word]);
    }
}
