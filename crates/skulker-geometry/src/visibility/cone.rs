//! Visibility within a cone, one thin triangle of the cone at a time.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::View;
use super::eye::Eye;
use super::walk::{Doors, hit};
use crate::shapes::side;
use crate::{Arcs, Cone, ConeEnd, Point, Segment};

/// An arc beyond every wall is never seen, so a few pieces will do.
const UNSEEN_ARCS: Arcs = Arcs::Outside { step: 2.0 };

/// Builds one cone's ring. Angles are measured from `facing`.
pub(super) struct Sweep<'a> {
    pub doors: &'a Doors,
    pub eye: Eye,
    pub facing: f64,
    pub arcs: Arcs,
    /// No wall is further from the eye than this.
    pub horizon: f64,
    pub view: &'a mut View,
}

impl Sweep<'_> {
    pub fn look_through(mut self, cone: Cone) {
        let Cone { half_angle, range, near, end } = cone;
        if half_angle <= 0.0 || near >= range {
            return self.along_arc(near, -PI, PI);
        }
        if half_angle >= PI {
            return self.along_arc(range, -PI, PI);
        }
        let depth = range * libm::cos(half_angle);
        if end == ConeEnd::Sector || half_angle >= FRAC_PI_2 || depth >= self.horizon {
            self.along_arc(range, -half_angle, half_angle);
        } else if near <= depth {
            self.along_far_side(depth, -half_angle, half_angle);
        } else {
            // The near disc bulges through the far side.
            let bulge = libm::acos(depth / near);
            self.along_far_side(depth, -half_angle, -bulge);
            self.along_arc(near, -bulge, bulge);
            self.along_far_side(depth, bulge, half_angle);
        }
        if near > 0.0 {
            self.along_arc(near, half_angle, TAU - half_angle);
        } else {
            self.view.ring.push(self.eye.at);
        }
    }

    fn along_arc(&mut self, radius: f64, from: f64, to: f64) {
        if radius > 0.0 {
            let arcs = if radius >= self.horizon { UNSEEN_ARCS } else { self.arcs };
            self.along(arcs.points(self.eye.at, radius.min(self.horizon), self.facing + from, to - from));
        }
    }

    fn along_far_side(&mut self, depth: f64, from: f64, to: f64) {
        let (eye, axis) = (self.eye.at, crate::direction(self.facing) * depth);
        self.along([from, to].into_iter().map(|angle| eye + (axis + axis.perp() * libm::tan(angle))));
    }

    /// Adds what is seen between the eye and a path that runs anticlockwise round it.
    fn along(&mut self, mut corners: impl Iterator<Item = Point>) {
        let (View { ring, waiting, .. }, eye) = (&mut *self.view, self.eye.at);
        let Some(mut from) = corners.next() else { return };
        let mut pen = Pen { ring, line: None };
        for to in corners {
            if side(eye, from, to) > 0.0 {
                let rim = Segment::new(from, to);
                self.doors
                    .look_toward(self.eye, rim, waiting, |wall, lit| pen.add_clipped(eye, rim, wall, lit));
                from = to;
            }
        }
    }
}

/// What a piece of the ring lies along.
#[derive(PartialEq)]
enum Line {
    Wall(u32),
    Rim(Segment),
}

/// Extends a ring, joining pieces that follow one another along the same line.
struct Pen<'a> {
    ring: &'a mut Vec<Point>,
    line: Option<Line>,
}

impl Pen<'_> {
    /// Adds the lit part of a wall, with the rim in place of whatever is beyond the rim.
    fn add_clipped(&mut self, eye: Point, rim: Segment, wall: u32, lit: Segment) {
        let [first, last] = [lit.from, lit.to].map(|end| rim.vector().perp_dot(end - rim.from));
        let crossing = || lit.at(first / (first - last));
        let on_rim = |beyond| hit(eye, beyond, rim);
        match (first >= 0.0, last >= 0.0) {
            (true, true) => self.add(Line::Wall(wall), lit.from, lit.to),
            (false, false) => self.add(Line::Rim(rim), on_rim(lit.from), on_rim(lit.to)),
            (true, false) => {
                self.add(Line::Wall(wall), lit.from, crossing());
                self.add(Line::Rim(rim), crossing(), on_rim(lit.to));
            }
            (false, true) => {
                self.add(Line::Rim(rim), on_rim(lit.from), crossing());
                self.add(Line::Wall(wall), crossing(), lit.to);
            }
        }
    }

    fn add(&mut self, line: Line, from: Point, to: Point) {
        match self.ring.last_mut() {
            Some(end) if self.line.as_ref() == Some(&line) => *end = to,
            _ => {
                for end in [from, to] {
                    if self.ring.last() != Some(&end) {
                        self.ring.push(end);
                    }
                }
                self.line = (from != to).then_some(line);
            }
        }
    }
}
