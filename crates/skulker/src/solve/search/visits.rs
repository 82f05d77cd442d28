//! The search's memory: the earliest arrival in each dark window of each site, layer by layer.

use smallvec::SmallVec;

use super::terrain::Stay;

pub(super) const NONE: u32 = u32::MAX;
const PAGE: usize = 64;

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
    pub is_queued: bool,
    pub was_expanded: bool,
}

/// Each site's visits in one layer, in order of time. It is paged, since most layers touch only a corner
/// of the level.
#[derive(Clone)]
pub(super) struct Logbook {
    pages: Vec<Option<Box<[Log; PAGE]>>>,
}

pub(super) type Log = SmallVec<[u32; 4]>;

impl Logbook {
    pub fn new(sites: usize) -> Logbook {
        Logbook { pages: vec![None; sites.div_ceil(PAGE)] }
    }

    #[inline]
    pub fn get(&self, site: u32) -> &[u32] {
        self.pages[site as usize / PAGE].as_ref().map_or(&[], |page| &page[site as usize % PAGE])
    }

    /// The site's log. If that takes a new page, its size is added to `bytes`.
    pub fn open(&mut self, site: u32, bytes: &mut usize) -> &mut Log {
        let page = self.pages[site as usize / PAGE].get_or_insert_with(|| {
            *bytes += size_of::<[Log; PAGE]>();
            Box::new(std::array::from_fn(|_| Log::new()))
        });
        &mut page[site as usize % PAGE]
    }
}

/// The place in `log` of the first visit that lasts beyond `time`.
#[inline]
pub(super) fn first_beyond<F>(visits: &[Visit<F>], log: &[u32], time: f64) -> usize {
    log.partition_point(|&id| visits[id as usize].stay.times.end <= time)
}
