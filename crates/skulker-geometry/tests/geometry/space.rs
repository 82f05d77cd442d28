use fastrand::Rng;
use skulker_geometry::{Point, Region, Segment, direction};

use crate::plain::{
    self, assert_near, count_components, grouping, mesh_components, parts_of, triangle_at, uncut_mesh,
};
use crate::scenes::{Placement, SIDE, at, block, for_seeds, random_walls};

fn count_parts(region: &Region) -> usize {
    count_components(&mesh_components(&uncut_mesh(region)))
}

/// Checks, however the walls are placed, that they divide the space in two between the points.
fn assert_divides(walls: &[Vec<Point>], from: Point, to: Point) {
    for_seeds(40, |rng| {
        let place = Placement::random(rng);
        let (space, way) = (place.space(walls), Segment::new(place.point(from), place.point(to)));
        assert!(space.contains(way.from) && space.contains(way.to) && !space.is_clear(way));
        assert_eq!([count_parts(space.open()), count_parts(space.lenient())], [2, 2]);
    });
}

#[test]
fn nothing_passes_between_corners_that_touch() {
    assert_divides(&[block(0, 0, 5, 5), block(5, 5, 10, 10)], at(4, 6), at(6, 4));
}

#[test]
fn nothing_passes_between_needles_that_touch() {
    let needles = [vec![at(5, 5), at(-1, 5.01), at(-1, 4.99)], vec![at(5, 5), at(11, 5.01), at(11, 4.99)]];
    assert_divides(&needles, at(5, 4), at(5, 6));
}

#[test]
fn nothing_passes_between_a_corner_and_a_face() {
    assert_divides(&[vec![at(5, 0), at(7, 11), at(3, 11)]], at(1, 0), at(9, 0));
}

#[test]
fn nothing_passes_along_the_seam_of_a_t_junction() {
    assert_divides(&[block(4, 0, 6, 5), block(3, 5, 7, 10)], at(1, 5), at(9, 5));
}

#[test]
fn a_wall_thinner_than_the_tolerance_still_blocks() {
    for tolerances in [0.5, 1.0, 2.0, 2.5, 3.0] {
        let right = 5.0 + tolerances * Placement::NONE.tolerance();
        assert_divides(&[block(5.0, -1.0, right, 11.0)], at(1, 5), at(9, 5));
    }
}

#[test]
fn a_wall_with_no_area_never_blocks() {
    for_seeds(40, |rng| {
        let space = Placement::random(rng).space(&[vec![at(1, -2), at(3, 4), at(6, 13)]]);
        assert_eq!([count_parts(space.open()), count_parts(space.lenient())], [1, 1]);
    });
}

#[test]
fn surfaces_can_be_stood_on_and_looked_along() {
    for_seeds(40, |rng| {
        let place = Placement::random(rng);
        let space = place.space(&[block(2, 2, 4, 4), block(4, 2, 6, 3), block(8, -3, 12, 5)]);
        let is_clear = |from, to| space.is_clear(Segment::new(place.point(from), place.point(to)));
        assert!(
            is_clear(at(0, 2), at(8, 2)) && is_clear(at(0, 0), at(0, 10)) && is_clear(at(0, 4), at(4, 0))
        );
        assert!(
            !is_clear(at(4, 0), at(4, 5)) && !is_clear(at(3, 3), at(3, 3)) && !is_clear(at(0, 0), at(10, 0))
        );
        let depth = Placement::NONE.tolerance();
        assert!(space.contains(place.point(at(2.0 + 0.9 * depth, 3))));
        assert!(!space.contains(place.point(at(2.0 + 1.1 * depth, 3))));
    });
}

#[test]
fn a_pinch_on_a_face_or_at_a_corner_can_be_passed_on_the_outside() {
    for_seeds(40, |rng| {
        let place = Placement::random(rng);
        for height in [5, 4] {
            let flanks = [[at(5, 5), at(1, height), at(4, 0)], [at(5, 5), at(9, height), at(6, 0)]];
            let space = place.space(&flanks.map(Vec::from));
            let is_clear = |from, to| space.is_clear(Segment::new(place.point(from), place.point(to)));
            assert!(is_clear(at(0, 5), at(10, 5)) && is_clear(at(5, 5), at(5, 9)));
            assert!(!is_clear(at(5, 1), at(5, 9)));
        }
    });
}

#[test]
fn a_disc_fits_a_passage_of_its_own_width() {
    for_seeds(40, |rng| {
        let place = Placement::random(rng);
        let space = place.space(&[block(4, 0, 6, 4), block(4, 5, 6, 10)]);
        let way = Segment::new(place.point(at(2, 4.5)), place.point(at(8, 4.5)));
        assert!(space.fits(way, 0.5 * place.scale) && !space.fits(way, 0.501 * place.scale));
        let buried = place.point(at(5, 2));
        assert!(!space.fits(Segment::new(buried, buried), 0.1 * place.scale));
    });
}

