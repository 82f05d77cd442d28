//! The map in the middle of the window.

mod camera;
mod chase;
mod editor;
mod grid;
mod handles;
mod layers;
mod overlay;
mod tools;

use std::sync::Arc;

use egui::{Painter, Pos2, Rect, Sense, Ui};
use skulker::geometry::Point;
use skulker::level::LevelFile;
use skulker_draw::{Feature, Frame, Mark, Picture, Scenery};

use self::camera::{Camera, Snap};
pub use self::chase::{Chase, ChaseOptions};
use self::editor::{Editor, Surface};
pub use self::layers::{Heat, Layers};
use self::overlay::Overlay;
pub use self::tools::Tool;
use crate::document::Document;
use crate::paint::{Brush, Piece, moved, point, position};
use crate::work::Analysis;

/// The opacity of a plan that is out of date.
const OLD_PLAN: f32 = 0.25;

pub struct Map {
    pub camera: Camera,
    pub editor: Editor,
    pub layers: Layers,
    pub snaps: bool,
    pub grid: f64,
    /// While there is one, the map is for playing and not for editing.
    pub chase: Option<Chase>,
    /// The point of the level under the pointer.
    pub pointer: Option<Point>,
    view: Rect,
    backdrop: Option<Backdrop>,
}

/// The pieces that do not change with time, and all that they were made from.
struct Backdrop {
    scenery: Arc<Scenery>,
    layers: [Option<Arc<Picture>>; 2],
    placed: (Frame, Rect, f64),
    pieces: Vec<Piece>,
}

impl Map {
    pub fn new(grid: f64) -> Self {
        Self {
            camera: Camera::default(),
            editor: Editor::default(),
            layers: Layers::default(),
            snaps: true,
            grid,
            chase: None,
            pointer: None,
            view: Rect::ZERO,
            backdrop: None,
        }
    }

    pub fn screen_position(&self, file: &LevelFile, at: Point) -> Pos2 {
        position(self.camera.frame(file, self.view).to_picture(at))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        brush: &mut Brush,
        document: &mut Document,
        analysis: &mut Analysis,
        time: Option<f64>,
    ) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        self.view = response.rect;
        self.camera.steer(ui, &response, &document.file);
        if response.drag_started() {
            self.camera.hold(&document.file, self.view);
        }
        let frame = self.camera.frame(&document.file, self.view);
        let snap =
            Snap::new((self.snaps && !ui.input(|input| input.modifiers.alt)).then_some(self.grid), frame);
        self.pointer = response.hover_pos().map(|at| snap.point(frame.to_level(point(at))));

        self.chase.take_if(|chase| {
            chase.scenery.level().file != document.file || chase.advance(ui, &response, frame).is_err()
        });
        if let Some(chase) = &self.chase {
            let marks = chase.scenery.hiding(frame, chase.watcher, &chase.agents);
            return self.paint(&painter, brush, analysis, frame, marks);
        }

        let guards = analysis.scenery.iter().flat_map(|scenery| &scenery.level().guards);
        let guards: Vec<Point> = guards.map(|guard| guard.motion.pose_at(time.unwrap_or(0.0)).at).collect();
        self.editor.respond(ui, &response, &Surface { frame, snap, guards: &guards }, document);
        analysis.follow(ui.ctx(), &document.file);
        if response.hovered() && self.editor.tool() != Tool::Select {
            ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
        }

        let moving = analysis.scenery.as_ref().map(|scenery| scenery.moving(frame, analysis.plan(), time));
        self.paint(&painter, brush, analysis, frame, moving.unwrap_or_default());
        let overlay = Overlay { painter: &painter, frame };
        if analysis.fault().is_some() {
            overlay.wireframe(document);
        }
        overlay.expectations(document, analysis);
        overlay.obstacles(document, analysis, &guards);
        overlay.selection(document, &self.editor.sketch);
    }

    fn paint(
        &mut self,
        painter: &Painter,
        brush: &mut Brush,
        analysis: &Analysis,
        frame: Frame,
        moving: Vec<Mark>,
    ) {
        let Some(scenery) = &analysis.scenery else { return };
        let layers = [self.layers.heat_picture(analysis), self.layers.routes_picture(analysis)];
        let placed = (frame, self.view, self.grid);
        self.backdrop.take_if(|old| {
            let old_layers = old.layers.each_ref().map(|layer| layer.as_ref().map(Arc::as_ptr));
            !Arc::ptr_eq(&old.scenery, scenery)
                || old.placed != placed
                || old_layers != layers.map(|it| it.map(Arc::as_ptr))
        });
        let backdrop = self.backdrop.get_or_insert_with(|| {
            let mut marks = scenery.still(frame);
            marks.extend(grid::marks(self.grid, scenery.level().extent, frame, self.view));
            marks.extend(layers.into_iter().flatten().flat_map(|picture| layer_marks(picture, frame)));
            let (scenery, layers) = (scenery.clone(), layers.map(Option::<&_>::cloned));
            Backdrop { scenery, layers, placed, pieces: brush.prepare(marks, placed.1) }
        });
        let moving = brush.prepare(moving, self.view);
        let mut pieces: Vec<&Piece> = backdrop.pieces.iter().chain(&moving).collect();
        pieces.sort_by_key(|piece| piece.feature);

        let is_old = analysis.solution.fresh().is_none() && self.chase.is_none();
        let mut faint = painter.clone();
        faint.set_opacity(OLD_PLAN);
        for piece in pieces {
            use Feature::*;
            match piece.feature {
                // Their tint would falsify the colours of a heat map, or pass for the observer's view.
                Sweep if layers[0].is_some() || self.chase.is_some() => {}
                View | DoomedView if layers[0].is_some() => piece.paint(&faint),
                Plan | PlanAhead | Carry | Wait | Takedown | Drop | Fallen | Player if is_old => {
                    piece.paint(&faint)
                }
                _ => piece.paint(painter),
            }
        }
    }
}

/// What a picture adds to its level, moved into `frame`.
fn layer_marks(picture: &Picture, frame: Frame) -> impl Iterator<Item = Mark> {
    let added = picture
        .marks
        .iter()
        .filter(|it| matches!(it.feature, Feature::Heat | Feature::Route | Feature::Strike));
    added.map(move |mark| moved(mark, |pixel| frame.to_picture(picture.frame.to_level(pixel))))
}
