//! A guard's cone in its own frame: the eye at the origin, facing +x.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::geometry::{Cone, ConeEnd, Point, Segment, direction};
use crate::span::Span;

/// The most convex pieces that a cone is made of.
pub(crate) const PIECES: usize = 4;

#[derive(Clone)]
pub(crate) struct ConeShape {
    pub cone: Cone,
    /// The furthest that it sees in any direction.
    pub radius: f64,
    /// How far ahead a triangle's straight end lies; infinite for a sector.
    pub depth: f64,
    left_arm: Point,
}

impl ConeShape {
    pub fn new(cone: Cone) -> ConeShape {
        let left_arm = direction(cone.half_angle);
        let depth = match cone.end {
            ConeEnd::Sector => f64::INFINITY,
            ConeEnd::Triangle => cone.range * left_arm.x,
        };
        ConeShape { cone, radius: cone.range.max(cone.near), depth, left_arm }
    }

    pub fn is_all_round(&self) -> bool {
        self.cone.half_angle >= PI
    }

    /// The shares of `path` inside each convex piece, with every side moved out by `margin`.
    #[inline]
    pub fn pieces(&self, path: Segment, margin: f64) -> [Option<Span>; PIECES] {
        let near = (self.cone.near > 0.0).then(|| Span::in_disc(path, Point::ZERO, self.cone.near + margin));
        let near = near.flatten();
        let behind = |shares: Span, normal: Point, offset: f64| {
            shares.where_negative(normal.dot(path.from) - offset, normal.dot(path.to) - offset)
        };
        let left = self.left_arm.perp();
        let right = Point::new(left.x, -left.y);
        let in_range = || Span::in_disc(path, Point::ZERO, self.cone.range + margin);
        if self.is_all_round() {
            [near, in_range(), None, None]
        } else if self.cone.half_angle > FRAC_PI_2 {
            let [left, right, front] = [left, right, -Point::X].map(|side| behind(in_range()?, side, margin));
            [near, left, right, front]
        } else {
            let wedge = [left, right, -Point::X]
                .into_iter()
                .try_fold(Span::UNIT, |shares, side| behind(shares, side, margin))
                .and_then(|shares| behind(shares, Point::X, self.depth + margin)?.overlap(in_range()?));
            [near, wedge, None, None]
        }
    }

    /// Shares of `path` that hold all of it that is within `margin` of the cone.
    #[inline]
    pub fn clip(&self, path: Segment, margin: f64) -> Option<Span> {
        self.pieces(path, margin).into_iter().flatten().reduce(Span::hull)
    }

    /// How far `point` is from the cone; zero inside it.
    pub fn distance_to(&self, point: Point) -> f64 {
        let point = Point::new(point.x, point.y.abs());
        let tip = self.left_arm * self.cone.range;
        let between_arms = self.is_all_round() || self.left_arm.perp_dot(point) <= 0.0;
        let to_arm = || Segment::new(Point::ZERO, tip).distance_to(point);
        let to_cone = match self.cone.end {
            ConeEnd::Sector if between_arms => point.length() - self.cone.range,
            ConeEnd::Sector => to_arm(),
            ConeEnd::Triangle if between_arms && point.x <= self.depth => 0.0,
            ConeEnd::Triangle => to_arm().min(Segment::new(Point::X * self.depth, tip).distance_to(point)),
        };
        to_cone.min(point.length() - self.cone.near).max(0.0)
    }
}
