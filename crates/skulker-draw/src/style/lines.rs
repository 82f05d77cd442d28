//! The looks of features that run along a path.

use skulker::geometry::Point;

use super::palette::*;
use super::symbols::arrowhead;
use crate::{Feature, Shape, Stroke};

/// A very long path spreads its arrows out rather than have more than this many.
const MOST_ARROWS: f64 = 200.0;

/// A longer line is cut into pieces: painting one takes time for each place where it crosses itself.
const MOST_SEGMENTS: usize = 64;

/// The paint of one kind of path.
#[derive(Clone, Copy)]
pub struct LineStyle {
    pub feature: Feature,
    stroke: Stroke,
    /// A wider line underneath, which lifts this one off the map.
    casing: Option<Stroke>,
    arrow_length: f64,
    arrow_spacing: f64,
}

impl LineStyle {
    pub const PLAN: Self = Self {
        feature: Feature::Plan,
        stroke: Stroke::new(PLAYER, 2.8),
        casing: Some(Stroke::new(PAPER.faded(0.85), 5.4)),
        arrow_length: 12.0,
        arrow_spacing: 105.0,
    };
    pub const PLAN_AHEAD: Self = Self {
        feature: Feature::PlanAhead,
        stroke: Stroke::new(PLAYER, 2.2).dashed(0.1, 5.0),
        casing: None,
        arrow_length: 9.0,
        ..Self::PLAN
    };
    pub const CARRY: Self =
        Self { feature: Feature::Carry, stroke: Stroke::new(BODY, 11.0), casing: None, ..Self::PLAN };
    pub const PATROL: Self = Self {
        feature: Feature::Patrol,
        stroke: Stroke::new(GUARD, 1.5).dashed(4.0, 4.5),
        casing: None,
        arrow_length: 9.0,
        arrow_spacing: 150.0,
    };
    pub const TRACK: Self = Self {
        feature: Feature::Track,
        stroke: Stroke::new(PLAYER.faded(0.4), 1.0),
        casing: None,
        ..Self::PLAN
    };
    pub const OBSERVER: Self = Self {
        feature: Feature::Observer,
        stroke: Stroke::new(GUARD_INK, 2.0),
        arrow_length: 11.0,
        ..Self::PLAN
    };

    pub const GUARD_IN_TIME: Self =
        Self { feature: Feature::GuardInTime, stroke: Stroke::new(GUARD, 1.8), ..Self::PATROL };
    pub const PLAN_SHADOW: Self = Self { feature: Feature::PlanShadow, ..Self::PLAN_AHEAD };

    /// One of `count` routes. The more there are, the paler each is.
    pub fn route(count: usize) -> Self {
        let opacity = (2.0 / (count as f64).sqrt()).min(0.8);
        Self { feature: Feature::Route, stroke: Stroke::new(PLAYER.faded(opacity), 1.3), ..Self::PATROL }
    }

    pub fn line(self, points: &[Point]) -> impl Iterator<Item = Shape> {
        let pieces = (0..points.len().saturating_sub(1))
            .step_by(MOST_SEGMENTS)
            .map(|first| &points[first..points.len().min(first + MOST_SEGMENTS + 1)]);
        let strokes = self.casing.into_iter().chain([self.stroke]);
        strokes.flat_map(move |stroke| pieces.clone().map(move |piece| Shape::line(piece, stroke)))
    }

    /// Arrows spread evenly along the path, each kept clear of its corners where there is room.
    pub fn arrows(self, points: &[Point]) -> Vec<Shape> {
        let length: f64 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        if length < 2.0 * self.arrow_length {
            return Vec::new();
        }
        let spacing = length / (length / self.arrow_spacing).round().clamp(1.0, MOST_ARROWS);
        let mut arrows = Vec::new();
        let mut ahead = spacing / 2.0;
        for pair in points.windows(2) {
            let (heading, piece) = (pair[1] - pair[0]).normalize_and_length();
            let inset = self.arrow_length.min(piece / 2.0);
            while ahead < piece {
                let at = pair[0] + heading * ahead.clamp(inset, piece - inset);
                arrows.push(arrowhead(at, heading, self.arrow_length, self.stroke.color));
                ahead += spacing;
            }
            ahead -= piece;
        }
        arrows
    }
}
