//! Slow, obvious versions of the crate's questions, to compare it with. The fuzz targets use them too.

use std::collections::BTreeMap;

use skulker_geometry::{Mesh, Point, Region, Segment, Space, signed_area};

/// Even-odd, by counting the edges right of the point.
pub fn polygon_contains(polygon: &[Point], point: Point) -> bool {
    let crossings = sides(polygon).filter(|side| {
        let (from, to) = (side.from - point, side.to - point);
        (from.y > 0.0) != (to.y > 0.0) && from.x - from.y * (to.x - from.x) / (to.y - from.y) > 0.0
    });
    crossings.count() % 2 == 1
}

pub fn sides(polygon: &[Point]) -> impl Iterator<Item = Segment> {
    polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(&from, &to)| Segment::new(from, to))
}

pub fn region_contains(region: &Region, point: Point) -> bool {
    region.rings().filter(|ring| polygon_contains(ring, point)).count() % 2 == 1
}

pub fn distance_to_boundary(region: &Region, segment: Segment) -> f64 {
    region.edges().iter().map(|edge| edge.distance_to_segment(segment)).fold(f64::INFINITY, f64::min)
}

/// The distance to the boundary: negative inside.
pub fn signed_distance(region: &Region, point: Point) -> f64 {
    let distance = distance_to_boundary(region, Segment::new(point, point));
    if region_contains(region, point) { -distance } else { distance }
}

/// For each item, the least number among those that it is connected to.
pub fn components(count: usize, neighbours: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
    let mut labels = vec![usize::MAX; count];
    for first in 0..count {
        let mut waiting = vec![first];
        while let Some(item) = waiting.pop() {
            if labels[item] == usize::MAX {
                labels[item] = first;
                waiting.extend(neighbours(item));
            }
        }
    }
    labels
}

pub fn mesh_components(mesh: &Mesh) -> Vec<usize> {
    let neighbours =
        |triangle: usize| mesh.neighbours[triangle].iter().flatten().map(|&n| n as usize).collect();
    components(mesh.triangles.len(), neighbours)
}

pub fn count_components(labels: &[usize]) -> usize {
    labels.iter().enumerate().filter(|&(item, &label)| item == label).count()
}

pub fn triangle_at(mesh: &Mesh, point: Point) -> Option<usize> {
    (0..mesh.triangles.len()).find(|&triangle| polygon_contains(&mesh.corners(triangle), point))
}

pub fn uncut_mesh(region: &Region) -> Mesh {
    Mesh::new(region, &[], &[], |_| f64::INFINITY)
}

#[track_caller]
pub fn assert_near(got: f64, wanted: f64, within: f64) {
    assert!((got - wanted).abs() <= within, "got {got}, wanted {wanted} to within {within}");
}

/// Checks that the mesh tiles the region, and that triangles are neighbours just where they share an edge.
pub fn assert_tiles(mesh: &Mesh, region: &Region, blur: f64) {
    let areas = (0..mesh.triangles.len()).map(|triangle| signed_area(&mesh.corners(triangle)));
    assert_near(areas.map(f64::abs).sum(), region.area(), 100.0 * blur * region.rect().longer_side());

    let edge =
        |triangle: usize, k: usize| (mesh.triangles[triangle][k], mesh.triangles[triangle][(k + 1) % 3]);
    let all = || (0..mesh.triangles.len()).flat_map(|triangle| [0, 1, 2].map(|k| (triangle, k)));
    let owners: BTreeMap<_, _> = all().map(|(triangle, k)| (edge(triangle, k), triangle as u32)).collect();
    assert_eq!(owners.len(), 3 * mesh.triangles.len());
    let mut perimeter = 0.0;
    for (triangle, k) in all() {
        let (from, to) = edge(triangle, k);
        assert_eq!(mesh.neighbours[triangle][k], owners.get(&(to, from)).copied());
        if mesh.neighbours[triangle][k].is_none() {
            let wall = Segment::new(mesh.points[from as usize], mesh.points[to as usize]);
            assert!(signed_distance(region, wall.at(0.5)).abs() <= blur);
            perimeter += wall.length();
        }
    }
    assert_near(perimeter, region.edges().iter().map(|edge| edge.length()).sum(), 1000.0 * blur);
}

