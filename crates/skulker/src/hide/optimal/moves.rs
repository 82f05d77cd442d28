//! The moves between cell centres that are short enough and cross nothing solid.

use rayon::prelude::*;
use smallvec::SmallVec;

use crate::geometry::{Point, Segment};
use crate::hide::raster::{Brush, Grid, Mask, WORD, ones};
use crate::hide::{HideError, limits};
use crate::level::Level;

/// A move of exactly one stride is allowed, whatever rounding says.
pub const ROUNDING: f64 = 1e-9;

pub struct Moves {
    /// The trial's grid with spare columns, so that no move runs off one row into a free cell of the next.
    pub grid: Grid,
    pub free: Mask,
    /// The stride, in cells.
    pub reach: f64,
    /// How far each move goes in cell numbers, shortest first. The first stays put.
    pub offsets: Vec<isize>,
    /// How far the moves go to either side, in the middle row and in each row above it.
    pub half_widths: Vec<usize>,
    /// For each word of cells, those from which a wall stops some move to another free cell.
    pub hindered: Vec<Vec<Hindered>>,
}

pub struct Hindered {
    pub lane: usize,
    /// A bit for each move that ends on a free cell and is not stopped.
    allowed: Vec<u64>,
}

impl Hindered {
    #[inline(always)]
    pub fn each_move(&self, mut visit: impl FnMut(usize)) {
        for (word, &bits) in self.allowed.iter().enumerate() {
            ones(bits).for_each(|bit| visit(word * WORD + bit));
        }
    }
}

impl Moves {
    pub fn new(level: &Level, mut grid: Grid, stride: f64) -> Result<Self, HideError> {
        let reach = stride / grid.cell + ROUNDING;
        let too_long = HideError::StrideTooLong { cells: reach };
        if reach > limits::STRIDE_CELLS + 2.0 * ROUNDING {
            return Err(too_long);
        }
        let span = reach as isize;
        let mut steps: Vec<[isize; 2]> =
            (-span..=span).flat_map(|y| (-span..=span).map(move |x| [x, y])).collect();
        steps.retain(|[x, y]| ((x * x + y * y) as f64).sqrt() <= reach);
        steps.sort_by_key(|[x, y]| x * x + y * y);
        grid.columns += span as usize;
        if steps.len() * grid.count() > limits::MOVES {
            return Err(too_long);
        }

        let (free, walls) = (free_cells(level, grid), level.ground.lenient());
        let hinder = |cell: usize| {
            let from = grid.centre(cell);
            if !walls.touches_boundary(Segment::new(from, from), stride + level.epsilon) {
                return None;
            }
            let (mut allowed, mut is_hindered) = (vec![0; steps.len().div_ceil(WORD)], false);
            let ends = steps.iter().map(|&step| grid.beside(cell, step).filter(|&to| free.has(to)));
            let (numbers, ends): (SmallVec<[usize; WORD]>, SmallVec<[Point; WORD]>) =
                ends.enumerate().filter_map(|(number, to)| Some((number, grid.centre(to?)))).unzip();
            for (number, is_clear) in numbers.into_iter().zip(level.ground.fits_toward(from, &ends, 0.0)) {
                allowed[number / WORD] |= u64::from(is_clear) << (number % WORD);
                is_hindered |= !is_clear;
            }
            is_hindered.then_some(Hindered { lane: cell % WORD, allowed })
        };
        let in_word =
            |word| (word * WORD..(word + 1) * WORD).filter(|&cell| free.has(cell)).filter_map(hinder);
        let words = (0..free.len()).into_par_iter().with_min_len(32);
        let hindered = words.map(|word| in_word(word).collect()).collect();
        let offsets = steps.iter().map(|[x, y]| y * grid.columns as isize + x).collect();
        let half_width = |row| steps.iter().filter(|&&[x, y]| y == row && x > 0).count();
        Ok(Self { grid, free, reach, offsets, half_widths: (0..=span).map(half_width).collect(), hindered })
    }

    /// Visits the cells that can be reached from a free one, nearest first, and perhaps some solid ones.
    pub fn each_from(&self, cell: usize, mut visit: impl FnMut(usize)) {
        let mut take = |number: usize| {
            let to = cell.checked_add_signed(self.offsets[number]);
            to.filter(|&to| to < self.grid.count()).into_iter().for_each(&mut visit);
        };
        match self.hindered[cell / WORD].iter().find(|hindered| hindered.lane == cell % WORD) {
            Some(hindered) => hindered.each_move(take),
            None => (0..self.offsets.len()).for_each(&mut take),
        }
    }
}

/// The cells whose centres are on open ground and not on its edge.
pub fn free_cells(level: &Level, grid: Grid) -> Mask {
    let (ground, margin) = (level.ground.open(), level.epsilon / 2.0);
    let mut free = Brush::new(grid, 0.0).region(ground);
    for &edge in ground.edges() {
        let samples = (edge.length() / grid.cell).ceil().max(1.0);
        for sample in 0..=samples as usize {
            grid.each_near(edge.at(sample as f64 / samples), 0.6, |cell, _| {
                if free.has(cell) && edge.distance_to(grid.centre(cell)) <= margin {
                    free.flip(cell);
                }
            });
        }
    }
    free
}
