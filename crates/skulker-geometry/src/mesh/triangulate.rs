//! The constrained Delaunay triangulation itself, by `spade`.

use spade::handles::FixedVertexHandle;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

use super::Mesh;
use super::insertion_order::insertion_order;
use super::lines::Lines;
use crate::Point;
use crate::region::{Lattice, LatticePoint};

/// In lattice units, which `spade` always accepts. Each edge knows whether it is on the boundary.
type Delaunay = ConstrainedDelaunayTriangulation<Point2<f64>, (), bool>;

pub(super) fn triangulate(
    lines: &Lines,
    extra: impl Iterator<Item = LatticePoint>,
    lattice: Lattice,
) -> Mesh {
    let all_lines = lines.boundary.iter().chain(&lines.cuts);
    let mut mentions: Vec<(LatticePoint, usize)> =
        all_lines.flatten().copied().chain(extra).zip(0..).collect();
    mentions.sort_unstable_by_key(|&(point, _)| (i128::from(point.x) << 64) + i128::from(point.y));
    let distinct: Vec<_> = mentions.chunk_by(|a, b| a.0 == b.0).collect();
    let points: Vec<Point> =
        distinct.iter().map(|same| Point::new(same[0].0.x as f64, same[0].0.y as f64)).collect();

    // One at a time, because the result of `spade`'s bulk loading can depend on hash order.
    let mut delaunay = Delaunay::with_capacity(points.len(), 3 * points.len(), 2 * points.len());
    let mut vertices = vec![FixedVertexHandle::from_index(0); mentions.len()];
    for number in insertion_order(&points) {
        let Point { x, y } = points[number];
        let vertex =
            delaunay.insert(Point2::new(x, y)).expect("lattice coordinates are whole and below 2^54");
        distinct[number].iter().for_each(|&(_, mention)| vertices[mention] = vertex);
    }
    for (line, ends) in vertices.chunks_exact(2).take(lines.boundary.len() + lines.cuts.len()).enumerate() {
        if ends[0] != ends[1] {
            for edge in delaunay.try_add_constraint(ends[0], ends[1]) {
                *delaunay.undirected_edge_data_mut(edge.as_undirected()).data_mut() |=
                    line < lines.boundary.len();
            }
        }
    }
    inside_only(&delaunay, lattice)
}

/// For each face, whether it is reached from outside by crossing the boundary an odd number of times.
fn faces_inside(delaunay: &Delaunay) -> Vec<Option<bool>> {
    let mut inside = vec![None; delaunay.num_all_faces()];
    let mut crossings: Vec<_> = delaunay.convex_hull().map(|edge| (edge, false)).collect();
    while let Some((edge, from_inside)) = crossings.pop() {
        let entry = edge.rev();
        let face = &mut inside[entry.face().index()];
        if face.is_none() && !entry.is_outer_edge() {
            let is_inside = from_inside != *edge.as_undirected().data().data();
            *face = Some(is_inside);
            crossings.extend([(entry.next(), is_inside), (entry.prev(), is_inside)]);
        }
    }
    inside
}

fn inside_only(delaunay: &Delaunay, lattice: Lattice) -> Mesh {
    let mut fresh_numbers = 0..;
    let face_numbers: Vec<Option<u32>> = (faces_inside(delaunay).into_iter())
        .map(|inside| if inside == Some(true) { fresh_numbers.next() } else { None })
        .collect();
    let mut point_numbers = vec![None; delaunay.num_vertices()];
    let mut mesh = Mesh::default();
    for face in delaunay.inner_faces().filter(|face| face_numbers[face.index()].is_some()) {
        let edges = face.adjacent_edges();
        mesh.triangles.push(edges.map(|edge| {
            *point_numbers[edge.from().index()].get_or_insert_with(|| {
                let Point2 { x, y } = edge.from().position();
                mesh.points.push(Point::new(x, y) * lattice.step);
                mesh.points.len() as u32 - 1
            })
        }));
        mesh.neighbours.push(edges.map(|edge| face_numbers[edge.rev().face().index()]));
    }
    mesh
}
