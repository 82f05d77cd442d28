//! How far one can see across open ground from all over a level, worked out in advance.

use std::f64::consts::TAU;

use rayon::prelude::*;

use crate::geometry::{Point, Segment, View, Visibility, bearing};
use crate::hide::raster::{Grid, right_angles, viewpoints};
use crate::level::Level;

/// Directions in which the furthest visible point is kept.
pub const SECTORS: usize = 16;
/// Vistas for each corner of the level, within these bounds.
const PER_CORNER: usize = 16;
const COUNT: [usize; 2] = [1 << 12, 1 << 16];

pub struct Vistas {
    grid: Grid,
    vistas: Vec<Option<Vista>>,
}

/// What is seen from the centre of a cell.
pub struct Vista {
    pub centre: Point,
    /// From the centre to the furthest visible point in each sector: all the x, then all the y.
    pub furthest: [[f32; SECTORS]; 2],
    /// The distance to the nearest corner of a wall.
    pub nearest_corner: f64,
}

impl Vistas {
    pub fn new(level: &Level) -> Self {
        let ground = level.ground.open();
        let visibility = Visibility::new(ground, level.epsilon);
        let wanted = (PER_CORNER * right_angles(level)).clamp(COUNT[0], COUNT[1]);
        let grid = Grid::fitted(level, 0.0, wanted.min(viewpoints(level, &visibility)));
        let look = |view: &mut View, cell| {
            let centre = grid.centre(cell);
            visibility.polygon_into(centre, view);
            let mut furthest = [Point::ZERO; SECTORS];
            for &corner in view.ring() {
                let turns = bearing(grid.in_cells(corner) - grid.in_cells(centre)) / TAU + 1.0;
                let best = &mut furthest[(turns * SECTORS as f64) as usize % SECTORS];
                if corner.distance_squared(centre) > best.length_squared() {
                    *best = corner - centre;
                }
            }
            let reach = view.ring().iter().map(|corner| corner.distance(centre)).reduce(f64::min)?;
            let mut nearest_corner = f64::INFINITY;
            ground.any_edge_near(Segment::new(centre, centre), reach + level.epsilon, |edge| {
                nearest_corner = nearest_corner.min(ground.edges()[edge].from.distance(centre));
                false
            });
            let furthest = [0, 1].map(|axis| furthest.map(|offset| offset[axis] as f32));
            Some(Vista { centre, furthest, nearest_corner })
        };
        Self { grid, vistas: (0..grid.count()).into_par_iter().map_init(View::default, look).collect() }
    }

    /// A direction that turns with the level.
    pub fn axis(&self) -> Point {
        self.grid.axis
    }

    /// The vista from a place next to a point and in sight of it.
    pub fn near(&self, level: &Level, point: Point) -> Option<&Vista> {
        let is_in_sight =
            |vista: &Vista| !level.ground.lenient().touches_boundary(Segment::new(point, vista.centre), 0.0);
        let cell = self.grid.nearest(point, |cell| self.vistas[cell].as_ref().is_some_and(is_in_sight))?;
        self.vistas[cell].as_ref()
    }
}
