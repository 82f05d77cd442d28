//! Makes floor plans of bytes. Points lie on a coarse grid or just off it, so most scenes are degenerate.

use std::f64::consts::TAU;

use skulker_geometry::{Point, Rect, Segment, Space, direction};

use crate::plain::{polygon_contains, sides};

const SIDE: f64 = 10.0;

/// How far a point may be moved off the grid, in tolerances: by rounding, and round each of a space's thresholds.
const NUDGES: [f64; 8] = [1e-10, 1e-4, 0.1, 0.24, 0.6, 1.1, 3.0, 500.0];

/// An outline and walls, turned, scaled and moved, and the bytes that are left for questions about them.
pub struct Scene<'a> {
    pub outline: Vec<Point>,
    pub walls: Vec<Vec<Point>>,
    pub scale: f64,
    turn: Point,
    shift: Point,
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Scene<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (turn, shift) = (Point::X, Point::ZERO);
        let mut scene =
            Self { outline: Vec::new(), walls: Vec::new(), scale: 1.0, turn, shift, bytes: bytes.iter() };
        scene.turn = direction(TAU * scene.share());
        scene.scale = scene.pick([1.0, 0.1, 7.3, 100.0]);
        scene.shift = scene.pick([Point::ZERO, Point::new(6e5, -8e5)]);
        let outline = Rect { min: Point::ZERO, max: Point::splat(SIDE) }.corners();
        scene.outline = outline.map(|corner| scene.placed(corner)).to_vec();
        scene.walls = (0..scene.byte() % 12).map(|_| scene.polygon()).collect();
        scene
    }

    pub fn tolerance(&self) -> f64 {
        1e-6 * SIDE * self.scale
    }

    pub fn space(&self) -> Space {
        Space::new(&self.outline, &self.walls, self.tolerance())
    }

    /// How far a point is inside the space that was asked for, or outside it if negative. Edges that are
    /// buried count too, so it may be further.
    pub fn depth(&self, point: Point) -> f64 {
        let edges = self.walls.iter().chain([&self.outline]).flat_map(|polygon| sides(polygon));
        let distance = edges.map(|edge| edge.distance_to(point)).fold(f64::INFINITY, f64::min);
        let is_walled = self.walls.iter().any(|wall| polygon_contains(wall, point));
        if polygon_contains(&self.outline, point) && !is_walled { distance } else { -distance }
    }

    /// Points spread over the scene and a little beyond, none of them on the grid.
    pub fn probes(&self) -> Vec<Point> {
        let share = |number: u8| (Point::new(0.754_877_666, 0.569_840_291) * f64::from(number)).fract();
        (1..=24).map(|number| self.placed(share(number) * (SIDE + 1.0) - 0.5)).collect()
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[usize::from(self.byte()) % N]
    }

    /// From 0 to just under 1.
    pub fn share(&mut self) -> f64 {
        f64::from(self.byte()) / 256.0
    }

    pub fn point(&mut self) -> Point {
        let (place, nudge) = (self.byte(), self.byte());
        let on_grid = Point::new(f64::from(place % 13), f64::from(place / 13 % 13)) - 1.0;
        let distance = if nudge < 128 { 0.0 } else { NUDGES[usize::from(nudge % 8)] * self.tolerance() };
        self.placed(on_grid) + self.turn.rotate(direction(TAU * f64::from(nudge / 8) / 16.0)) * distance
    }

    pub fn segment(&mut self) -> Segment {
        Segment::new(self.point(), self.point())
    }

    /// A block or any ring of a few points.
    fn polygon(&mut self) -> Vec<Point> {
        match self.pick([0, 0, 0, 3, 3, 4, 5, 7]) {
            0 => {
                let diagonal = self.segment();
                let along = diagonal.vector().project_onto_normalized(self.turn);
                vec![diagonal.from, diagonal.from + along, diagonal.to, diagonal.to - along]
            }
            corners => (0..corners).map(|_| self.point()).collect(),
        }
    }

    fn placed(&self, point: Point) -> Point {
        self.turn.rotate(point) * self.scale + self.shift
    }

    fn byte(&mut self) -> u8 {
        self.bytes.next().copied().unwrap_or(0)
    }
}
