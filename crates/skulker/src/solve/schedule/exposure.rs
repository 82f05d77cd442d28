//! Who lights one place, and when.

use super::Timetable;
use crate::guard_set::GuardSet;
use crate::span::Span;

#[derive(Default)]
pub(in crate::solve) struct Exposure {
    pub(super) watches: Vec<(usize, Timetable)>,
}

impl Exposure {
    pub fn add(&mut self, guard: usize, lit: Timetable) {
        // Those who never look away come first, since they end a query at once.
        let place = if lit.is_always() { 0 } else { self.watches.len() };
        self.watches.insert(place, (guard, lit));
    }

    pub fn timetable(&self, guard: usize) -> Option<&Timetable> {
        self.watches.iter().find(|watch| watch.0 == guard).map(|watch| &watch.1)
    }

    /// The guards that ever light it.
    pub fn watchers(&self) -> impl Iterator<Item = usize> + '_ {
        self.watches.iter().map(|watch| watch.0)
    }

    /// The guards that light it all the time.
    pub fn constant_watchers(&self) -> impl Iterator<Item = usize> + '_ {
        self.watches.iter().take_while(|watch| watch.1.is_always()).map(|watch| watch.0)
    }

    /// From the first time in `during` at which no guard outside `down` lights the place, until one does.
    #[inline]
    pub fn dark(&self, down: &GuardSet, during: Span) -> Option<Span> {
        let mut dark = Span::new(during.start, f64::INFINITY);
        let mut next = 0;
        while dark.start <= during.end {
            let Some((guard, lit)) = self.watches.get(next) else { return Some(dark) };
            next += 1;
            if down.contains(*guard) {
                continue;
            }
            match lit.next(dark.start) {
                Some(span) if span.start <= dark.start => {
                    (dark, next) = (Span::new(span.end, f64::INFINITY), 0);
                }
                Some(span) => dark.end = dark.end.min(span.start),
                None => {}
            }
        }
        None
    }
}
