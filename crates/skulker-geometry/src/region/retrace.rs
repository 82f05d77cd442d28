//! Putting the rings of a boolean operation into the form that a [`Region`] promises.

use std::cmp::Ordering;
use std::ops::Range;

use super::Region;
use crate::Point;
use crate::shapes::{by_coordinates, side};

/// Reconnects rings at each pinch so that they follow one wedge of the inside, and drops the other vertices
/// at which they run straight on.
pub(super) fn retraced(points: &[Point], rings: &[Range<usize>]) -> Region {
    let previous: Vec<usize> =
        rings.iter().flat_map(|ring| [ring.end - 1].into_iter().chain(ring.start..ring.end - 1)).collect();
    let mut next: Vec<usize> =
        rings.iter().flat_map(|ring| (ring.start + 1..ring.end).chain([ring.start])).collect();
    let mut needed: Vec<bool> =
        (0..points.len()).map(|at| side(points[previous[at]], points[at], points[next[at]]) != 0.0).collect();

    // Any order will do that brings equal points together, and lattice points have no negative zero.
    let bits = |point: &Point| u128::from(point.x.to_bits()) << 64 | u128::from(point.y.to_bits());
    let mut order: Vec<(u128, usize)> = points.iter().map(bits).zip(0..).collect();
    order.sort_unstable_by_key(|&(bits, _)| bits);
    for pinch in order.chunk_by(|a, b| a.0 == b.0).filter(|same| same.len() > 1) {
        // Each spoke is an edge's far end, whether it leaves the pinch, and the vertex at which it starts.
        let mut spokes = Vec::with_capacity(2 * pinch.len());
        for &(_, at) in pinch {
            spokes.extend([(points[next[at]], true, at), (points[previous[at]], false, previous[at])]);
            needed[at] = true;
        }
        spokes.sort_unstable_by(|a, b| by_angle_round(points[pinch[0].1], a.0, b.0));
        let starts_arriving = !spokes[0].1;
        spokes.rotate_left(usize::from(starts_arriving));
        for wedge in spokes.chunks_exact(2) {
            next[wedge[1].2] = wedge[0].2;
        }
    }

    let mut kept = Vec::with_capacity(points.len());
    let mut kept_rings = Vec::with_capacity(rings.len());
    let mut visited = vec![false; points.len()];
    for first in 0..points.len() {
        let (mut at, start) = (first, kept.len());
        while !std::mem::replace(&mut visited[at], true) {
            if needed[at] {
                kept.push(points[at]);
            }
            at = next[at];
        }
        if kept.len() > start {
            kept_rings.push(start..kept.len());
        }
    }
    Region::from_clean_rings(kept, kept_rings)
}

/// Orders points anticlockwise round a centre, exactly.
fn by_angle_round(centre: Point, a: Point, b: Point) -> Ordering {
    let halves = by_coordinates(a, centre).cmp(&by_coordinates(b, centre));
    halves.then_with(|| side(centre, b, a).partial_cmp(&0.0).unwrap_or(Ordering::Equal))
}
