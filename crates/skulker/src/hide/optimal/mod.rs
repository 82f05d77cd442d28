//! The longest that an agent can stay unseen if it knows the observer's whole path.

mod disc;
mod moves;
mod rewind;
mod shade;

use rayon::prelude::*;

use super::raster::{Grid, Mask};
use super::sight::Light;
use super::trial::{Outcome, RunOptions};
use super::{HideError, Strategy, Watcher};
use crate::geometry::{Point, Segment};
use crate::level::Level;
use moves::{Moves, free_cells};
use rewind::Rewind;
use shade::Shade;

/// The free cells, and those of them that a watcher does not see.
pub fn free_and_hidden(level: &Level, grid: Grid, watcher: Watcher) -> [Mask; 2] {
    let (free, mut hidden) = (free_cells(level, grid), Mask::empty(&grid));
    Shade::new(level, grid).find(level, watcher, &free, &mut hidden);
    [free, hidden]
}

pub struct Optimum<'a> {
    level: &'a Level,
    watchers: &'a [Watcher],
    moves: Moves,
}

/// How long an agent lasts, and the cell that it is in at tick 1.
type Opening = (u16, u32);

impl<'a> Optimum<'a> {
    pub fn new(
        level: &'a Level,
        watchers: &'a [Watcher],
        grid: Grid,
        stride: f64,
    ) -> Result<Self, HideError> {
        Ok(Self { level, watchers, moves: Moves::new(level, grid, stride)? })
    }

    /// Tracks run forward and the recurrence backward, so it is saved this often and run again in pieces.
    fn ticks_between_saves(&self) -> usize {
        (2 * self.watchers.len()).isqrt()
    }

    /// The memory that finding tracks takes, apart from the tracks themselves.
    pub fn bytes_for_tracks(&self) -> usize {
        2 * self.ticks_between_saves() * self.moves.grid.count() * size_of::<u16>()
    }

    pub fn run(&self, starts: &[Point], options: &RunOptions) -> Result<Outcome, HideError> {
        let ticks = self.watchers.len();
        let share = if options.tracks { 0.5 } else { 1.0 } / ticks as f64;
        let (mut rewind, mut saves) = (Rewind::new(self.level, &self.moves, self.watchers), Vec::new());
        while rewind.tick > 1 {
            if options.tracks && (ticks - rewind.tick).is_multiple_of(self.ticks_between_saves()) {
                saves.push(rewind.clone());
            }
            rewind.step();
            options.report((ticks - rewind.tick) as f64 * share)?;
        }
        let at_tick_1 = rewind.values().to_vec();
        rewind.step();

        let mut light = Light::default();
        light.set(self.level, std::iter::once(self.watchers[0]));
        let openings: Vec<Opening> = (starts.par_iter().with_min_len(1 << 14))
            .map(|&start| match self.cell_centred_on(start) {
                Some(cell) if options.tracks => {
                    (rewind.values()[cell], self.best_move(cell, &at_tick_1) as u32)
                }
                Some(cell) => (rewind.values()[cell], 0),
                None if light.shows(self.level, start) => (0, 0),
                None => self.join_the_grid(start, &at_tick_1),
            })
            .collect();
        let tracks =
            if options.tracks { self.tracks(starts, &openings, saves, options)? } else { Vec::new() };
        let hidden_ticks = openings.iter().map(|&(lasts, _)| u32::from(lasts)).collect();
        Ok(Outcome { strategy: Strategy::Optimal, ticks, hidden_ticks, tracks })
    }

    fn cell_centred_on(&self, point: Point) -> Option<usize> {
        let Moves { grid, free, .. } = &self.moves;
        let is_centre = |cell| grid.centre(cell).distance(point) <= self.level.epsilon / 8.0;
        grid.cell_of(point).filter(|&cell| free.has(cell) && is_centre(cell))
    }

    /// Of equally good moves, the shortest.
    fn best_move(&self, from: usize, values: &[u16]) -> usize {
        let mut best = from;
        self.moves.each_from(from, |to| best = if values[to] > values[best] { to } else { best });
        best
    }

    fn join_the_grid(&self, start: Point, at_tick_1: &[u16]) -> Opening {
        let (grid, mut best) = (&self.moves.grid, (1, 0));
        grid.each_near(start, self.moves.reach, |cell, _| {
            if at_tick_1[cell] > best.0 && self.level.ground.is_clear(Segment::new(start, grid.centre(cell)))
            {
                best = (at_tick_1[cell], cell as u32);
            }
        });
        best
    }

    fn tracks(
        &self,
        starts: &[Point],
        openings: &[Opening],
        mut saves: Vec<Rewind>,
        options: &RunOptions,
    ) -> Result<Vec<Vec<Point>>, HideError> {
        let begin = |(&start, &(lasts, _)): (&Point, &Opening)| {
            let mut track = Vec::with_capacity(usize::from(lasts).max(1));
            track.push(start);
            track
        };
        let mut tracks: Vec<_> = starts.iter().zip(openings).map(begin).collect();
        let (mut agents, mut first_tick) = (openings.to_vec(), 1);
        while let Some(mut rewind) = saves.pop() {
            let end = rewind.tick;
            let step_back = |_| {
                rewind.step();
                rewind.values().to_vec()
            };
            let layers: Vec<Vec<u16>> = (first_tick..end).map(step_back).collect();
            tracks.par_iter_mut().zip(&mut agents).with_min_len(256).for_each(|(track, (lasts, cell))| {
                for (tick, values) in (first_tick..usize::from(*lasts)).zip(layers.iter().rev()) {
                    if tick > 1 && values[*cell as usize] < *lasts {
                        *cell = self.best_move(*cell as usize, values) as u32;
                    }
                    track.push(self.moves.grid.centre(*cell as usize));
                }
            });
            first_tick = end;
            options.report(0.5 + 0.5 * end as f64 / self.watchers.len() as f64)?;
        }
        Ok(tracks)
    }
}
