//! The backward recurrence: when an agent in each cell is first seen, if it plays perfectly from a tick on.
//!
//! A lit cell is lost at once. A hidden one lasts as long as the best cell within a stride at the next tick.
//! Cells hold that tick itself, not the time left until it, so most keep their value from one tick to the
//! next, and only words of cells next to a change are worked out again.

use super::disc::{Disc, RUN};
use super::moves::Moves;
use super::shade::Shade;
use crate::geometry::vectorised;
use crate::hide::Watcher;
use crate::hide::raster::{Lanes, Mask, WORD, words};
use crate::level::Level;

#[derive(Clone)]
pub struct Rewind<'a> {
    level: &'a Level,
    moves: &'a Moves,
    watchers: &'a [Watcher],
    /// The tick that the values are for.
    pub tick: usize,
    /// The first tick seen, or 0 in a lit or solid cell. There are `margin` words of zeros at each end.
    values: Vec<u16>,
    margin: usize,
    disc: Disc,
    shade: Shade,
    hidden: Mask,
    hidden_before: Mask,
    /// For each word, with margins, whether the last step changed it.
    changed: Vec<u8>,
    stale: Vec<u8>,
    /// Where the words that moves end in are, counted from `margin` words back.
    words_in_reach: Vec<usize>,
    updates: Vec<(usize, [u16; WORD])>,
}

impl<'a> Rewind<'a> {
    /// Stands just after the last tick.
    pub fn new(level: &'a Level, moves: &'a Moves, watchers: &'a [Watcher]) -> Self {
        let count = moves.free.len();
        let margin = moves.offsets.iter().map(|offset| offset.unsigned_abs()).max().unwrap_or(0) / WORD + 2;
        let starts = moves.offsets.iter().map(|&offset| (margin * WORD).wrapping_add_signed(offset));
        let mut words_in_reach: Vec<_> =
            starts.flat_map(|start| [start / WORD, start.div_ceil(WORD)]).collect();
        words_in_reach.sort_unstable();
        words_in_reach.dedup();
        Self {
            level,
            moves,
            watchers,
            tick: watchers.len(),
            values: vec![0; (count + 2 * margin) * WORD],
            margin,
            disc: Disc::new(&moves.half_widths, moves.grid.columns),
            shade: Shade::new(level, moves.grid),
            hidden: Mask::empty(&moves.grid),
            hidden_before: Mask::empty(&moves.grid),
            changed: vec![0; count + 2 * margin],
            stale: vec![0; count],
            words_in_reach,
            updates: Vec::new(),
        }
    }

    /// For each cell, the number of the tick at which it is first seen: 0 if it is lit now, or solid.
    pub fn values(&self) -> &[u16] {
        &self.values[self.margin * WORD..][..self.moves.grid.count()]
    }

    /// Goes back by one tick.
    pub fn step(&mut self) {
        self.tick -= 1;
        std::mem::swap(&mut self.hidden, &mut self.hidden_before);
        vectorised(
            #[inline(always)]
            || {
                self.shade.find(self.level, self.watchers[self.tick], &self.moves.free, &mut self.hidden);
                self.find_stale_words();
                let mut word = 0;
                while let Some(fresh) = self.stale[word..].iter().position(|&stale| stale != 0) {
                    word += fresh;
                    let count = self.stale[word..].iter().take(RUN).take_while(|&&stale| stale != 0).count();
                    self.update(word, count);
                    word += count;
                }
                self.changed.fill(0);
                for (word, values) in self.updates.drain(..) {
                    self.values.as_chunks_mut().0[word + self.margin] = values;
                    self.changed[word + self.margin] = 1;
                }
            },
        );
    }

    #[inline(always)]
    fn find_stale_words(&mut self) {
        self.stale.fill(0);
        for &offset in &self.words_in_reach {
            self.stale.iter_mut().zip(&self.changed[offset..]).for_each(|(stale, changed)| *stale |= changed);
        }
        for ((stale, &now), &before) in self.stale.iter_mut().zip(&*self.hidden).zip(&*self.hidden_before) {
            *stale = *stale & u8::from(now != 0) | u8::from(now != before);
        }
    }

    #[inline(always)]
    fn update(&mut self, first_word: usize, count: usize) {
        let Self { moves, values, margin, hidden, disc, updates, .. } = self;
        let (lanes, floor) = (Lanes::new(), self.tick as u16 + 1);
        for (word, widest) in (first_word..).zip(disc.widest(values, (first_word + *margin) * WORD, count)) {
            let first = (word + *margin) * WORD;
            let (mut best, old) = (lanes.of(hidden[word]), &words(values, first, 1)[0]);
            for lane in 0..WORD {
                best[lane] &= widest[lane].max(floor);
            }
            if !differs(&best, old) {
                continue;
            }
            let mut update = (word, best);
            for hindered in &moves.hindered[word] {
                let (lane, best) = (hindered.lane, &mut update.1[hindered.lane]);
                // Walls only take moves away, so where no move helps there is nothing to put right.
                if *best > old[lane].max(floor) {
                    *best = floor;
                    hindered.each_move(|number| {
                        *best = values[(first + lane).wrapping_add_signed(moves.offsets[number])].max(*best);
                    });
                }
            }
            if differs(&update.1, old) {
                updates.push(update);
            }
        }
    }
}

/// A few vector instructions, unlike `!=`.
#[inline(always)]
fn differs(new: &[u16; WORD], old: &[u16; WORD]) -> bool {
    new.iter().zip(old).fold(0, |differences, (new, old)| differences | (new ^ old)) != 0
}
