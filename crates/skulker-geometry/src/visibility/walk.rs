//! Following beams of sight from triangle to triangle until they meet walls.

use super::eye::Eye;
use crate::shapes::side;
use crate::{Mesh, Point, Segment};

/// Marks an exit that is a wall. The other bits number the door on its inner side.
pub(super) const WALL: u32 = 1 << 31;

/// An edge of a triangle, seen as a way into it. Door `3 t + k` runs from corner `k` of triangle `t` to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Door {
    /// The corner opposite.
    pub apex: Point,
    /// The exit right of the apex, for one who has come in.
    pub right: u32,
    /// The exit left of it.
    pub left: u32,
}

/// A triangulation laid out so that crossing a triangle reads one record.
#[derive(Clone, Debug)]
pub(super) struct Doors {
    doors: Vec<Door>,
    edges: Vec<Segment>,
}

/// The sight between two rays from the eye, each through a point, about to pass an exit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub exit: u32,
    pub right: Point,
    pub left: Point,
}

impl Doors {
    pub fn new(mesh: &Mesh) -> Doors {
        let exit = |triangle: usize, edge: usize| match mesh.neighbours[triangle][edge] {
            Some(beyond) => {
                let back =
                    mesh.neighbours[beyond as usize].iter().position(|&back| back == Some(triangle as u32));
                3 * beyond + back.expect("neighbours are mutual") as u32
            }
            None => WALL | (3 * triangle + edge) as u32,
        };
        let count = 3 * mesh.triangles.len();
        let (mut doors, mut edges) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for triangle in 0..mesh.triangles.len() {
            let (corners, exits) = (mesh.corners(triangle), [0, 1, 2].map(|edge| exit(triangle, edge)));
            for [this, next, last] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
                doors.push(Door { apex: corners[last], right: exits[next], left: exits[last] });
                edges.push(Segment::new(corners[this], corners[next]));
            }
        }
        Doors { doors, edges }
    }

    #[inline]
    pub fn door(&self, exit: u32) -> &Door {
        &self.doors[exit as usize]
    }

    /// The edge of an exit, be it a door or a wall.
    #[inline]
    pub fn edge(&self, exit: u32) -> &Segment {
        &self.edges[(exit & !WALL) as usize]
    }

    #[inline]
    pub fn corners(&self, triangle: usize) -> [Point; 3] {
        [1, 2, 0].map(|door| self.doors[3 * triangle + door].apex)
    }

    /// The whole of each edge of the eye's triangle, anticlockwise.
    #[inline]
    pub fn first_beams(&self, eye: Eye) -> [Beam; 3] {
        let corners = self.corners(eye.triangle);
        [[0, 1], [1, 2], [2, 0]].map(|[this, next]| Beam {
            exit: self.doors[3 * eye.triangle + next].left,
            right: corners[this],
            left: corners[next],
        })
    }

    /// Reports, anticlockwise, what ends the sight in the triangle between the eye and `rim`: the lit part of
    /// each wall, and of each door that is wholly beyond the rim. `rim` must run anticlockwise round the eye.
    pub fn look_toward(
        &self,
        eye: Eye,
        rim: Segment,
        waiting: &mut Vec<Beam>,
        mut stop: impl FnMut(u32, Segment),
    ) {
        let is_beyond = |door: u32| {
            let edge = self.edge(door);
            side(rim.from, rim.to, edge.from) <= 0.0 && side(rim.from, rim.to, edge.to) <= 0.0
        };
        // The ray along a beam's right side is in it. An eye on an edge has a beam of a whole half turn.
        let holds_start = |beam: &Beam| match side(eye.at, beam.right, rim.from) {
            0.0 => (beam.right - eye.at).dot(rim.from - eye.at) > 0.0,
            turn => turn > 0.0 && side(eye.at, rim.from, beam.left) > 0.0,
        };
        let beams = self.first_beams(eye).into_iter().cycle().take(5).skip_while(|beam| !holds_start(beam));
        let mut right = rim.from;
        for beam in beams {
            let is_last = side(eye.at, rim.to, beam.left) >= 0.0;
            let left = if is_last { rim.to } else { beam.left };
            self.follow(eye.at, Beam { exit: beam.exit, right, left }, waiting, is_beyond, &mut stop);
            if is_last {
                return;
            }
            right = left;
        }
    }

    #[inline(always)]
    fn follow(
        &self,
        eye: Point,
        mut beam: Beam,
        waiting: &mut Vec<Beam>,
        is_beyond: impl Fn(u32) -> bool,
        mut stop: impl FnMut(u32, Segment),
    ) {
        loop {
            while beam.exit & WALL == 0 && !is_beyond(beam.exit) {
                let door = self.door(beam.exit);
                let opens_right = side(eye, beam.right, door.apex) > 0.0;
                let opens_left = side(eye, door.apex, beam.left) > 0.0;
                if opens_right & opens_left {
                    waiting.push(Beam { exit: door.left, right: door.apex, left: beam.left });
                    beam.left = door.apex;
                }
                beam.exit = if opens_right { door.right } else { door.left };
            }
            let edge = *self.edge(beam.exit);
            stop(beam.exit, Segment::new(hit(eye, beam.right, edge), hit(eye, beam.left, edge)));
            match waiting.pop() {
                Some(next) => beam = next,
                None => return,
            }
        }
    }
}

/// Where the ray from the eye through a point meets an edge. It is on the edge however flat the angle,
/// and exactly at an end if the ray is through that end.
#[inline(always)]
pub(super) fn hit(eye: Point, through: Point, edge: Segment) -> Point {
    let ray = through - eye;
    let (before, after) = (ray.perp_dot(edge.from - eye).abs(), ray.perp_dot(edge.to - eye).abs());
    if after == 0.0 { edge.to } else { edge.from + edge.vector() * (before / (before + after)) }
}
