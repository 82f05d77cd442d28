//! What can be seen from a point, by triangular expansion.

mod all_round;
mod cone;
mod eye;
mod walk;

use std::f64::consts::PI;

use crate::index::{BoxTree, Hints};
use crate::{Arcs, Cone, Mesh, Point, Rect, Region, signed_area};
use all_round::Beams;
use walk::{Beam, Doors};

/// A region prepared for finding all that is in line of sight from any point in it.
#[derive(Clone, Debug)]
pub struct Visibility {
    region: Region,
    tolerance: f64,
    doors: Doors,
    hints: Hints,
    triangles: BoxTree,
    /// No side test among points in the region's rectangle is rounded by more than this.
    rounding: f64,
}

/// A visibility polygon and the working memory to find it. Reusing one avoids all allocation once it has grown.
#[derive(Clone, Debug, Default)]
pub struct View {
    ring: Vec<Point>,
    waiting: Vec<Beam>,
    beams: Beams,
}

impl View {
    /// Makes room for a polygon of so many corners, so that finding one does not allocate.
    pub fn reserve(&mut self, corners: usize) {
        self.ring.reserve((2 * corners).saturating_sub(self.ring.len()));
        self.waiting.reserve(corners);
        self.beams.reserve(corners);
    }

    /// The polygon, anticlockwise and star-shaped round the eye. Empty if nothing is seen.
    pub fn ring(&self) -> &[Point] {
        &self.ring
    }

    /// The polygon's area.
    pub fn area(&self) -> f64 {
        signed_area(&self.ring)
    }

    fn close_ring(&mut self) {
        if self.ring.first() == self.ring.last() {
            self.ring.pop();
        }
        if self.ring.len() < 3 {
            self.ring.clear();
        }
    }
}

impl Visibility {
    /// Prepares the region. An eye within `tolerance` of a vertex is taken to be on it, and so is an eye
    /// outside but within `tolerance` of an edge.
    pub fn new(region: &Region, tolerance: f64) -> Visibility {
        let mesh = Mesh::new(region, &[], &[], |_| f64::INFINITY);
        let rects = (0..mesh.triangles.len()).map(|triangle| Rect::around(mesh.corners(triangle)));
        Visibility {
            region: region.clone().indexed(),
            tolerance,
            doors: Doors::new(&mesh),
            hints: Hints::new(&mesh, region.rect()),
            triangles: BoxTree::new(rects),
            rounding: 4.0 * f64::EPSILON * region.rect().size().element_product(),
        }
    }

    /// The region that it looks through.
    pub fn region(&self) -> &Region {
        &self.region
    }

    /// All that is in line of sight from `eye`, as an anticlockwise ring. Empty if the eye is outside.
    pub fn polygon(&self, eye: Point) -> Vec<Point> {
        let mut view = View::default();
        self.polygon_into(eye, &mut view);
        view.ring
    }

    /// As [`polygon`](Self::polygon), into memory that the caller keeps.
    pub fn polygon_into(&self, eye: Point, view: &mut View) {
        view.ring.clear();
        if let Some(eye) = self.place_eye(eye) {
            view.beams.look(&self.doors, eye, self.rounding, &mut view.ring);
            view.close_ring();
        }
    }

    /// The part of a cone that is in line of sight from its eye, with its near disc, as one anticlockwise ring.
    /// `facing` is in radians. Empty if the eye is outside.
    pub fn cone(&self, eye: Point, facing: f64, cone: Cone, arcs: Arcs) -> Vec<Point> {
        let mut view = View::default();
        self.cone_into(eye, facing, cone, arcs, &mut view);
        view.ring
    }

    /// As [`cone`](Self::cone), into memory that the caller keeps.
    pub fn cone_into(&self, eye: Point, facing: f64, cone: Cone, arcs: Arcs, view: &mut View) {
        let horizon = self.region.rect().size().length();
        if cone.half_angle >= PI && cone.range >= horizon && facing.is_finite() {
            return self.polygon_into(eye, view);
        }
        view.ring.clear();
        if let Some(eye) = self.place_eye(eye).filter(|_| facing.is_finite()) {
            cone::Sweep { doors: &self.doors, eye, facing, arcs, horizon, view }.look_through(cone);
            view.close_ring();
        }
    }
}
