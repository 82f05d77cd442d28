//! The optimal recurrence in a cheap form, for one class of agent and one guessed future at a time.
//!
//! A cell that no recent future lights is wholly safe, whatever its neighbours are. So only words of cells
//! that one does light are worked out, and the cost follows what the observers see, not the level's size.

use crate::geometry::Segment;
use crate::hide::raster::{Grid, Lanes, Mask, WORD, ones, words, words_mut};
use crate::level::Level;

/// How many cells a spread reaches, in the mean over all directions.
pub const SPREAD: f64 = 2.15;

/// The chance, out of 65,536, that an agent is supposed to fail to move in a step. It makes places that leave
/// room for error the better ones.
const SLIP: u16 = 22_000;
/// The observer is supposed to leave in one step out of 2 to this power, so being seen later is less bad.
const LEAVING: u32 = 5;
/// Each future makes up one part in 2 to this power of the running mean of futures.
const LEARNING: u32 = 4;

/// A word is worked out for between this many and twice this many futures after the last that lit it. By
/// then the running mean has all but forgotten that one.
const REMEMBERED: usize = 3 << LEARNING;
const SAFE: [u16; WORD] = [u16::MAX; WORD];

/// Values on the agents' grid, with a margin at each end so that every cell has neighbours.
type Layer = Vec<u16>;

/// A bit for each word of a mask.
type WordSet = Vec<u64>;

pub struct Board {
    columns: usize,
    margin: usize,
    /// The cells in which an agent fits.
    pub free: Mask,
    /// Along rows and along columns: the cells from which an agent can step back, and forth.
    links: [Vec<[u64; 2]>; 2],
    /// The chance of staying unseen, out of `u16::MAX`.
    safety: Layer,
    spare: [Layer; 2],
    /// For each step, the mean safety in recent futures.
    others: Vec<Vec<[u16; WORD]>>,
    /// For each step, the words that futures have lit: in this period of `REMEMBERED`, and in the last.
    lately_lit: [Vec<WordSet>; 2],
    futures: usize,
    /// The words that are being worked out, as a set and as a list. All others are `SAFE` in every layer.
    is_active: WordSet,
    active: Vec<usize>,
}

impl Board {
    pub fn new(level: &Level, grid: &Grid, radius: f64, steps: usize) -> Self {
        let mut free = Mask::empty(grid);
        let margin = grid.columns.next_multiple_of(WORD);
        let layer = vec![u16::MAX; free.len() * WORD + 2 * margin];
        let fits = |from, to| level.ground.fits(Segment::new(grid.centre(from), grid.centre(to)), radius);
        let mut links = [(); 2].map(|()| vec![[0; 2]; free.len()]);
        for cell in (0..grid.count()).filter(|&cell| fits(cell, cell)) {
            free.flip(cell);
            for (links, step) in links.iter_mut().zip([[1, 0], [0, 1]]) {
                if let Some(next) = grid.beside(cell, step).filter(|&next| fits(cell, next)) {
                    links[next / WORD][0] |= 1 << (next % WORD);
                    links[cell / WORD][1] |= 1 << (cell % WORD);
                }
            }
        }
        let no_words = vec![0; free.len().div_ceil(WORD)];
        Self {
            others: vec![vec![SAFE; free.len()]; steps],
            lately_lit: [(); 2].map(|()| vec![no_words.clone(); steps]),
            futures: 0,
            is_active: no_words,
            active: Vec::with_capacity(free.len()),
            columns: grid.columns,
            margin,
            free,
            links,
            spare: [layer.clone(), layer.clone()],
            safety: layer,
        }
    }

    /// The words that may not be wholly safe, with their numbers.
    pub fn safety(&self) -> impl Iterator<Item = (usize, &[u16; WORD])> {
        let safety = words(&self.safety, self.margin, self.free.len());
        self.active.iter().map(|&word| (word, &safety[word]))
    }

    /// Begins a future at its horizon, beyond which every place is safe.
    #[inline(always)]
    pub fn reset(&mut self) {
        let [wide, square] = &mut self.spare;
        for layer in [&mut self.safety, wide, square] {
            let layer = words_mut(layer, self.margin, self.free.len());
            self.active.iter().for_each(|&word| layer[word] = SAFE);
        }
        self.active.clear();
        self.is_active.fill(0);
        self.futures += 1;
        if self.futures.is_multiple_of(REMEMBERED) {
            self.lately_lit.swap(0, 1);
            self.lately_lit[0].iter_mut().for_each(|words| words.fill(0));
        }
    }

