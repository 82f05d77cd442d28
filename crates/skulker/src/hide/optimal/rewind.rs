//! The backward recurrence: when an agent in each cell is first seen, if it plays perfectly from a tick on.
//!
//! A lit cell is lost at once. A hidden one lasts as long as the best cell within a stride at the next tick.
//! Cells hold that tick itself, not the time left until it, so most keep their value from one tick to the
//! next, and only words of cells next to a change are worked out again.

use super::moves::Moves;
use super::shade::Shade;
use crate::geometry::vectorised;
use crate::hide::Watcher;
use crate::hide::raster::{Lanes, Mask, WORD};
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
    lanes: Lanes,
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
        let words = moves.free.len();
        let margin = moves.offsets.iter().map(|offset| offset.unsigned_abs()).max().unwrap_or(0) / WORD + 1;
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
            values: vec![0; (words + 2 * margin) * WORD],
            margin,
            lanes: Lanes::new(),
            shade: Shade::new(level, moves.grid),
            hidden: Mask::empty(&moves.grid),
            hidden_before: Mask::empty(&moves.grid),
            changed: vec![0; words + 2 * margin],
            stale: vec![0; words],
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
                for word in 0..self.stale.len() {
                    if self.stale[word] != 0 {
                        self.update(word);
                    }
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
    fn update(&mut self, word: usize) {
        let (first, floor) = ((word + self.margin) * WORD, self.tick as u16 + 1);
        let onward = |offset: isize| -> &[u16; WORD] {
            self.values[first.wrapping_add_signed(offset)..].first_chunk().expect("the margin is wide enough")
        };
        let mut widest = [floor; WORD];
        for &offset in &self.moves.offsets {
            let onward = onward(offset);
            for lane in 0..WORD {
                widest[lane] = widest[lane].max(onward[lane]);
            }
        }
        let (hidden, old) = (self.hidden[word], onward(0));
        let mut best = self.lanes.of(hidden);
        for lane in 0..WORD {
            best[lane] &= widest[lane];
        }
        for hindered in &self.moves.hindered[word] {
            let lane = hindered.lane;
            // Walls only take moves away, so where no move helps there is nothing to put right.
            if best[lane] > old[lane].max(floor) {
                let mut value = floor;
                hindered.each_move(|number| {
                    value = value
                        .max(self.values[(first + lane).wrapping_add_signed(self.moves.offsets[number])]);
                });
                best[lane] = value;
            }
        }
        if best.iter().zip(old).fold(0, |differences, (new, old)| differences | (new ^ old)) != 0 {
            self.updates.push((word, best));
        }
    }
}
