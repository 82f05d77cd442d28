//! Triangulating a region along given cuts.

mod fit;
mod insertion_order;
mod lines;
mod triangulate;

use crate::region::Lattice;
use crate::{Point, Region, Segment};

/// Triangles that tile a region, and which of them share an edge.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// The corners of the triangles.
    pub points: Vec<Point>,
    /// For each triangle, the numbers of its three points, anticlockwise.
    pub triangles: Vec<[u32; 3]>,
    /// For each triangle, the one across its edge from corner `k` to corner `k + 1`: none at the boundary.
    /// Triangles that meet only at a point are not neighbours.
    pub neighbours: Vec<[Option<u32>; 3]>,
}

impl Mesh {
    /// The constrained Delaunay triangulation of `region`, in which no triangle straddles a cut and each of
    /// `points` that is inside is a corner. Cuts may cross, overlap or leave the region.
    /// A cut that ends on an edge or on another cut, but for rounding, is joined to it.
    ///
    /// Edges of the region and cuts are divided until each piece is no longer than `longest_edge(piece)`,
    /// or than a millionth of the region's size. A limit that is infinite or not positive leaves a piece whole.
    /// Cuts and points that are not finite are ignored.
    pub fn new(
        region: &Region,
        cuts: &[Segment],
        points: &[Point],
        longest_edge: impl Fn(Segment) -> f64,
    ) -> Mesh {
        if region.is_empty() {
            return Mesh::default();
        }
        let lattice = Lattice::covering(region.rect());
        let lines = lines::Lines::new(region, cuts, lattice, &longest_edge);
        let points = points.iter().filter(|&&point| region.rect().contains(point));
        triangulate::triangulate(&lines, points.map(|&point| lattice.snap(point)), lattice)
    }

    /// The corners of a triangle, anticlockwise.
    #[inline]
    pub fn corners(&self, triangle: usize) -> [Point; 3] {
        self.triangles[triangle].map(|point| self.points[point as usize])
    }
}
