//! Gathers shapes into a few large meshes, which cost next to nothing to paint again.

use egui::epaint::{TessellationOptions, Tessellator};
use egui::{Mesh, Shape};
use skulker_draw::Feature;

use super::{Paint, Piece};

pub struct Batch {
    /// The plain triangles since the last piece.
    pub mesh: Mesh,
    feature: Feature,
    pieces: Vec<Piece>,
    tessellator: Tessellator,
}

impl Batch {
    pub fn new(pixels_per_point: f32) -> Self {
        // Discs from the font's texture would go stale when egui rebuilds it. Multisampling smooths
        // the edges, for a third of the triangles that feathering takes.
        let options = TessellationOptions {
            prerasterized_discs: false,
            feathering: false,
            ..TessellationOptions::default()
        };
        let tessellator = Tessellator::new(pixels_per_point, options, [1, 1], Vec::new());
        Self { mesh: Mesh::default(), feature: Feature::Paper, pieces: Vec::new(), tessellator }
    }

    /// What comes next stands for `feature`.
    pub fn turn_to(&mut self, feature: Feature) {
        if feature != self.feature {
            self.flush();
            self.feature = feature;
        }
    }

    /// For a shape with no texture.
    pub fn add(&mut self, shape: Shape) {
        self.tessellator.tessellate_shape(shape, &mut self.mesh);
    }

    pub fn add_apart(&mut self, paint: Paint) {
        self.flush();
        self.pieces.push(Piece { feature: self.feature, paint });
    }

    pub fn finish(mut self) -> Vec<Piece> {
        self.flush();
        self.pieces
    }

    fn flush(&mut self) {
        if !self.mesh.is_empty() {
            let paint = Paint::Mesh(std::mem::take(&mut self.mesh).into());
            self.pieces.push(Piece { feature: self.feature, paint });
        }
    }
}