pub fn assert_not_straddled(mesh: &Mesh, cut: Segment, blur: f64) {
    let straddles = |line: Segment, ends: Segment| {
        let [a, b] = [ends.from, ends.to].map(|end| line.vector().normalize().perp_dot(end - line.from));
        a.min(b) < -blur && a.max(b) > blur
    };
    for triangle in 0..mesh.triangles.len() {
        assert!(!sides(&mesh.corners(triangle)).any(|edge| straddles(cut, edge) && straddles(edge, cut)));
    }
}

/// A plain ray test: none if the answer is too close to call.
pub fn is_in_sight(region: &Region, eye: Point, target: Point, tolerance: f64) -> Option<bool> {
    if signed_distance(region, eye) > tolerance {
        return Some(false);
    }
    let ray = Segment::new(eye, target);
    let grazes =
        |vertex: Point| vertex.distance(eye) > tolerance && ray.distance_to(vertex) < 10.0 * tolerance;
    let off_the_eye = Segment::new(ray.at(10.0 * tolerance / ray.length()), target);
    // An eye that is just inside a wall looks out from its surface.
    let depth = signed_distance(region, eye).max(0.0);
    let is_close = region.edges().iter().any(|edge| grazes(edge.from))
        || (-0.1 * tolerance..depth + 0.1 * tolerance).contains(&signed_distance(region, off_the_eye.from))
        || signed_distance(region, target).abs() < tolerance;
    (!is_close)
        .then(|| region_contains(region, off_the_eye.from) && distance_to_boundary(region, off_the_eye) > 0.0)
}

/// Dijkstra's search over every vertex and every clear line.
pub fn shortest_length(space: &Space, from: Point, to: Point) -> Option<f64> {
    let stops = space.open().edges().iter().map(|edge| edge.from).chain([to]);
    let mut waiting: Vec<(Point, f64)> =
        stops.map(|stop| (stop, f64::INFINITY)).chain([(from, 0.0)]).collect();
    while let Some((here, cost)) = waiting.pop().filter(|(_, cost)| cost.is_finite()) {
        if here == to {
            return Some(cost);
        }
        for (there, best) in
            waiting.iter_mut().filter(|(there, _)| space.is_clear(Segment::new(here, *there)))
        {
            *best = best.min(cost + here.distance(*there));
        }
        waiting.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
    None
}

/// For each label, where it first occurs: equal for two labellings that group alike.
pub fn grouping(labels: &[usize]) -> Vec<Option<usize>> {
    labels.iter().map(|label| labels.iter().position(|other| other == label)).collect()
}

/// Which of some points inside the region are connected, as a [`grouping`].
pub fn parts_of(region: &Region, points: &[Point]) -> Vec<Option<usize>> {
    mesh_parts_of(&uncut_mesh(region), points)
}

pub fn mesh_parts_of(mesh: &Mesh, points: &[Point]) -> Vec<Option<usize>> {
    let labels = mesh_components(mesh);
    let gap = |triangle: usize, point| {
        sides(&mesh.corners(triangle)).map(|side| side.distance_to(point)).fold(f64::INFINITY, f64::min)
    };
    // Rounding can put a point on an edge in neither triangle.
    let nearest = |point| (0..labels.len()).min_by(|&a, &b| gap(a, point).total_cmp(&gap(b, point)));
    let label = |&point: &Point| labels[triangle_at(mesh, point).or_else(|| nearest(point)).unwrap()];
    grouping(&points.iter().map(label).collect::<Vec<_>>())
}
