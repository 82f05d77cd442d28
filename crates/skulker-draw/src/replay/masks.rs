//! Outlines that clip a sprite, written compactly: they are most of a replay's size.

use std::fmt::Write;

use skulker::geometry::Point;

use super::Sprite;

/// Masks are in whole units of this many pixels.
pub const MASK_UNIT: f64 = 0.25;

/// Rings in pixels as an SVG path, to be filled even-odd.
pub fn path(rings: &[Vec<Point>]) -> String {
    let mut data = String::new();
    for ring in rings {
        let mut corners: Vec<Point> = ring.iter().map(|&pixel| (pixel / MASK_UNIT).round()).collect();
        corners.dedup();
        let [first, _, _, ..] = *corners else { continue };
        write!(data, "M{} {}l", first.x, first.y).expect("a string takes any text");
        for step in corners.windows(2).flat_map(|pair| (pair[1] - pair[0]).to_array()) {
            let gap = if step < 0.0 { "" } else { " " };
            write!(data, "{gap}{}", step as i64).expect("a string takes any text");
        }
        data.push('z');
    }
    data
}

/// Makes sprites with a step between masks of `finest`, or as much longer as keeps them near `bytes` in all.
pub fn within_budget(bytes: usize, finest: f64, make: impl Fn(f64) -> Vec<Sprite>) -> Vec<Sprite> {
    /// Masks that no step removes may exceed the budget by themselves.
    const RETRIES: usize = 3;
    const BYTES_ROUND_A_MASK: usize = 14;
    let (mut step, mut sprites) = (finest, make(finest));
    for _ in 0..RETRIES {
        let masks = sprites.iter().flat_map(|sprite| &sprite.masks);
        let size: usize = masks.map(|(_, path)| path.len() + BYTES_ROUND_A_MASK).sum();
        if size <= bytes {
            break;
        }
        step *= 1.1 * size as f64 / bytes as f64;
        sprites = make(step);
    }
    sprites
}
