//! Random points, spread evenly over an area.

use fastrand::Rng;

use crate::geometry::{Mesh, Point, Rect, Region};

pub(in crate::explore) struct Scatter {
    /// A corner of each triangle, and the two sides from it.
    triangles: Vec<[Point; 3]>,
    /// The area of each triangle and all before it, doubled.
    running_area: Vec<f64>,
    /// For each of as many equal parts of the area as there are triangles, the first triangle in it.
    firsts: Vec<u32>,
    pub rect: Rect,
}

impl Scatter {
    /// `None` if the region has no area.
    pub fn over(region: &Region) -> Option<Scatter> {
        let mesh = triangulate(region);
        (!mesh.triangles.is_empty()).then(|| Scatter::new(&mesh, 0..mesh.triangles.len()))
    }

    /// One for each connected part of the region.
    pub fn over_parts(region: &Region) -> Vec<Scatter> {
        let mesh = triangulate(region);
        let mut is_taken = vec![false; mesh.triangles.len()];
        let mut parts = Vec::new();
        for first in 0..mesh.triangles.len() {
            let (mut part, mut waiting) = (Vec::new(), vec![first]);
            while let Some(triangle) = waiting.pop() {
                if !std::mem::replace(&mut is_taken[triangle], true) {
                    part.push(triangle);
                    waiting.extend(mesh.neighbours[triangle].iter().flatten().map(|&next| next as usize));
                }
            }
            if !part.is_empty() {
                parts.push(Scatter::new(&mesh, part));
            }
        }
        parts
    }

    fn new(mesh: &Mesh, members: impl IntoIterator<Item = usize>) -> Scatter {
        let mut scatter =
            Scatter { triangles: vec![], running_area: vec![], firsts: vec![], rect: Rect::EMPTY };
        let mut area = 0.0;
        for [a, b, c] in members.into_iter().map(|triangle| mesh.corners(triangle)) {
            area += (b - a).perp_dot(c - a).abs();
            scatter.triangles.push([a, b - a, c - a]);
            scatter.running_area.push(area);
            scatter.rect = scatter.rect.union(Rect::around([a, b, c]));
        }
        let count = scatter.triangles.len();
        let first = |part| {
            let before = part as f64 / count as f64 * area;
            scatter.running_area[..count - 1].partition_point(|&sum| sum < before) as u32
        };
        scatter.firsts = (0..count).map(first).collect();
        scatter
    }

    pub fn point(&self, rng: &mut Rng) -> Point {
        let last = self.triangles.len() - 1;
        let share = rng.f64();
        let mut triangle = self.firsts[(share * self.firsts.len() as f64) as usize] as usize;
        while triangle < last && self.running_area[triangle] <= share * self.running_area[last] {
            triangle += 1;
        }
        let [corner, left, right] = self.triangles[triangle];
        let (first, second) = (rng.f64(), rng.f64());
        corner + (left * first.min(second) + right * (first - second).abs())
    }
}

fn triangulate(region: &Region) -> Mesh {
    Mesh::new(region, &[], &[], |_| f64::INFINITY)
}
