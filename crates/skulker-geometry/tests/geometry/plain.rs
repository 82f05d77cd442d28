//! Slow, obvious versions of the crate's questions, to compare it with.

use skulker_geometry::{Mesh, Point, Region, Segment};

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
