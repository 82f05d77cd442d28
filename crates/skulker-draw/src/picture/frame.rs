//! The one place where level coordinates become pixels.

use skulker::geometry::{Point, Rect, direction};

/// Pixels from the level's centre. A plan may stray anywhere, but painters work in `f32`.
const FARTHEST: f64 = 10_000.0;

/// The same from the middle of a window, which may be zoomed far in.
const FARTHEST_IN_WINDOW: f64 = 1e6;

/// Converts between a level's coordinates and a picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    level_centre: Point,
    picture_centre: Point,
    scale: f64,
    /// A picture's +y is down. A level's is up, unless it says otherwise.
    axes: Point,
    farthest: f64,
}

impl Frame {
    /// Puts the middle of `extent` at `picture_centre`.
    pub(crate) fn new(extent: Rect, picture_centre: Point, scale: f64, y_down: bool) -> Self {
        let axes = Point::new(1.0, if y_down { 1.0 } else { -1.0 });
        Self {
            level_centre: extent.min.midpoint(extent.max),
            picture_centre,
            scale,
            axes,
            farthest: FARTHEST,
        }
    }

    /// For a window that pans and zooms: puts the level's point `at` on `pixel`.
    pub fn window(at: Point, pixel: Point, scale: f64, y_down: bool) -> Self {
        Self { farthest: FARTHEST_IN_WINDOW, ..Self::new(Rect::around([at]), pixel, scale, y_down) }
    }

    /// Pixels to one unit of the level.
    pub fn scale(self) -> f64 {
        self.scale
    }

    /// Where a point of the level is drawn. Points far off the picture are pulled nearer.
    pub fn to_picture(self, point: Point) -> Point {
        let offset = (point - self.level_centre) * self.axes * self.scale;
        self.picture_centre + offset.clamp(Point::splat(-self.farthest), Point::splat(self.farthest))
    }

    /// The point of the level under a pixel.
    pub fn to_level(self, pixel: Point) -> Point {
        self.level_centre + (pixel - self.picture_centre) * self.axes / self.scale
    }

    /// The unit vector on the picture for a facing in the level, in radians.
    pub fn heading(self, facing: f64) -> Point {
        direction(facing) * self.axes
    }

    pub(crate) fn path_to_picture(self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&point| self.to_picture(point)).collect()
    }
}
