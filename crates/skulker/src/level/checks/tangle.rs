//! Refuses shapes that cross so often, or are so long, that working with them would eat memory or time.
//!
//! A few thousand points in the wrong order are enough: crossings grow with the square of the edges.

use crate::geometry::{Point, Rect, Segment};
use crate::level::error::key_path;
use crate::level::{LevelError, LevelFile, limits};

/// The crossings that the sample is expected to hold when a level is just at the limit.
const HITS_AT_LIMIT: usize = 32;

/// One pair of edges in this many is tested.
const STRIDE: u64 = (limits::CROSSINGS / HITS_AT_LIMIT) as u64;

/// The golden ratio as a fraction of 2^64, which picks the pair in each stride without falling into step.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// With more edges, it pays to sort them and leave out the pairs that do not overlap from left to right.
const WORTH_SORTING: usize = 20_000;

pub(super) fn check_crossings(file: &LevelFile, epsilon: f64) -> Result<(), LevelError> {
    if is_too_tangled(&Vec::from_iter(file.polygons()), epsilon) {
        let cause =
            format!("the shapes' edges cross more often than the limit of about {}", limits::CROSSINGS);
        return Err(
            key_path![].error(cause, "list each polygon's corners in order, and merge shapes that overlap")
        );
    }
    Ok(())
}

pub(super) fn check_length(file: &LevelFile, extent: Rect) -> Result<(), LevelError> {
    let within = file.polygons().flat_map(edges_of).filter_map(|edge| edge.clipped_to(extent));
    if within.map(Segment::length).sum::<f64>() > limits::EDGE_LENGTH * extent.longer_side() {
        let cause = format!(
            "the shapes' edges together are more than {} times as long as the level",
            limits::EDGE_LENGTH
        );
        return Err(
            key_path![].error(cause, "merge long thin shapes that lie side by side, or split the level")
        );
    }
    Ok(())
}

fn edges_of(ring: &[Point]) -> impl Iterator<Item = Segment> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| Segment::new(from, to))
}

/// Whether the polygons' edges cross, or come within `epsilon` of it, more often than [`limits::CROSSINGS`].
///
/// Counting every crossing would cost as much as the union, so this tests a fixed sample of pairs of edges.
pub fn is_too_tangled<P: AsRef<[Point]>>(polygons: &[P], epsilon: f64) -> bool {
    let mut edges: Vec<Segment> = polygons.iter().map(P::as_ref).flat_map(edges_of).collect();
    let is_sorted = edges.len() > WORTH_SORTING;
    if is_sorted {
        edges.sort_unstable_by(|a, b| a.from.x.min(a.to.x).total_cmp(&b.from.x.min(b.to.x)));
    }
    let picks =
        (0..).map(|number: u64| number * STRIDE + (((number.wrapping_mul(SCATTER) >> 32) * STRIDE) >> 32));
    let (mut picks, mut pairs, mut hits) = (picks.peekable(), 0, 0);
    edges.iter().enumerate().any(|(number, &edge)| {
        let (later, right) = (&edges[number + 1..], edge.rect().max.x + epsilon);
        let partners =
            if is_sorted { later.partition_point(|other| other.rect().min.x <= right) } else { later.len() };
        while let Some(pick) = picks.next_if(|&pick| pick < pairs + partners as u64) {
            hits += usize::from(cut_each_other(edge, later[(pick - pairs) as usize], epsilon));
        }
        pairs += partners as u64;
        hits > HITS_AT_LIMIT
    })
}

/// Whether the edges cross, or one ends on the other: the union then has to cut them.
fn cut_each_other(a: Segment, b: Segment, epsilon: f64) -> bool {
    a.rect().grown(epsilon).overlaps(b.rect())
        && ![a.from, a.to].iter().any(|end| [b.from, b.to].contains(end))
        && a.distance_to_segment(b) <= epsilon
}
