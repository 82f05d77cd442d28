//! Preparing and querying generated maps. Each argument is a number of walls.

use divan::{Bencher, black_box};
use fastrand::Rng;
use skulker_geometry::{
    Arcs, Cone, ConeEnd, Mesh, Point, Rect, Router, Segment, Space, View, Visibility, direction,
};

const WALLS: [usize; 3] = [50, 2_500, 50_000];
const RADIUS: f64 = 0.3;
const ARCS: Arcs = Arcs::Inside { step: 0.2 };

fn main() {
    divan::main();
}

/// A slanted square, a fifth filled with overlapping walls on a grid.
struct Map {
    outline: Vec<Point>,
    walls: Vec<Vec<Point>>,
    side: u32,
}

fn slanted(point: Point) -> Point {
    direction(0.4).rotate(point)
}

impl Map {
    fn new(walls: usize) -> Map {
        let (mut rng, side) = (Rng::with_seed(1), (20 * walls as u32).isqrt());
        let block = |min: Point, size: Point| Rect { min, max: min + size }.corners().map(slanted).to_vec();
        let wall = |_| {
            let corner = Point::new(rng.u32(..side).into(), rng.u32(..side).into());
            let size = Point::new(rng.u32(2..7).into(), 1.0);
            block(corner, if rng.bool() { size } else { size.perp().abs() })
        };
        Map {
            outline: block(Point::ZERO, Point::splat(side.into())),
            walls: (0..walls).map(wall).collect(),
            side,
        }
    }

    fn space(&self) -> Space {
        Space::new(&self.outline, &self.walls, 1e-6 * f64::from(self.side))
    }
}

/// A space, and places in it with room for the disc, over and over.
fn space_and_spots(walls: usize) -> (Space, impl FnMut() -> Point) {
    let (map, mut rng) = (Map::new(walls), Rng::with_seed(2));
    let space = map.space();
    let anywhere = std::iter::repeat_with(|| slanted(Point::new(rng.f64(), rng.f64()) * f64::from(map.side)));
    let spots: Vec<Point> =
        anywhere.filter(|&spot| space.fits(Segment::new(spot, spot), RADIUS)).take(4096).collect();
    assert!(space.contains(spots[0]));
    let mut spots = spots.into_iter().cycle();
    (space, move || spots.next().unwrap())
}

#[divan::bench_group(max_time = 1)]
mod prepare {
    use super::*;

    #[divan::bench(args = WALLS)]
    fn space(bencher: Bencher, walls: usize) {
        let map = Map::new(walls);
        bencher.bench(|| assert!(!map.space().lenient().is_empty()));
    }

    #[divan::bench(args = WALLS)]
    fn offset(bencher: Bencher, walls: usize) {
        let space = Map::new(walls).space();
        bencher.bench(|| assert!(space.open().offset(-RADIUS, ARCS).area() < space.open().area()));
    }

    #[divan::bench(args = WALLS)]
    fn visibility(bencher: Bencher, walls: usize) {
        let space = Map::new(walls).space();
        bencher.bench(|| Visibility::new(space.open(), space.tolerance()));
    }

    #[divan::bench(args = WALLS)]
    fn mesh_with_a_cut_for_each_wall(bencher: Bencher, walls: usize) {
        let (space, mut spot) = space_and_spots(walls);
        let cut = |_| {
            let from = spot();
            Segment::new(from, from + (spot() - from).clamp_length_max(5.0))
        };
        let cuts: Vec<Segment> = (0..walls).map(cut).collect();
        bencher.bench(|| Mesh::new(space.open(), &cuts, &[], |_| 2.0));
    }
}

#[divan::bench_group(sample_size = 4096, sample_count = 20)]
mod query {
    use super::*;

    #[divan::bench(args = WALLS)]
    fn contains(bencher: Bencher, walls: usize) {
        let (space, mut spot) = space_and_spots(walls);
        bencher.bench_local(|| assert!(space.contains(spot())));
    }

    #[divan::bench(args = WALLS)]
    fn fits_a_short_step(bencher: Bencher, walls: usize) {
        let (space, mut spot) = space_and_spots(walls);
        bencher.bench_local(|| {
            let from = spot();
            space.fits(Segment::new(from, from + 0.2), RADIUS)
        });
    }

    #[divan::bench(args = WALLS)]
    fn is_clear_across_the_map(bencher: Bencher, walls: usize) {
        let (space, mut spot) = space_and_spots(walls);
        bencher.bench_local(|| space.is_clear(Segment::new(spot(), spot())));
    }

    #[divan::bench(args = WALLS)]
    fn polygon(bencher: Bencher, walls: usize) {
        let (space, mut spot) = space_and_spots(walls);
        let (visibility, mut view) = (Visibility::new(space.open(), space.tolerance()), View::default());
        bencher.bench_local(|| {
            visibility.polygon_into(spot(), &mut view);
            assert!(!black_box(view.ring()).is_empty());
        });
    }

    #[divan::bench(args = WALLS)]
    fn cone(bencher: Bencher, walls: usize) {
        let (space, mut spot) = space_and_spots(walls);
        let (visibility, mut view) = (Visibility::new(space.open(), space.tolerance()), View::default());
        let cone = Cone { half_angle: 0.8, range: 10.0, near: 0.0, end: ConeEnd::Sector };
        bencher.bench_local(|| {
            visibility.cone_into(spot(), 1.0, cone, ARCS, &mut view);
            assert!(!black_box(view.ring()).is_empty());
        });
    }

    #[divan::bench(args = &WALLS[..2], sample_size = 50)]
    fn route(bencher: Bencher, walls: usize) {
        let (space, mut spot) = space_and_spots(walls);
        let router = Router::new(&space, RADIUS);
        bencher.bench_local(|| router.route(spot(), spot()));
    }
}
