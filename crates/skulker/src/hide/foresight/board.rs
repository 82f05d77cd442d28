//! The optimal recurrence in a cheap form, for one class of agent and one guessed future at a time.

use super::K;
use crate::geometry::Segment;
use crate::hide::raster::{Grid, Mask, WORD, lanes_of};
use crate::level::Level;

/// How many cells a spread reaches, in the mean over all directions.
pub const SPREAD: f64 = 2.15;

/// Values on the agents' grid, with a margin of zeros at each end so that every cell has neighbours.
type Layer = Vec<u16>;

pub struct Board {
    columns: usize,
    margin: usize,
    /// The cells in which an agent fits.
    pub free: Mask,
    /// All ones where an agent can step to the next cell in its row, and in its column.
    links: [Layer; 2],
    /// The chance of staying unseen, out of `u16::MAX`.
    safety: Layer,
    spare: [Layer; 2],
}

impl Board {
    pub fn new(level: &Level, grid: &Grid, radius: f64) -> Self {
        let mut free = Mask::empty(grid);
        let margin = grid.columns.next_multiple_of(WORD);
        let layer = vec![0; free.len() * WORD + 2 * margin];
        let fits = |from, to| level.ground.fits(Segment::new(grid.centre(from), grid.centre(to)), radius);
        let mut links = [layer.clone(), layer.clone()];
        for cell in (0..grid.count()).filter(|&cell| fits(cell, cell)) {
            free.flip(cell);
            for (links, step) in links.iter_mut().zip([[1, 0], [0, 1]]) {
                if grid.beside(cell, step).is_some_and(|next| fits(cell, next)) {
                    links[margin + cell] = u16::MAX;
                }
            }
        }
        Self {
            columns: grid.columns,
            margin,
            free,
            links,
            spare: [layer.clone(), layer.clone()],
            safety: layer,
        }
    }

    pub fn safety(&self) -> &[u16] {
        &self.safety[self.margin..]
    }

    /// Beyond the horizon every place is safe.
    #[inline(always)]
    pub fn reset(&mut self) {
        for (safety, &free) in self.safety[self.margin..].as_chunks_mut().0.iter_mut().zip(self.free.iter()) {
            *safety = lanes_of(free);
        }
    }

    /// Goes back by one step, in which agents move by `SPREAD` cells and then the `lit` ones are seen.
    ///
    /// Now and then an agent is supposed to fail to move. That favours places which leave room for error.
    #[inline(always)]
    pub fn step_back(&mut self, lit: &[u64], [slip, ending]: [u16; 2]) {
        let Self { columns, margin, free, links: [across, up], safety, spare: [wide, square] } = self;
        let cells = *margin..*margin + free.len() * WORD;
        for first in cells.clone().step_by(WORD) {
            *word_mut(wide, first) = widen(safety, across, first, 1);
        }
        for first in cells.clone().step_by(WORD) {
            *word_mut(square, first) = widen(wide, up, first, *columns);
        }
        for (first, (lit, free)) in cells.step_by(WORD).zip(lit.iter().zip(free.iter())) {
            let (in_row, in_column) = (widen(square, across, first, 1), widen(square, up, first, *columns));
            let (hidden, safety) = (lanes_of(free & !lit), word_mut(safety, first));
            for lane in 0..WORD {
                let best = in_row[lane].max(in_column[lane]);
                let hoped = best.wrapping_sub(share_of(best.wrapping_sub(safety[lane]), slip));
                safety[lane] = hoped.wrapping_add(share_of(!hoped, ending)) & hidden[lane];
            }
        }
        let _ = &K;
    }
}

/// For a word of cells, the best of each and of its linked neighbours `apart` cells before and after.
#[inline(always)]
fn widen(values: &[u16], links: &[u16], first: usize, apart: usize) -> [u16; WORD] {
    let (before, after) = (word(values, first - apart), word(values, first + apart));
    let (back, forth) = (word(links, first - apart), word(links, first));
    let mut best = *word(values, first);
    for lane in 0..WORD {
        best[lane] = best[lane].max(before[lane] & back[lane]).max(after[lane] & forth[lane]);
    }
    best
}

#[inline(always)]
fn word(layer: &[u16], first: usize) -> &[u16; WORD] {
    layer[first..].first_chunk().expect("the margin is wide enough")
}

#[inline(always)]
fn word_mut(layer: &mut [u16], first: usize) -> &mut [u16; WORD] {
    layer[first..].first_chunk_mut().expect("the margin is wide enough")
}

/// `value` times `share` out of 65,536.
#[inline(always)]
fn share_of(value: u16, share: u16) -> u16 {
    ((u32::from(value) * u32::from(share)) >> 16) as u16
}