    #[inline(always)]
    fn activate(&mut self, lit: &[u64], step: usize) {
        let [this_period, last_period] = &mut self.lately_lit;
        for (part, lit) in lit.chunks(WORD).enumerate() {
            let lately = &mut this_period[step][part];
            *lately |= (0..).zip(lit).fold(0, |words, (word, &cells)| words | u64::from(cells != 0) << word);
            let fresh = (*lately | last_period[step][part]) & !self.is_active[part];
            self.is_active[part] |= fresh;
            self.active.extend(ones(fresh).map(|word| part * WORD + word));
        }
    }

    /// Goes back by one step, in which agents move by `SPREAD` cells and then the `lit` ones are seen.
    ///
    /// An agent will not know which future it is in, so each is blended with the mean of the others: by an
    /// eighth in the first steps, where they are hard to tell apart, and by less and less after.
    #[inline(always)]
    pub fn step_back(&mut self, lit: &[u64], step: usize) {
        self.activate(lit, step);
        let confusion = (3 + step as u32 / 2).min(8);
        let Self { links: [across, up], safety, spare: [wide, square], others, active, .. } = self;
        let (first, count) = (self.margin, self.free.len());
        let [along_row, along_column] = [1, self.columns].map(|apart| [first, first - apart, first + apart]);

        Neighbours::new(safety, across, along_row, count).spread(active, words_mut(wide, first, count));
        Neighbours::new(wide, up, along_column, count).spread(active, words_mut(square, first, count));
        let row = Neighbours::new(square, across, along_row, count);
        let column = Neighbours::new(square, up, along_column, count);
        let (safety, others) = (words_mut(safety, first, count), &mut others[step][..count]);
        for &word in &*active {
            let (in_row, in_column, hidden) = (row.best(word), column.best(word), row.lanes.of(!lit[word]));
            // Copies, so that the compiler need not fear that the layers overlap.
            let (mut own, mut mean) = (safety[word], others[word]);
            for lane in 0..WORD {
                let best = in_row[lane].max(in_column[lane]);
                let hoped = best.wrapping_sub(share_of(best.wrapping_sub(own[lane]), SLIP));
                let unseen = blend(hoped, u16::MAX, LEAVING) & hidden[lane];
                own[lane] = blend(unseen, mean[lane], confusion);
                mean[lane] = blend(mean[lane], unseen, LEARNING);
            }
            (safety[word], others[word]) = (own, mean);
        }
    }
}

/// A layer, the same shifted by a cell to either side, and the links to those sides.
struct Neighbours<'a> {
    values: [&'a [[u16; WORD]]; 3],
    links: &'a [[u64; 2]],
    lanes: Lanes,
}

impl<'a> Neighbours<'a> {
    /// All are cut to `count` words, which spares the loops their bounds checks.
    #[inline(always)]
    fn new(values: &'a [u16], links: &'a [[u64; 2]], [own, back, forth]: [usize; 3], count: usize) -> Self {
        Self {
            values: [words(values, own, count), words(values, back, count), words(values, forth, count)],
            links: &links[..count],
            lanes: Lanes::new(),
        }
    }

    #[inline(always)]
    fn spread(&self, active: &[usize], into: &mut [[u16; WORD]]) {
        for &word in active {
            into[word] = self.best(word);
        }
    }

    /// For each cell of a word, the best of it and its linked neighbours.
    #[inline(always)]
    fn best(&self, word: usize) -> [u16; WORD] {
        let ([own, before, after], [back, forth]) = (self.values, self.links[word]);
        let (mut best, before, after) = (own[word], &before[word], &after[word]);
        let (back, forth) = (self.lanes.of(back), self.lanes.of(forth));
        for lane in 0..WORD {
            best[lane] = best[lane].max(before[lane] & back[lane]).max(after[lane] & forth[lane]);
        }
        best
    }
}

/// `value`, with one part in 2 to the `power` replaced by `other`.
#[inline(always)]
fn blend(value: u16, other: u16, power: u32) -> u16 {
    value.wrapping_sub(value >> power).wrapping_add(other >> power)
}

/// `value` times `share` out of 65,536.
#[inline(always)]
fn share_of(value: u16, share: u16) -> u16 {
    ((u32::from(value) * u32::from(share)) >> 16) as u16
}
