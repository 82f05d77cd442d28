//! The looks of features that cover ground.

use skulker::geometry::Point;

use super::palette::*;
use crate::{Color, Feature, Fill, Pattern, Shape, Stroke};

/// The paint of one kind of area.
#[derive(Clone, Copy)]
pub struct AreaStyle {
    pub feature: Feature,
    fill: Fill,
    /// Never left out, so that an area thinner than a pixel still shows.
    outline: Stroke,
}

impl AreaStyle {
    const fn plain(feature: Feature, color: Color, outline: Stroke) -> Self {
        Self { feature, fill: Fill::plain(color), outline }
    }

    const fn patterned(self, pattern: Pattern, color: Color) -> Self {
        Self { fill: Fill { pattern: Some((pattern, color)), ..self.fill }, ..self }
    }

    pub fn shape(self, rings: Vec<Vec<Point>>) -> Shape {
        Shape::Area { rings, fill: self.fill, outline: Some(self.outline) }
    }
}

/// How far the rim, which stands for the wall outside the bounds, reaches beyond them.
pub const RIM_WIDTH: f64 = 5.0;

impl AreaStyle {
    pub const RIM: Self = Self::plain(Feature::Floor, WALL, Stroke::new(WALL, 2.0 * RIM_WIDTH));
    pub const FLOOR: Self = Self::plain(Feature::Floor, FLOOR, Stroke::new(WALL, 1.0));
    pub const WALL: Self = Self::plain(Feature::Wall, WALL, Stroke::new(WALL, 1.0));
    pub const FENCE: Self = Self::plain(Feature::Fence, FENCE_TINT.faded(0.4), Stroke::new(FENCE, 1.3))
        .patterned(Pattern::Mesh, FENCE.faded(0.6));
    pub const SCREEN: Self = Self::plain(Feature::Screen, SCREEN_TINT.faded(0.7), Stroke::new(GREEN, 1.3))
        .patterned(Pattern::Stripes, GREEN);
    pub const COVER: Self = Self::plain(Feature::Cover, COVER_TINT, Stroke::new(GREEN.faded(0.6), 1.0))
        .patterned(Pattern::Dots, GREEN.faded(0.55));
    pub const STASH: Self = Self::plain(Feature::Stash, BODY.faded(0.16), Stroke::new(BODY_INK, 1.2))
        .patterned(Pattern::Checks, BODY.faded(0.36));
    pub const SHADOW: Self = Self::plain(Feature::Shadow, WALL.faded(0.2), Stroke::new(WALL.faded(0.3), 0.8));
    pub const VIEW: Self =
        Self::plain(Feature::View, LIGHT.faded(0.36), Stroke::new(LIGHT_EDGE.faded(0.8), 1.0));
    pub const DOOMED_VIEW: Self = Self::plain(
        Feature::DoomedView,
        LIGHT.faded(0.2),
        Stroke::new(GUARD.faded(0.75), 1.1).dashed(7.0, 4.0),
    );
    pub const SWEEP: Self = Self::plain(
        Feature::Sweep,
        LIGHT.faded(0.1),
        Stroke::new(LIGHT_EDGE.faded(0.8), 1.1).dashed(0.1, 3.5),
    );
}
