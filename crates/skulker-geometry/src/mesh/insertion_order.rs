//! The order in which to add points to a Delaunay triangulation.

use crate::Point;
use crate::Rect;

/// The points' numbers in rounds that grow eightfold, scattered by a fixed hash, each round along a Z curve.
///
/// The scatter bounds the work of repairing the triangulation, and the curve that of finding each point's place.
pub(super) fn insertion_order(points: &[Point]) -> Vec<usize> {
    let rect = Rect::around(points.iter().copied());
    let scale = f64::from(1 << 28) / rect.longer_side();
    let mut keyed: Vec<(u64, usize)> = (points.iter().enumerate())
        .map(|(number, &point)| {
            let cell = (point - rect.min) * scale;
            let along_curve = spread_bits(cell.x as u32) << 1 | spread_bits(cell.y as u32);
            let hash = (number as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            let round = u64::from((u64::BITS - hash.leading_zeros() + 1) / 3);
            (round << 58 | along_curve, number)
        })
        .collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, number)| number).collect()
}

/// Moves bit `i` to bit `2 i`.
fn spread_bits(bits: u32) -> u64 {
    [16, 8, 4, 2, 1]
        .into_iter()
        .fold(u64::from(bits), |bits, shift| (bits | bits << shift) & (u64::MAX / ((1 << shift) + 1)))
}
