//! Following links, into each dark window at the far end that can be reached sooner than before.
//!
//! A move in the inner bound costs a judgement, and most are outdone before their turn comes, so there each
//! crossing waits on the agenda until it is the most promising thing to do.

use super::agenda::{Crossing, Task};
use super::terrain::Passage;
use super::visits::{Visit, first_beyond};
use super::{Guide, Search, Stay, Step, Terrain};
use crate::span::Span;

/// A rush tries this many of a site's windows.
const RUSHED_WINDOWS: usize = 3;

/// The first dark window in which a crossing could gain something.
struct Opening {
    site: u32,
    /// When the crossing may arrive.
    arrivals: Span,
    closes: f64,
    /// Whether the window has been reached before, but later.
    is_known: bool,
    rank: f64,
}

impl<T: Terrain, G: Guide> Search<'_, T, G> {
    pub(super) fn walk(&mut self, visit: u32) {
        let Visit { stay, layer, .. } = self.visits[visit as usize];
        let slowness = self.puzzle.least_slowness(self.conditions(layer).speed);
        let links = self.terrain.links(stay.site);
        self.budget.charge(links.len());
        for (link, way) in (0..).zip(links) {
            let time = stay.times.start + f64::from(way.length) * slowness;
            let mut crossing = Some(Crossing { visit, link, time, is_retry: false });
            while T::IS_OUTER
                && let Some(due) = crossing
            {
                crossing = self.cross(due);
            }
            if let Some(crossing) = crossing {
                self.put_off(crossing, false);
            }
        }
    }

    /// Puts the crossing on the agenda, unless it can gain nothing.
    #[inline]
    pub(super) fn put_off(&mut self, crossing: Crossing, is_repeat: bool) {
        if let Some(Opening { arrivals, rank, .. }) = self.opening(crossing) {
            self.budget.charge(2);
            let task = Task::Cross(Crossing { time: arrivals.start, ..crossing });
            self.agenda.push(task, arrivals.start, rank, is_repeat);
        }
    }

    #[inline]
    fn opening(&self, crossing: Crossing) -> Option<Opening> {
        let Visit { stay, layer, deadline, .. } = &self.visits[crossing.visit as usize];
        let (link, now) = (self.terrain.links(stay.site)[crossing.link as usize], self.conditions(*layer));
        let layer = &self.layers[*layer as usize];
        let duration = f64::from(link.length) * self.puzzle.least_slowness(now.speed);
        // With a cycle, any later window is one already tried.
        let latest = self.cycle.map_or(self.horizon, |cycle| stay.times.start + 2.0 * cycle);
        let mut arrivals =
            Span::new(crossing.time, (stay.times.end + duration).min(latest).min(deadline.for_now));
        let log = layer.logbook.get(link.to);
        // An outer front can still widen where an earlier one has been.
        let ahead = if T::IS_OUTER { &[] } else { &log[first_beyond(&self.visits, log, arrivals.start)..] };
        let mut ahead = ahead.iter().map(|&id| self.visits[id as usize].stay.times).peekable();
        let mut dark = Span::instant(f64::NEG_INFINITY);
        while arrivals.start <= arrivals.end {
            if let Some(known) = ahead.next_if(|known| known.start <= arrivals.start) {
                arrivals.start = arrivals.start.max(known.end);
            } else if ahead.peek().is_none() && log.len() >= self.most_windows {
                break;
            } else if dark.start < arrivals.start {
                self.budget.charge(1);
                dark = self.terrain.exposure(link.to).dark(now.down, arrivals)?;
                arrivals.start = dark.start;
            } else {
                let known = ahead.next().filter(|known| known.end == dark.end);
                arrivals.end = arrivals.end.min(known.map_or(dark.end, |known| known.start.next_down()));
                let mut rank = 0.0;
                if !T::IS_OUTER {
                    let estimate = self.guide.estimate(&layer.outlook, link.to);
                    (arrivals.end, rank) =
                        (arrivals.end.min(self.horizon - estimate.at_least), estimate.rank);
                }
                let opening =
                    Opening { site: link.to, arrivals, closes: dark.end, is_known: known.is_some(), rank };
                return (arrivals.start <= arrivals.end).then_some(opening);
            }
        }
        None
    }

    /// Tries the crossing's first window if it is due, and gives what is left to try.
    pub(super) fn cross(&mut self, crossing: Crossing) -> Option<Crossing> {
        let Opening { site, arrivals, closes, is_known, rank } = self.opening(crossing)?;
        let Visit { stay, layer, deadline, .. } = self.visits[crossing.visit as usize];
        self.budget.charge(1);
        if arrivals.start > crossing.time && !T::IS_OUTER {
            let task = Task::Cross(Crossing { time: arrivals.start, is_retry: false, ..crossing });
            self.agenda.push(task, arrivals.start, rank, false);
            return None;
        }
        let is_old_ground = is_known || self.layers[layer as usize].logbook.get(site).len() >= RUSHED_WINDOWS;
        if is_old_ground && self.agenda.is_rushing() {
            self.put_off(crossing, true);
            return None;
        }
        let (link, now) = (crossing.link as usize, self.conditions(layer));
        match self.terrain.cross(&stay, link, arrivals, crossing.is_retry, now) {
            Passage::Made(time, front) => {
                let stay = Stay { site, times: Span::new(time, closes), front };
                self.offer(stay, layer, (crossing.visit, Step::Walk), deadline);
            }
            Passage::NotBefore(time) => return Some(Crossing { time, is_retry: true, ..crossing }),
            Passage::Barred => {}
        }
        closes.is_finite().then_some(Crossing { time: closes, is_retry: false, ..crossing })
    }
}
