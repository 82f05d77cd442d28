use skulker_geometry::{Arcs, Mesh, Point, Region, Segment, direction};

use crate::plain::{
    self, assert_not_straddled, assert_tiles, count_components, mesh_components, sides, uncut_mesh,
};
use crate::scenes::{Placement, at, block, for_seeds, random_walls};

#[test]
fn a_pinch_is_not_a_way_through() {
    let region =
        Region::from_polygons([block(0, 0, 1, 1), block(1, 1, 2, 2), vec![at(0.5, 0), at(0, -1), at(1, -1)]]);
    let mesh = Mesh::new(&region, &[Segment::new(at(0, 0), at(2, 2))], &[at(1, 1)], |_| 0.3);
    assert_tiles(&mesh, &region, 1e-12);
    assert_eq!(count_components(&mesh_components(&mesh)), 3);
}

#[test]
fn cuts_through_a_pinch_do_not_open_it() {
    let needles = [vec![at(5, 5), at(-1, 5.1), at(-1, 4.9)], vec![at(5, 5), at(11, 6), at(11, 4)]];
    for_seeds(200, |rng| {
        let place = Placement::random(rng);
        let mut cut = || {
            let arm = direction(7.0 * rng.f64()) * 4.0;
            Segment::new(place.point(at(5, 5) + arm), place.point(at(5, 5) - arm * rng.f64().round()))
        };
        let mesh = Mesh::new(place.space(&needles).open(), &[cut(), cut(), cut()], &[], |_| place.scale);
        assert_eq!(count_components(&mesh_components(&mesh)), 2);
    });
}

#[test]
fn a_cut_that_reaches_a_wall_divides_it() {
    for_seeds(100, |rng| {
        let place = Placement::random(rng);
        let ends =
            [at(0, 1.0 + 8.0 * rng.f64()), at(10.0 + rng.f64().round(), 5)].map(|end| place.point(end));
        let mesh =
            Mesh::new(place.space(&[]).open(), &[Segment::new(ends[0], ends[1])], &[], |_| f64::INFINITY);
        assert_eq!(mesh.triangles.len(), 4);
        assert_eq!(mesh.neighbours.iter().flatten().filter(|beyond| beyond.is_none()).count(), 6);
    });
}

#[test]
fn many_cuts_along_one_line_or_through_one_point_make_a_small_mesh() {
    for_seeds(20, |rng| {
        let (place, is_fan) = (Placement::random(rng), rng.bool());
        let cut = |_| {
            let arm = direction(if is_fan { 7.0 * rng.f64() } else { 0.0 }) * 6.0;
            Segment::new(place.point(at(5, 5) + arm * rng.f64()), place.point(at(5, 5) - arm * rng.f64()))
        };
        let (cuts, space) = ((0..60).map(cut).collect::<Vec<_>>(), place.space(&[]));
        let mesh = Mesh::new(space.open(), &cuts, &[], |_| 2.0 * place.scale);
        assert!(mesh.points.len() < 1000, "{} points", mesh.points.len());
        assert_tiles(&mesh, space.open(), 0.01 * place.tolerance());
        cuts.iter().for_each(|&cut| assert_not_straddled(&mesh, cut, 0.01 * place.tolerance()));
    });
}

#[test]
fn a_constant_limit_gives_equal_pieces() {
    let mesh = Mesh::new(&Region::from_polygons([block(0, 0, 5, 5)]), &[], &[], |_| 1.1);
    assert_eq!(mesh.points.len(), 20);
    assert!(mesh.points.iter().all(|point| point.abs_diff_eq(point.round(), 1e-12)));
}

#[test]
fn unusable_cuts_points_and_limits_are_ignored() {
    let region = Region::from_polygons([block(0, 0, 5, 5)]);
    let points = [Point::NAN, Point::INFINITY, at(1e300, 1)];
    let cuts = points.map(|point| Segment::new(at(9, 9), point));
    for limit in [0.0, -1.0, f64::NAN] {
        assert_eq!(Mesh::new(&region, &cuts, &points, |_| limit).triangles.len(), 2);
    }
    assert!(uncut_mesh(&Region::default()).triangles.is_empty());
}

#[test]
fn nearly_collinear_cuts_are_all_taken() {
    for_seeds(30, |rng| {
        let region = Region::from_polygons([block(0, 0, 10, 10)]);
        let mut near_line = |x: f64| at(x, 1.0 + 0.7 * x + (rng.f64() - 0.5) * 1e-14);
        let cuts: Vec<Segment> = (0..12).map(|_| Segment::new(near_line(-1.0), near_line(11.0))).collect();
        let mesh = Mesh::new(&region, &cuts, &[], |_| 1.0);
        assert_tiles(&mesh, &region, 1e-12);
        assert_eq!(count_components(&mesh_components(&mesh)), 1);
        assert_not_straddled(&mesh, cuts[0], 1e-11);
    });
}

#[test]
fn cuts_and_points_refine_the_mesh_and_change_no_connection() {
    for_seeds(300, |rng| {
        let place = Placement::random(rng);
        let space = place.space(&random_walls(rng));
        let shrunk = space.open().offset(place.tolerance() - 0.5 * place.scale, Arcs::Inside { step: 0.4 });
        let region = [space.open(), space.lenient(), &shrunk][rng.usize(..3)];

        let mut spot = || if rng.bool() { place.on_grid(rng) } else { place.anywhere(rng) };
        let points: Vec<Point> = (0..10).map(|_| spot()).collect();
        let mut cuts: Vec<Segment> = (0..8).map(|_| Segment::new(spot(), spot())).collect();
        let reversed = [cuts[0], cuts[1]].map(|cut| Segment::new(cut.to, cut.from));
        let along_walls =
            space.open().edges().iter().step_by(3).map(|edge| Segment::new(edge.at(1.5), edge.at(-0.3)));
        cuts.extend(reversed.into_iter().chain(along_walls));
        let limit = place.scale * [f64::INFINITY, 0.7][rng.usize(..2)];

        let (mesh, blur) = (Mesh::new(region, &cuts, &points, |_| limit), 0.01 * place.tolerance());
        assert_tiles(&mesh, region, blur);
        let parts = [&mesh, &uncut_mesh(region)].map(|mesh| count_components(&mesh_components(mesh)));
        assert_eq!(parts[0], parts[1]);
        cuts.iter().for_each(|&cut| assert_not_straddled(&mesh, cut, blur));
        for &point in points.iter().filter(|&&point| plain::signed_distance(region, point) < -blur) {
            assert!(mesh.points.iter().any(|corner| corner.distance(point) < blur));
        }
        for (triangle, neighbours) in mesh.neighbours.iter().enumerate() {
            let corners = mesh.corners(triangle);
            assert!(
                sides(&corners)
                    .zip(neighbours)
                    .all(|(edge, beyond)| beyond.is_some() || edge.length() <= limit + blur)
            );
        }
    });
}
