//! Paints the marks of `skulker-draw` with egui.

mod areas;
mod batch;
mod lines;

use std::sync::Arc;

use egui::{Align2, Color32, FontData, FontFamily, FontId, Painter, Pos2, Rect, Sense, Ui};
use skulker::geometry::Point;
use skulker_draw::{Color, Feature, Mark, Picture, Shape, Text, Weight};

use self::areas::Filler;
use self::batch::Batch;

pub const GOOD: Color32 = Color32::from_rgb(0x00, 0x73, 0x53);
pub const BAD: Color32 = Color32::from_rgb(0xc0, 0x1c, 0x28);
pub const DOUBT: Color32 = Color32::from_rgb(0x94, 0x5a, 0x00);
pub const CHOSEN: Color32 = Color32::from_rgb(0x8a, 0x3f, 0xfc);

/// Marks of one feature made ready to paint, which may be kept from one frame to the next.
pub struct Piece {
    pub feature: Feature,
    paint: Paint,
}

enum Paint {
    Mesh(Arc<egui::Mesh>),
    /// Laid out each frame, since egui may rebuild its glyphs.
    Text(Text),
}

impl Piece {
    pub fn paint(&self, painter: &Painter) {
        match &self.paint {
            Paint::Mesh(mesh) => _ = painter.add(mesh.clone()),
            Paint::Text(text) => {
                let font = FontId::new(text.size as f32, family(text.weight));
                let galley = painter.layout_no_wrap(text.words.clone(), font, color(text.color));
                let rect = Align2::CENTER_CENTER.anchor_size(position(text.centre), galley.size());
                if let Some(halo) = text.halo {
                    painter.rect_filled(
                        rect.expand2([2.0, 0.0].into()),
                        3.0,
                        color(halo).gamma_multiply(0.75),
                    );
                }
                painter.galley(rect.min, galley, color(text.color));
            }
        }
    }
}

pub struct Brush {
    context: egui::Context,
    filler: Filler,
}

impl Brush {
    /// Also gives egui the fonts that pictures are laid out with.
    pub fn new(context: &egui::Context) -> Self {
        let mut fonts = egui::FontDefinitions::default();
        let fallbacks = fonts.families[&FontFamily::Proportional].clone();
        for weight in [Weight::Regular, Weight::Bold] {
            let name = format!("{weight:?}");
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(weight.font())));
            fonts.families.insert(family(weight), [name].into_iter().chain(fallbacks.clone()).collect());
        }
        context.set_fonts(fonts);
        Self { context: context.clone(), filler: Filler::new(context) }
    }

    /// Leaves out what is far from `view`.
    pub fn prepare(&mut self, marks: impl IntoIterator<Item = Mark>, view: Rect) -> Vec<Piece> {
        let view = skulker::geometry::Rect { min: point(view.min), max: point(view.max) }.grown(20.0);
        let mut batch = Batch::new(self.context.pixels_per_point());
        for Mark { feature, shape } in marks {
            batch.turn_to(feature);
            match shape {
                Shape::Text(text) => batch.add_apart(Paint::Text(text)),
                _ if !shape.rect().overlaps(view) => {}
                Shape::Area { rings, fill, outline } => {
                    self.filler.fill(&rings, fill, &mut batch);
                    for (ring, stroke) in rings.iter().filter_map(|ring| Some((ring, outline?))) {
                        lines::stroke(ring, true, stroke, view, &mut batch);
                    }
                }
                Shape::Line { points, stroke } => lines::stroke(&points, false, stroke, view, &mut batch),
                Shape::Disc { centre, radius, color: fill, outline } => {
                    // egui strokes outside a circle, and a picture strokes along it.
                    let (centre, inset) = (position(centre), outline.map_or(0.0, |it| it.width / 2.0));
                    batch.add(egui::Shape::circle_filled(centre, radius as f32, color(fill)));
                    let rim =
                        |it| egui::Shape::circle_stroke(centre, (radius - inset) as f32, lines::pen(it));
                    outline.into_iter().for_each(|outline| batch.add(rim(outline)));
                }
            }
        }
        batch.finish()
    }

    /// Shows the chosen features of a picture, shrunk if need be to the width that is free.
    pub fn show(&mut self, ui: &mut Ui, picture: &Picture, is_shown: impl Fn(&Mark) -> bool) {
        let marks: Vec<&Mark> = picture.marks.iter().filter(|mark| is_shown(mark)).collect();
        let page = skulker::geometry::Rect::around(marks.iter().flat_map(|mark| mark.shape.rect().corners()));
        let scale = (f64::from(ui.available_width()) / page.size().x).min(1.0);
        let (response, painter) =
            ui.allocate_painter(position(page.size() * scale).to_vec2(), Sense::hover());
        let place = |pixel| point(response.rect.min) + (pixel - page.min) * scale;
        let marks = marks.into_iter().map(|mark| {
            let mut mark = moved(mark, place);
            if let Shape::Text(text) = &mut mark.shape {
                text.size *= scale;
            }
            mark
        });
        self.prepare(marks, response.rect).iter().for_each(|piece| piece.paint(&painter));
    }
}

/// A copy with its points elsewhere. Widths and sizes stay.
pub fn moved(mark: &Mark, place: impl Fn(Point) -> Point) -> Mark {
    let mut mark = mark.clone();
    let shift = |point: &mut Point| *point = place(*point);
    match &mut mark.shape {
        Shape::Area { rings, .. } => rings.iter_mut().flatten().for_each(shift),
        Shape::Line { points, .. } => points.iter_mut().for_each(shift),
        Shape::Disc { centre, .. } | Shape::Text(Text { centre, .. }) => shift(centre),
    }
    mark
}

pub fn position(pixel: Point) -> Pos2 {
    Pos2::new(pixel.x as f32, pixel.y as f32)
}

pub fn point(position: Pos2) -> Point {
    Point::new(position.x.into(), position.y.into())
}

fn color(color: Color) -> Color32 {
    let [_, red, green, blue] = color.rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue).gamma_multiply(color.opacity as f32)
}

fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Bold => FontFamily::Name("bold".into()),
    }
}
