//! Sets of cells, and filling them from polygons.

use std::ops::{Deref, DerefMut};

use super::Grid;
use crate::geometry::{Point, Region};

/// Cells in one word of a mask.
pub const WORD: usize = 64;

/// One bit for each cell of a grid, in the order of their numbers.
#[derive(Clone, Debug)]
pub struct Mask(Vec<u64>);

impl Mask {
    /// There is a bit to spare after the last cell, where the last row's filling ends.
    pub fn empty(grid: &Grid) -> Self {
        Self(vec![0; grid.count() / WORD + 1])
    }

    #[inline]
    pub fn has(&self, cell: usize) -> bool {
        self.0[cell / WORD] >> (cell % WORD) & 1 == 1
    }

    #[inline]
    pub fn flip(&mut self, cell: usize) {
        self.0[cell / WORD] ^= 1 << (cell % WORD);
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(word, &bits)| ones(bits).map(move |lane| word * WORD + lane))
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }
}

impl Deref for Mask {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Mask {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// The numbers of the bits that are set, rising.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// So many words of a layer of values, from any cell on.
#[inline(always)]
pub fn words(layer: &[u16], first: usize, count: usize) -> &[[u16; WORD]] {
    &layer[first..].as_chunks().0[..count]
}

#[inline(always)]
pub fn words_mut(layer: &mut [u16], first: usize, count: usize) -> &mut [[u16; WORD]] {
    &mut layer[first..].as_chunks_mut().0[..count]
}

/// Turns a word's bits into vector lanes.
#[derive(Clone, Copy)]
pub struct Lanes([u16; 16]);

impl Lanes {
    /// The compiler must not know each lane's bit, or it tests them one by one in place of all at once.
    #[inline(always)]
    pub fn new() -> Self {
        Self(std::hint::black_box(std::array::from_fn(|bit| 1 << bit)))
    }

    /// All ones in each lane whose bit is set.
    #[inline(always)]
    pub fn of(&self, word: u64) -> [u16; WORD] {
        let mut lanes = [0; WORD];
        for (part, lanes) in lanes.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let bits = (word >> (16 * part)) as u16;
            for (lane, bit) in lanes.iter_mut().zip(&self.0) {
                *lane = if bits & bit == 0 { 0 } else { u16::MAX };
            }
        }
        lanes
    }
}

const NO_HEIGHTS: [f64; 2] = [f64::INFINITY, 0.0];

/// Finds the cells whose centres are inside polygons.
#[derive(Clone, Debug)]
pub struct Brush {
    grid: Grid,
    /// The cells at which a row passes into or out of the polygon.
    flips: Mask,
    /// The least and the greatest y that has been traced, in cells.
    heights: [f64; 2],
    /// A centre this near to an edge, in cells, is outside.
    inset: f64,
}

impl Brush {
    /// A centre within `inset` of an edge counts as outside; with a negative one, as inside.
    pub fn new(grid: Grid, inset: f64) -> Self {
        Self { grid, flips: Mask::empty(&grid), heights: NO_HEIGHTS, inset: inset / grid.cell }
    }

    pub fn region(mut self, region: &Region) -> Mask {
        let mut mask = Mask::empty(&self.grid);
        region.rings().for_each(|ring| self.trace(ring, Point::ZERO, f64::INFINITY));
        self.fill(|word, inside| mask[word] = inside);
        mask
    }

    /// Outlines the part of an anticlockwise ring that is within `radius` of `centre`.
    pub fn trace(&mut self, ring: &[Point], centre: Point, radius: f64) {
        let Some(&last) = ring.last() else { return };
        let Self { grid, flips, heights, inset } = self;
        let (centre, radius) = (grid.in_cells(centre), radius / grid.cell);
        let row_from = |y: f64| (y.ceil() as usize).min(grid.rows);
        let mut from = grid.in_cells(last);
        for to in ring.iter().map(|&corner| grid.in_cells(corner)) {
            // The inside is to the left, so a rising edge ends a run of cells.
            let (low, high, inset) = if from.y < to.y { (from, to, -*inset) } else { (to, from, *inset) };
            let slope = (high.x - low.x) / (high.y - low.y);
            for row in row_from(low.y)..row_from(high.y) {
                let mut x = low.x + (row as f64 - low.y) * slope + inset;
                if radius.is_finite() {
                    let up = row as f64 - centre.y;
                    let half = (radius * radius - up * up).max(0.0).sqrt();
                    x = x.max(centre.x - half).min(centre.x + half);
                }
                flips.flip(row * grid.columns + ((x + 1.0) as u32 as usize).min(grid.columns));
            }
            (from, *heights) = (to, [heights[0].min(to.y), heights[1].max(to.y)]);
        }
    }

    /// Hands `apply` the number of each word that has cells inside what has been traced, and those cells.
    /// Then forgets the outline.
    #[inline(always)]
    pub fn fill(&mut self, mut apply: impl FnMut(usize, u64)) {
        let Grid { columns, rows, .. } = self.grid;
        let heights = std::mem::replace(&mut self.heights, NO_HEIGHTS);
        let [first, last] = heights.map(|y| (y.ceil() as usize).min(rows) * columns / WORD);
        let mut carry = 0;
        for (word, flips) in self.flips[..=last].iter_mut().enumerate().skip(first) {
            let mut inside = carry;
            if *flips != 0 {
                inside ^= [1, 2, 4, 8, 16, 32].iter().fold(*flips, |bits, shift| bits ^ (bits << shift));
                (carry, *flips) = ((inside >> 63).wrapping_neg(), 0);
            }
            if inside != 0 {
                apply(word, inside);
            }
        }
    }
}
