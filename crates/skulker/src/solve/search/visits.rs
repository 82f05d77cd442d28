//! The search's memory: the earliest arrival in each dark window of each site, layer by layer.

use super::terrain::Stay;

pub(super) const NONE: u32 = u32::MAX;
const PAGE: usize = 256;

/// How a visit follows from its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::solve) enum Step {
    Start,
    Walk,
    PassVia,
    TakeDown(u32),
    Drop,
}

/// By when the plan must end, lest a body be seen.
#[derive(Clone, Copy)]
pub(super) struct Deadline {
    /// While any of those who will see a body stands.
    pub for_now: f64,
    /// Once those of them who can fall have fallen.
    pub at_best: f64,
}

impl Deadline {
    pub const NEVER: Deadline = Deadline { for_now: f64::INFINITY, at_best: f64::INFINITY };
}

#[derive(Clone, Copy)]
pub(super) struct Visit<F> {
    pub stay: Stay<F>,
    pub layer: u32,
    pub parent: u32,
    pub step: Step,
    pub deadline: Deadline,
    /// The visit to the same site in the same layer that comes before this one in time.
    pub earlier: u32,
    pub is_queued: bool,
    pub was_expanded: bool,
}

/// Each site's latest visit, in pages, since most layers touch only a corner of the level.
#[derive(Clone)]
pub(super) struct Latest {
    pages: Vec<Option<Box<[u32; PAGE]>>>,
}

impl Latest {
    pub fn new(sites: usize) -> Latest {
        Latest { pages: vec![None; sites.div_ceil(PAGE)] }
    }

    #[inline]
    pub fn get(&self, site: u32) -> u32 {
        self.pages[site as usize / PAGE].as_ref().map_or(NONE, |page| page[site as usize % PAGE])
    }

    pub fn set(&mut self, site: u32, visit: u32) {
        self.pages[site as usize / PAGE].get_or_insert_with(|| Box::new([NONE; PAGE]))
            [site as usize % PAGE] = visit;
    }
}

/// Walks back from `latest` to the earliest visit that lasts beyond `time`.
#[inline]
pub(super) fn first_beyond<F>(visits: &[Visit<F>], latest: u32, time: f64) -> u32 {
    let (mut found, mut next) = (NONE, latest);
    while let Some(visit) = visits.get(next as usize).filter(|visit| visit.stay.times.end > time) {
        (found, next) = (next, visit.earlier);
    }
    found
}
