//! Which part of the level is in view, and where on it the pointer lands.

use egui::{Pos2, Rect, Response, Ui};
use skulker::geometry::Point;
use skulker::level::LevelFile;
use skulker_draw::Frame;

use crate::document::{rectangle, tidy};
use crate::paint::point;

/// The least and most pixels across the level's longer side.
const SPAN: (f64, f64) = (100.0, 200_000.0);
const MARGIN: f64 = 36.0;

#[derive(Default)]
pub struct Camera {
    /// The point in the middle and the pixels to a unit. `None` fits the level to the view.
    pose: Option<(Point, f64)>,
}

impl Camera {
    pub fn fit(&mut self) {
        self.pose = None;
    }

    /// Stops fitting, so that the ground does not slide under a drag of the bounds.
    pub fn hold(&mut self, file: &LevelFile, view: Rect) {
        self.pose = Some(self.pose(file, view));
    }

    pub fn frame(&self, file: &LevelFile, view: Rect) -> Frame {
        let (centre, scale) = self.pose(file, view);
        Frame::window(centre, point(view.center()), scale, file.y_down)
    }

    /// The wheel zooms about the pointer, and the middle or right button pans.
    pub fn steer(&mut self, ui: &Ui, response: &Response, file: &LevelFile) {
        let (view, frame) = (response.rect, self.frame(file, response.rect));
        let under = |position: Pos2| frame.to_level(point(position));
        if response.dragged() && !response.dragged_by(egui::PointerButton::Primary) {
            self.pose = Some((under(view.center() - response.drag_delta()), frame.scale()));
        }
        let zoom =
            f64::from(ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 250.0).exp()));
        if let Some(pivot) = response.hover_pos().filter(|_| zoom != 1.0).map(under) {
            let side = extent(file).longer_side();
            let scale = (frame.scale() * zoom).clamp(SPAN.0 / side, SPAN.1 / side);
            self.pose = Some((pivot + (under(view.center()) - pivot) * frame.scale() / scale, scale));
        }
    }

    fn pose(&self, file: &LevelFile, view: Rect) -> (Point, f64) {
        self.pose.unwrap_or_else(|| {
            let (extent, room) = (extent(file), point(view.size().to_pos2()) - 2.0 * MARGIN);
            (extent.min.midpoint(extent.max), (room.max(Point::splat(SPAN.0)) / extent.size()).min_element())
        })
    }
}

/// Has a size even if the bounds are not valid.
fn extent(file: &LevelFile) -> skulker::geometry::Rect {
    let extent = skulker::geometry::Rect::around(file.bounds.iter().copied());
    if extent.longer_side().is_normal() && extent.longer_side() > 0.0 {
        extent
    } else {
        skulker::geometry::Rect { min: Point::ZERO, max: Point::ONE }
    }
}

/// What dragged values are rounded to.
#[derive(Clone, Copy)]
pub struct Snap {
    length: f64,
    degrees: f64,
}

impl Snap {
    /// Without a grid, lengths keep only the decimals that a pixel can tell.
    pub fn new(grid: Option<f64>, frame: Frame) -> Self {
        let pixel = 10_f64.powf(-frame.scale().log10().ceil());
        grid.map_or(Self { length: pixel, degrees: 0.1 }, |length| Self { length, degrees: 5.0 })
    }

    pub fn length(self, length: f64) -> f64 {
        tidy((length / self.length).round() * self.length)
    }

    pub fn point(self, point: Point) -> Point {
        point.map(|value| self.length(value))
    }

    /// At least one step wide, so that a straight drag makes a thin wall.
    pub fn rectangle(self, from: Point, to: Point) -> Vec<Point> {
        let (from, to) = (self.point(from), self.point(to));
        rectangle(from, Point::select(from.cmpeq(to), self.point(from + self.length), to))
    }

    pub fn degrees(self, radians: f64) -> f64 {
        tidy((radians.to_degrees() / self.degrees).round() * self.degrees)
    }
}
