//! Generated floor plans, and ways to turn, scale and move them.

use std::f64::consts::TAU;

use fastrand::Rng;
use skulker_geometry::{Point, Rect, Space, direction};

/// The side of a scene's outline, before it is placed.
pub const SIDE: i32 = 10;

pub fn at(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(x.into(), y.into())
}

pub fn block<T: Into<f64>>(left: T, bottom: T, right: T, top: T) -> Vec<Point> {
    Rect { min: at(left, bottom), max: at(right, top) }.corners().to_vec()
}

/// Runs a check on seeds from 0, naming the seed that fails. `SEEDS` in the environment multiplies the count.
pub fn for_seeds(count: u64, check: impl Fn(&mut Rng) + std::panic::RefUnwindSafe) {
    let factor = std::env::var("SEEDS").map_or(1, |factor| factor.parse().expect("SEEDS is a whole number"));
    for seed in 0..count * factor {
        let outcome = std::panic::catch_unwind(|| check(&mut Rng::with_seed(seed)));
        assert!(outcome.is_ok(), "seed {seed} fails");
    }
}

/// A turn, a scaling and a move.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub angle: f64,
    pub scale: f64,
    pub shift: Point,
}

impl Placement {
    pub const NONE: Placement = Placement { angle: 0.0, scale: 1.0, shift: Point::ZERO };

    /// None, which keeps coincidences exact, or one that blurs them a little or a lot.
    pub fn random(rng: &mut Rng) -> Placement {
        let angle = [rng.f64() * TAU, f64::from(rng.u8(..8)) * TAU / 8.0][rng.usize(..2)];
        let scale = [0.1, 1.0, 7.3, 100.0][rng.usize(..4)];
        let shift = direction(rng.f64() * TAU) * [0.0, 1e6][rng.usize(..2)];
        if rng.u8(..4) == 0 { Placement::NONE } else { Placement { angle, scale, shift } }
    }

    pub fn point(self, point: Point) -> Point {
        direction(self.angle).rotate(point) * self.scale + self.shift
    }

    pub fn polygon(self, polygon: &[Point]) -> Vec<Point> {
        polygon.iter().map(|&point| self.point(point)).collect()
    }

    pub fn tolerance(self) -> f64 {
        1e-6 * f64::from(SIDE) * self.scale
    }

    /// The usual outline less the walls, all placed.
    pub fn space(self, walls: &[Vec<Point>]) -> Space {
        let walls = walls.iter().map(|wall| self.polygon(wall));
        Space::new(&self.polygon(&block(0, 0, SIDE, SIDE)), walls, self.tolerance())
    }

    /// A placed point in the outline or a little outside it.
    pub fn anywhere(self, rng: &mut Rng) -> Point {
        self.point(at(rng.f64(), rng.f64()) * f64::from(SIDE + 2) - 1.0)
    }

    /// A placed point with whole or half coordinates, so often on an edge, on a vertex or in line with several.
    pub fn on_grid(self, rng: &mut Rng) -> Point {
        self.point(at(rng.i32(0..=2 * SIDE), rng.i32(0..=2 * SIDE)) / 2.0)
    }
}

/// Walls that touch, overlap, overhang, cross themselves and repeat vertices, in either winding.
pub fn random_walls(rng: &mut Rng) -> Vec<Vec<Point>> {
    (0..rng.usize(1..14)).map(|_| random_wall(rng)).collect()
}

fn random_wall(rng: &mut Rng) -> Vec<Point> {
    let (x, y) = (rng.i32(-1..SIDE), rng.i32(-1..SIDE));
    let mut wall: Vec<Point> = match rng.u8(..6) {
        0..3 => block(x, y, x + rng.i32(1..4), y + rng.i32(1..4)),
        3 => (0..rng.u8(3..7)).map(|_| at(x + rng.i32(0..4), y + rng.i32(0..4))).collect(),
        4 => (0..rng.u8(3..7)).map(|_| at(x, y) + at(rng.f64(), rng.f64()) * 3.0).collect(),
        _ => {
            let turn = direction(rng.f64() * TAU);
            block(0.0, 0.0, 4.0, 0.01).into_iter().map(|corner| at(x, y) + turn.rotate(corner)).collect()
        }
    };
    if rng.bool() {
        wall.reverse();
    }
    wall
}
