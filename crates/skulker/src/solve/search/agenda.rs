//! What the search has still to do, in order.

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

#[derive(Clone, Copy)]
pub(super) enum Task {
    Expand(u32),
    Cross(Crossing),
}

/// A link to be followed from a visit, arriving at `time` or later.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub visit: u32,
    pub link: u32,
    /// Whether it has been seen once already, on its way into this window.
    pub is_retry: bool,
    pub time: f64,
}

/// A hasty search first rushes ahead by the guide's ranks, and leaves all going back over old ground for
/// later. If that finds nothing, it settles the rest in order of time.
#[derive(Clone)]
pub(super) struct Agenda {
    is_hasty: bool,
    is_settling: bool,
    /// How long a repeat waits while settling, so that small gains are gathered up rather than each
    /// rippling through the level on its own.
    patience: f32,
    clock: f32,
    now: Queue,
    later: Queue,
    tasks: Vec<Task>,
    vacant: Vec<u32>,
}

impl Agenda {
    pub fn new(is_hasty: bool, patience: f64) -> Agenda {
        let (now, later, tasks, vacant) = Default::default();
        Agenda {
            is_hasty,
            is_settling: false,
            patience: patience as f32,
            clock: 0.0,
            now,
            later,
            tasks,
            vacant,
        }
    }

    /// Whether going over old ground should wait.
    pub fn is_rushing(&self) -> bool {
        self.is_hasty && !self.is_settling
    }

    pub fn bytes(&self) -> usize {
        self.tasks.len() * (size_of::<Task>() + size_of::<u64>())
    }

    #[inline]
    pub fn push(&mut self, task: Task, time: f64, rank: f64, is_repeat: bool) {
        let slot = self.vacant.pop().unwrap_or(self.tasks.len() as u32);
        match self.tasks.get_mut(slot as usize) {
            Some(place) => *place = task,
            None => self.tasks.push(task),
        }
        match (self.is_settling, is_repeat && self.is_hasty) {
            (false, false) => self.now.push((time + rank) as f32, slot),
            (false, true) => self.later.push(time as f32, slot),
            (true, false) => self.now.push(time as f32, slot),
            (true, true) => self.now.push((time as f32).max(self.clock + self.patience), slot),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Task> {
        let (rank, slot) = self.now.pop().or_else(|| {
            (self.now, self.is_settling) = (std::mem::take(&mut self.later), true);
            self.now.pop()
        })?;
        self.clock = rank;
        self.vacant.push(slot);
        Some(self.tasks[slot as usize])
    }

    /// Rushes again, now that there is new ground.
    pub fn hurry(&mut self) {
        if std::mem::take(&mut self.is_settling) {
            self.later = std::mem::take(&mut self.now);
        }
    }
}
