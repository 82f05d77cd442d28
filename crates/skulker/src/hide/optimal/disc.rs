//! The greatest value within a disc round each cell, for a run of words at a time.
//!
//! The disc's rows are taken in from the widest to the narrowest, and what has been gathered is widened by a
//! cell wherever they narrow. So the work grows with the disc's radius, and not with its area.

use crate::hide::limits::STRIDE_CELLS;
use crate::hide::raster::{WORD, words, words_mut};

/// Words in a run, at most. These stay in the nearest cache.
pub const RUN: usize = 32;
/// Cells that are gathered beyond each end of a run.
const PADDING: usize = WORD / 2;
const _: () = assert!(STRIDE_CELLS as usize <= PADDING);

#[derive(Clone)]
pub struct Disc {
    /// For each pass, the cells to widen by (0 or 1), and how far the rows to take in are, in cell numbers.
    passes: Vec<[usize; 2]>,
    /// What has been gathered, from the second word on, and room for the next pass.
    layers: [Vec<u16>; 2],
}

impl Disc {
    /// `half_widths` are those of the middle row and of each row above it.
    pub fn new(half_widths: &[usize], columns: usize) -> Self {
        let (mut passes, mut width) = (Vec::new(), half_widths[0]);
        for (row, &half_width) in half_widths.iter().enumerate().skip(1) {
            let narrowing = std::mem::replace(&mut width, half_width) - half_width;
            passes.extend((1..narrowing).map(|_| [1, (row - 1) * columns]));
            passes.push([narrowing.min(1), row * columns]);
        }
        passes.extend((0..width).map(|_| [1, (half_widths.len() - 1) * columns]));
        Self { passes, layers: [(); 2].map(|()| vec![0; (RUN + 3) * WORD]) }
    }

    /// For `count` words of `values` from the cell `first`. There must be a word to spare beyond the disc.
    #[inline(always)]
    pub fn widest<'a>(&'a mut self, values: &'a [u16], first: usize, count: usize) -> &'a [[u16; WORD]] {
        let (first, padded) = (first - PADDING, count + 1);
        for (number, &[wider, rows]) in self.passes.iter().enumerate() {
            let [gathered, next] = &mut self.layers;
            let (gathered, at) = if number == 0 { (values, first) } else { (&gathered[..], WORD) };
            let (own, left, right) = (
                words(gathered, at, padded),
                words(gathered, at - wider, padded),
                words(gathered, at + wider, padded),
            );
            let (above, below) = (words(values, first + rows, padded), words(values, first - rows, padded));
            for (word, next) in words_mut(next, WORD, padded).iter_mut().enumerate() {
                let mut best = own[word];
                for (lane, best) in best.iter_mut().enumerate() {
                    let beside = left[word][lane].max(right[word][lane]);
                    *best = (*best).max(beside).max(above[word][lane].max(below[word][lane]));
                }
                *next = best;
            }
            self.layers.swap(0, 1);
        }
        let (gathered, at) =
            if self.passes.is_empty() { (values, first) } else { (&self.layers[0][..], WORD) };
        words(gathered, at + PADDING, count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_looking_at_every_cell_of_the_disc() {
        const COLUMNS: usize = 101;
        let mut rng = fastrand::Rng::with_seed(1);
        let values: Vec<u16> = (0..120 * COLUMNS).map(|_| rng.u16(..)).collect();
        for radius in [0.5, 1.0, 1.5, 3.2, 7.0, 20.3, STRIDE_CELLS] {
            let half_widths: Vec<usize> = (0..=radius as usize)
                .map(|row| (radius * radius - (row * row) as f64).sqrt() as usize)
                .collect();
            let mut disc = Disc::new(&half_widths, COLUMNS);
            for (first, count) in [(4000, RUN), (5003, 1)] {
                for (cell, &widest) in (first..).zip(disc.widest(&values, first, count).as_flattened()) {
                    let rows = half_widths.iter().enumerate().flat_map(|(row, half)| {
                        [cell - row * COLUMNS, cell + row * COLUMNS]
                            .map(|middle| &values[middle - half..=middle + half])
                    });
                    assert_eq!(Some(&widest), rows.flatten().max(), "radius {radius}");
                }
            }
        }
    }
}
