//! Fills areas of any shape, which egui cannot do by itself.

use egui::epaint::{Vertex, WHITE_UV};
use egui::{Color32, ColorImage, Mesh, TextureHandle, TextureOptions, pos2};
use lyon_tessellation::geometry_builder::{BuffersBuilder, Positions, VertexBuffers};
use lyon_tessellation::{FillOptions, FillTessellator, math};
use skulker::geometry::Point;
use skulker_draw::{Fill, Pattern};

use super::batch::Batch;
use super::{Paint, color};

/// Each pattern, with the side of its tile in pixels.
const TILES: [(Pattern, f32); 4] =
    [(Pattern::Stripes, 6.0), (Pattern::Mesh, 6.0), (Pattern::Dots, 8.0), (Pattern::Checks, 10.0)];
const TEXELS: usize = 24;

pub struct Filler {
    tessellator: FillTessellator,
    textures: [TextureHandle; 4],
}

impl Filler {
    pub fn new(context: &egui::Context) -> Self {
        let load =
            |(pattern, _)| context.load_texture("pattern", tile(pattern), TextureOptions::LINEAR_REPEAT);
        Self { tessellator: FillTessellator::new(), textures: TILES.map(load) }
    }

    pub fn fill(&mut self, rings: &[Vec<Point>], fill: Fill, batch: &mut Batch) {
        let mut triangles = VertexBuffers::<math::Point, u32>::new();
        let (mut output, options) = (BuffersBuilder::new(&mut triangles, Positions), FillOptions::even_odd());
        let mut path = self.tessellator.builder(&options, &mut output);
        let corner = |point: &Point| math::point(point.x as f32, point.y as f32);
        for (first, rest) in rings.iter().filter_map(|ring| ring.split_first()) {
            path.begin(corner(first));
            rest.iter().for_each(|point| _ = path.line_to(corner(point)));
            path.end(true);
        }
        if path.build().is_err() {
            return;
        }
        let mesh = |color, texture: Option<(&TextureHandle, f32)>| {
            let vertex = |at: &math::Point| {
                let pos = pos2(at.x, at.y);
                Vertex { pos, uv: texture.map_or(WHITE_UV, |(_, side)| pos / side), color }
            };
            Mesh {
                indices: triangles.indices.clone(),
                vertices: triangles.vertices.iter().map(vertex).collect(),
                texture_id: texture.map(|(texture, _)| texture.id()).unwrap_or_default(),
            }
        };
        batch.mesh.append(mesh(color(fill.color), None));
        for ((pattern, side), texture) in TILES.into_iter().zip(&self.textures) {
            if let Some((_, ink)) = fill.pattern.filter(|(used, _)| *used == pattern) {
                batch.add_apart(Paint::Mesh(mesh(color(ink), Some((texture, side))).into()));
            }
        }
    }
}

fn tile(pattern: Pattern) -> ColorImage {
    let from_whole = |value: f32| (value - value.round()).abs();
    let texel = |index: usize| {
        let [x, y] = [index % TEXELS, index / TEXELS].map(|step| (step as f32 + 0.5) / TEXELS as f32);
        let is_inked = match pattern {
            Pattern::Stripes => from_whole(x + y) < 0.19,
            Pattern::Mesh => from_whole(x + y).min(from_whole(x - y)) < 0.1,
            Pattern::Dots => [0.25, 0.75].iter().any(|centre| (x - centre).hypot(y - centre) < 0.14),
            Pattern::Checks => (x < 0.5) == (y < 0.5),
        };
        if is_inked { Color32::WHITE } else { Color32::TRANSPARENT }
    };
    ColorImage::new([TEXELS; 2], (0..TEXELS * TEXELS).map(texel).collect())
}