#[test]
fn a_pile_of_walls_along_one_line_is_one_wall() {
    for_seeds(60, |rng| {
        let (place, count) = (Placement::random(rng), [4, 8, 24, 300][rng.usize(..4)]);
        let shifts = (0..count).map(|wall| f64::from(wall) / f64::from(count - 1));
        let pile: Vec<_> = shifts.map(|shift| block(1.0 + shift, 2.0, 5.0 + shift, 3.0)).collect();
        let space = place.space(&pile);
        assert_eq!(space.open().rings().count(), 2);
        assert!(space.open().edges().len() < 20 * pile.len());
        assert_near(space.open().area() / place.scale.powi(2), 95.0, 1e-6);
    });
}

#[test]
fn placing_a_scene_changes_neither_its_area_nor_its_parts() {
    for_seeds(300, |rng| {
        let (place, walls) = (Placement::random(rng), random_walls(rng));
        let (exact, placed) = (Placement::NONE.space(&walls), place.space(&walls));
        assert_near(placed.open().area() / place.scale.powi(2), exact.open().area(), 1e-5);
        assert_eq!(count_parts(placed.open()), count_parts(exact.open()));
    });
}

#[test]
fn growing_by_the_tolerance_joins_nothing_and_divides_nothing() {
    for_seeds(300, |rng| {
        let place = Placement::random(rng);
        let space = place.space(&random_walls(rng));
        let spots: Vec<Point> = (0..30).map(|_| place.anywhere(rng)).collect();
        let is_roomy = |spot: &Point| plain::signed_distance(space.open(), *spot) < -3.0 * place.tolerance();
        let roomy: Vec<Point> = spots.into_iter().filter(is_roomy).collect();
        assert_eq!(parts_of(space.open(), &roomy), parts_of(space.lenient(), &roomy));
    });
}

/// Blocks on the grid, and for each unit cell whether it is free.
fn random_blocks(rng: &mut Rng) -> (Vec<Vec<Point>>, Vec<bool>) {
    let mut random_block = || {
        let (x, y) = (rng.i32(-1..SIDE), rng.i32(-1..SIDE));
        block(x, y, x + rng.i32(1..3), y + rng.i32(1..3))
    };
    let walls: Vec<Vec<Point>> = (0..35).map(|_| random_block()).collect();
    let is_free = |cell| !walls.iter().any(|wall| plain::polygon_contains(wall, cell_centre(cell)));
    let free = (0..(SIDE * SIDE) as usize).map(is_free).collect();
    (walls, free)
}

fn cell_centre(cell: usize) -> Point {
    at(cell as i32 % SIDE, cell as i32 / SIDE) + 0.5
}

#[test]
fn cells_are_connected_just_when_a_chain_of_shared_sides_joins_them() {
    for_seeds(200, |rng| {
        let (place, (mut walls, free)) = (Placement::random(rng), random_blocks(rng));
        // As in a file written with few digits.
        let jitter = [0.0, 0.05 * Placement::NONE.tolerance()][rng.usize(..2)];
        walls.iter_mut().flatten().for_each(|corner| *corner += direction(7.0 * rng.f64()) * jitter);

        let cells: Vec<Point> = (0..free.len()).filter(|&cell| free[cell]).map(cell_centre).collect();
        let beside = |cell: usize| {
            (0..cells.len()).filter(|&other| cells[other].distance(cells[cell]) == 1.0).collect()
        };
        let wanted = plain::components(cells.len(), beside);

        let space = place.space(&walls);
        for region in [space.open(), space.lenient()] {
            let mesh = uncut_mesh(region);
            let labels = mesh_components(&mesh);
            let part =
                |&cell: &Point| labels[triangle_at(&mesh, place.point(cell + at(0.0123, 0.0371))).unwrap()];
            assert_eq!(grouping(&cells.iter().map(part).collect::<Vec<_>>()), grouping(&wanted));
            assert_eq!(count_components(&labels), count_components(&wanted));
        }
    });
}

#[test]
fn many_moves_at_once_agree_with_each_alone() {
    for_seeds(40, |rng| {
        let place = Placement::random(rng);
        let space = place.space(&random_walls(rng));
        let (hub, radius) = (place.anywhere(rng), [0.0, 0.2][rng.usize(..2)] * place.scale);
        let ends: Vec<Point> = (0..rng.usize(1..150)).map(|_| place.anywhere(rng)).collect();
        if space.fits(Segment::new(hub, hub), radius) {
            let alone = ends.iter().map(|&end| space.fits(Segment::new(hub, end), radius));
            assert!(space.fits_toward(hub, &ends, radius).eq(alone));
        }
    });
}
