//! A set of times that may repeat for ever.

use smallvec::{SmallVec, smallvec};

use crate::span::Span;

/// Spans closer than this many seconds are one, cut by rounding at the end of a leg.
const SEAM: f64 = 1e-9;

pub(in crate::solve) type Spans = SmallVec<[Span; 8]>;

/// Never empty.
#[derive(Clone, Debug)]
pub(in crate::solve) struct Timetable {
    /// Zero if it does not repeat.
    period: f64,
    /// One lap, sorted and apart. The last may run on into the next lap.
    spans: SmallVec<[Span; 2]>,
}

impl Timetable {
    pub fn always() -> Timetable {
        Timetable { period: 0.0, spans: smallvec![Span::ALL] }
    }

    /// The union of `spans`, which lie within one period, with each end then moved out by `widen`, or in
    /// if that is negative. What does not repeat holds before time 0 as it does at 0.
    pub fn new(mut spans: Spans, period: Option<f64>, widen: f64) -> Option<Timetable> {
        spans.sort_unstable_by(|a, b| a.start.total_cmp(&b.start));
        let bridge = 2.0 * widen.max(0.0) + SEAM;
        spans.dedup_by(|next, kept| {
            let joins = next.start <= kept.end + bridge;
            kept.end = if joins { kept.end.max(next.end) } else { kept.end };
            joins
        });
        let (first, last) = (*spans.first()?, spans.len() - 1);
        match period {
            Some(period) if first.start + period <= spans[last].end + bridge => {
                if last == 0 {
                    return Some(Timetable::always());
                }
                spans[last].end = first.end + period;
                spans.remove(0);
            }
            None if first.start <= 0.0 => spans[0].start = f64::NEG_INFINITY,
            _ => {}
        }
        let spans: SmallVec<_> =
            spans.iter().map(|span| span.grown(widen)).filter(|span| span.length() >= 0.0).collect();
        (!spans.is_empty()).then(|| Timetable { period: period.unwrap_or(0.0), spans })
    }

    pub fn is_always(&self) -> bool {
        self.spans[0] == Span::ALL
    }

    /// The first span that ends after `time`.
    #[inline]
    pub fn next(&self, time: f64) -> Option<Span> {
        let in_lap = |offset: f64| {
            let index = self.spans.partition_point(|span| span.end + offset <= time);
            self.spans.get(index).map(|span| span.shifted(offset))
        };
        if self.period == 0.0 {
            return in_lap(0.0);
        }
        // Each lap's times are always computed the same way, so a span's end is never found inside it again.
        let lap = ((time - self.spans[0].start) / self.period) as i64 - 1;
        (lap..lap + 3).find_map(|lap| in_lap(lap as f64 * self.period))
    }

    /// If it holds at `time`, when it stops holding.
    pub fn holds_until(&self, time: f64) -> Option<f64> {
        self.next(time).filter(|span| span.start <= time).map(|span| span.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(spans: &[(f64, f64)], period: Option<f64>, widen: f64) -> Option<Timetable> {
        Timetable::new(spans.iter().map(|&(start, end)| Span::new(start, end)).collect(), period, widen)
    }

    #[test]
    fn a_span_across_the_end_of_a_lap_is_one_span() {
        let lit = table(&[(8.0, 10.0), (0.0, 1.0), (4.0, 5.0)], Some(10.0), 0.0).unwrap();
        assert_eq!(lit.next(0.0), Some(Span::new(-2.0, 1.0)));
        assert_eq!(lit.next(1.0), Some(Span::new(4.0, 5.0)));
        assert_eq!(lit.next(1000.5), Some(Span::new(998.0, 1001.0)));
    }

    #[test]
    fn widening_can_close_every_gap_and_narrowing_can_leave_nothing() {
        assert!(table(&[(1.0, 4.0), (5.0, 10.0)], Some(10.0), 0.5).unwrap().is_always());
        assert!(table(&[(1.0, 2.0)], Some(10.0), -0.6).is_none());
        assert_eq!(table(&[(0.0, 2.0)], None, -0.5).unwrap().holds_until(0.0), Some(1.5));
    }
}
