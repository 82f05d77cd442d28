//! The visits still to be expanded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Numbers by rank, lowest first. Ranks are not negative, so their bits sort as they do.
#[derive(Clone, Default)]
pub(in crate::solve) struct Queue(BinaryHeap<Reverse<u64>>);

impl Queue {
    #[inline]
    pub fn push(&mut self, rank: f32, item: u32) {
        self.0.push(Reverse(u64::from(rank.to_bits()) << 32 | u64::from(item)));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(f32, u32)> {
        self.0.pop().map(|Reverse(entry)| (f32::from_bits((entry >> 32) as u32), entry as u32))
    }
}

/// Expands each visit at most once a pass. One that improves after its turn waits for the next pass, so
/// that small gains are gathered up rather than each rippling through the level on its own.
#[derive(Clone, Default)]
pub(super) struct Agenda {
    pub pass: u32,
    now: Queue,
    next: Queue,
}

impl Agenda {
    /// The first pass follows the guide's `rank`. Later ones go in order of time, which settles soonest.
    #[inline]
    pub fn push(&mut self, visit: u32, time: f64, rank: f64, had_its_turn: bool) {
        let queue = if had_its_turn { &mut self.next } else { &mut self.now };
        queue.push((if had_its_turn || self.pass > 0 { time } else { time + rank }) as f32, visit);
    }

    pub fn pop(&mut self) -> Option<u32> {
        let next_pass = |agenda: &mut Agenda| {
            std::mem::swap(&mut agenda.now, &mut agenda.next);
            agenda.pass += 1;
            agenda.now.pop()
        };
        self.now.pop().or_else(|| next_pass(self)).map(|entry| entry.1)
    }
}
