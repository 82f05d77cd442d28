//! Where along its way an eye loses sight of some part of a convex target.

use super::timetable::Spans;
use crate::geometry::{Point, Region, Segment};
use crate::span::Span;

/// The shares of `eye` from which no edge of `air` hides any part of `target`: a point, a segment or a
/// triangle, given by its corners.
pub(super) fn unshaded(air: &Region, eye: Segment, target: &[Point]) -> Spans {
    let mut clear = Spans::from_slice(&[Span::UNIT]);
    let size = target.iter().map(|corner| corner.distance(target[0])).fold(0.0, f64::max);
    let edges = air.edges();
    air.any_edge_near(Segment::new(eye.at(0.5), target[0]), size.max(eye.length() / 2.0), |index| {
        let edge = edges[index];
        let behind_edge = target.iter().map(|&corner| beyond(eye, corner, edge));
        // An edge may also end between the lines to two corners.
        let sides = if target.len() == 3 { 3 } else { target.len() - 1 };
        let side = |k: usize| Segment::new(target[k], target[(k + 1) % target.len()]);
        let behind_end = (0..sides).map(|k| opposite(eye, edge.from, side(k)));
        if let Some(shaded) = behind_edge.chain(behind_end).flatten().reduce(Span::hull) {
            remove(&mut clear, shaded);
        }
        clear.is_empty()
    });
    clear
}

/// Keeps the shares of `eye` on the left of the line through `origin` along `along`.
#[inline]
fn on_left(shares: Span, eye: Segment, origin: Point, along: Point) -> Option<Span> {
    shares.where_negative((eye.from - origin).perp_dot(along), (eye.to - origin).perp_dot(along))
}

/// The shares of `eye` that have `edge` between them and `point`.
#[inline]
fn beyond(eye: Segment, point: Point, edge: Segment) -> Option<Span> {
    let (first, last) = anticlockwise(point, edge)?;
    let shares = on_left(Span::UNIT, eye, first, first - last)?;
    on_left(on_left(shares, eye, point, first - point)?, eye, point, point - last)
}

/// The shares of `eye` that have `point` between them and some part of `side`.
fn opposite(eye: Segment, point: Point, side: Segment) -> Option<Span> {
    let (first, last) = anticlockwise(point, side)?;
    on_left(on_left(Span::UNIT, eye, point, point - first)?, eye, point, last - point)
}

/// The segment's ends in the order in which they lie round `centre`, unless it is seen edge on.
#[inline]
fn anticlockwise(centre: Point, segment: Segment) -> Option<(Point, Point)> {
    let turn = (segment.from - centre).perp_dot(segment.to - centre);
    (turn != 0.0).then_some(if turn > 0.0 { (segment.from, segment.to) } else { (segment.to, segment.from) })
}

pub(super) fn remove(spans: &mut Spans, gap: Span) {
    if spans.iter().any(|span| span.overlap(gap).is_some()) {
        let sides = |span: &Span| {
            [Span::new(span.start, span.end.min(gap.start)), Span::new(span.start.max(gap.end), span.end)]
        };
        *spans = spans.iter().flat_map(sides).filter(|side| side.length() > 0.0).collect();
    }
}
