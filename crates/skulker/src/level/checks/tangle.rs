//! Refuses shapes that cross so often, or are so long, that working with them would eat memory or time.
//!
//! A few thousand points in the wrong order are enough: crossings grow with the square of the edges.

use crate::geometry::{Point, Rect, Segment};
use crate::level::error::key_path;
use crate::level::{LevelError, LevelFile, limits};

/// The crossings that the sample is expected to hold when a level is just at the limit.
const HITS_AT_LIMIT: usize = 32;

/// The R2 sequence, which spreads pairs evenly, as fractions of 2^64.
const STRIDES: [u64; 2] = [0xc13f_a9a9_02a6_328f, 0x91e1_0da5_c79e_7b1d];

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
    let rings = || polygons.iter().map(P::as_ref);
    let pairs = rings().map(|ring| ring.len() as u64).sum::<u64>().pow(2) / 2;
    if pairs <= limits::CROSSINGS as u64 {
        return false;
    }
    let edges: Vec<Segment> = rings().flat_map(edges_of).collect();
    let pair = |number: u64| {
        STRIDES
            .map(|stride| edges[(((number.wrapping_mul(stride) >> 32) * edges.len() as u64) >> 32) as usize])
    };
    let sample = (0..pairs * HITS_AT_LIMIT as u64 / limits::CROSSINGS as u64).map(pair);
    sample.filter(|&[a, b]| cut_each_other(a, b, epsilon)).nth(HITS_AT_LIMIT).is_some()
}

/// Whether the edges cross, or one ends on the other: the union then has to cut them.
fn cut_each_other(a: Segment, b: Segment, epsilon: f64) -> bool {
    a.rect().grown(epsilon).overlaps(b.rect())
        && ![a.from, a.to].iter().any(|end| [b.from, b.to].contains(end))
        && a.distance_to_segment(b) <= epsilon
}
