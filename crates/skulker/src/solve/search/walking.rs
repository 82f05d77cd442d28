//! Following links, into each dark window at the far end that can be reached sooner than before.
//!
//! A move in the inner bound costs a judgement, and most are outdone before their turn comes, so there each
//! crossing waits on the agenda until it is the most promising thing to do.

use super::agenda::{Crossing, Task};
use super::visits::{Visit, first_beyond};
use super::{Guide, Search, Stay, Step, Terrain};
use crate::span::Span;

/// A rush tries this many of a site's windows.
const RUSHED_WINDOWS: usize = 3;

impl<T: Terrain, G: Guide> Search<'_, T, G> {
    pub(super) fn walk(&mut self, visit: u32) {
        let Visit { stay, layer, .. } = self.visits[visit as usize];
        let slowness = self.puzzle.least_slowness(self.conditions(layer).speed);
        let links = self.terrain.links(stay.site);
        self.budget.charge(links.len());
        for (link, way) in (0..).zip(links) {
            let mut crossing =
                Some(Crossing { visit, link, time: stay.times.start + f64::from(way.length) * slowness });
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
    pub(super) fn put_off(&mut self, crossing: Crossing, is_repeat: bool) {
        let Some((to, arrivals, _)) = self.useful_arrivals(crossing) else { return };
        let layer = self.visits[crossing.visit as usize].layer;
        let estimate = self.guide.estimate(&self.layers[layer as usize].outlook, to);
        if arrivals.start + estimate.at_least <= self.horizon {
            self.budget.charge(2);
            let task = Task::Cross(Crossing { time: arrivals.start, ..crossing });
            self.agenda.push(task, arrivals.start, estimate.rank, is_repeat);
        }
    }

    /// Where the crossing leads, the times at which it could arrive and not be too late, and when the site
    /// is next known to be reached.
    #[inline]
    fn useful_arrivals(&self, crossing: Crossing) -> Option<(u32, Span, Option<Span>)> {
        let Visit { stay, layer, deadline, .. } = &self.visits[crossing.visit as usize];
        let link = self.terrain.links(stay.site)[crossing.link as usize];
        let duration = f64::from(link.length) * self.puzzle.least_slowness(self.conditions(*layer).speed);
        // With a cycle, any later window is one already tried.
        let latest = self.cycle.map_or(self.horizon, |cycle| stay.times.start + 2.0 * cycle);
        let mut arrivals =
            Span::new(crossing.time, (stay.times.end + duration).min(latest).min(deadline.for_now));
        let log = self.layers[*layer as usize].logbook.get(link.to);
        // An outer front can still widen where an earlier one has been.
        let ahead = if T::IS_OUTER { &[] } else { &log[first_beyond(&self.visits, log, arrivals.start)..] };
        let mut ahead = ahead.iter().map(|&id| self.visits[id as usize].stay.times);
        while arrivals.start <= arrivals.end {
            match ahead.next() {
                Some(known) if known.start <= arrivals.start => arrivals.start = known.end,
                None if log.len() >= self.most_windows => break,
                known => return Some((link.to, arrivals, known)),
            }
        }
        None
    }

    /// Tries the crossing's first window if it is due, and gives what is left to try.
    pub(super) fn cross(&mut self, crossing: Crossing) -> Option<Crossing> {
        let (to, mut arrivals, known) = self.useful_arrivals(crossing)?;
        let Visit { stay, layer, deadline, .. } = self.visits[crossing.visit as usize];
        let now = self.conditions(layer);
        self.budget.charge(2);
        let dark = self.terrain.exposure(to).dark(now.down, arrivals)?;
        if dark.start > crossing.time && !T::IS_OUTER {
            return Some(Crossing { time: dark.start, ..crossing });
        }
        let known = known.filter(|known| known.end == dark.end);
        let is_old_ground =
            known.is_some() || self.layers[layer as usize].logbook.get(to).len() >= RUSHED_WINDOWS;
        if is_old_ground && self.agenda.is_rushing() {
            self.put_off(crossing, true);
            return None;
        }
        if let Some(known) = known {
            arrivals.end = arrivals.end.min(known.start.next_down());
        }
        let window = Span::new(dark.start, dark.end.min(arrivals.end));
        if let Some((time, front)) = self.terrain.cross(&stay, crossing.link as usize, window, now) {
            let stay = Stay { site: to, times: Span::new(time, dark.end), front };
            self.offer(stay, layer, (crossing.visit, Step::Walk), deadline);
        }
        Some(Crossing { time: dark.end, ..crossing })
    }
}
