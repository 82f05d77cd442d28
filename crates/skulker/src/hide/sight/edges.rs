//! The lines across open ground at which light meets shadow.

use std::f64::consts::TAU;
use std::ops::Range;

use super::Light;
use crate::geometry::{Point, Rect, Segment, View};
use crate::level::Level;

/// Radians to each piece of the arc at the end of a watcher's range.
const ARC_STEP: f64 = 0.15;

/// Sides of a line are told apart at this many epsilons from it.
const SIDESTEP: f64 = 8.0;

const MOST_RESERVED: usize = 1 << 16;

/// The edges of the shadows, apart from walls. Each has the light on its left.
#[derive(Clone, Debug, Default)]
pub struct ShadowEdges {
    pub edges: Vec<Segment>,
    view: View,
    /// The edges of each view and of cover, before those that lie within light or within shadow are cut out.
    whole: Vec<Segment>,
    /// For each eye, where its edges are in `whole`.
    views: Vec<Range<usize>>,
    cuts: Vec<f64>,
}

impl ShadowEdges {
    pub fn trace(&mut self, level: &Level, light: &mut Light) {
        let Self { edges, view, whole, views, cuts } = self;
        let (ground, sidestep) = (level.ground.open(), SIDESTEP * level.epsilon);
        let is_by_a_wall = |point| ground.touches_boundary(Segment::new(point, point), sidestep);
        // Room for the worst, taken once, so that no later frame allocates.
        let corners = 2 * (level.air.open().edges().len() + (TAU / ARC_STEP) as usize);
        view.reserve(2 * corners);
        let room = (corners * light.eyes.capacity() + level.cover.edges().len()).min(MOST_RESERVED);
        make_room(whole, room);
        make_room(edges, room);
        make_room(cuts, room);
        make_room(views, light.eyes.capacity());

        let mut lit = Rect::EMPTY;
        for eye in &mut light.eyes {
            eye.watcher.look(level, ARC_STEP, view);
            let (ring, first) = (view.ring(), whole.len());
            if !ring.is_empty() {
                eye.bounds = Rect::around(ring.iter().copied()).grown(sidestep);
                lit = lit.union(eye.bounds);
            }
            let sides =
                ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| Segment::new(from, to));
            // A shadow's edge may begin along the wall that casts it.
            whole.extend(sides.filter(|side| !is_by_a_wall(side.at(0.99)) || !is_by_a_wall(side.at(0.01))));
            views.push(first..whole.len());
        }
        let from_views = whole.len();
        let cover = level.cover.edges().iter().filter(|edge| edge.rect().overlaps(lit));
        whole.extend(cover.map(|edge| Segment::new(edge.to, edge.from)));

        if light.eyes.len() == 1 && whole.len() == from_views {
            return edges.extend_from_slice(whole);
        }
        for (index, &edge) in whole.iter().enumerate() {
            let is_of_a_view = index < from_views;
            let near = light.eyes.iter().zip(&*views).filter(|(eye, _)| eye.bounds.overlaps(edge.rect()));
            let cover = is_of_a_view.then_some(from_views..whole.len());
            cuts.clear();
            cuts.extend([0.0, 1.0]);
            for others in near.map(|(_, view)| view.clone()).chain(cover) {
                cuts.extend(whole[others].iter().filter_map(|&other| crossing(edge, other)));
            }
            cuts.sort_unstable_by(f64::total_cmp);
            let left = edge.vector().perp().normalize_or_zero() * sidestep;
            for pair in cuts.windows(2) {
                let piece = Segment::new(edge.at(pair[0]), edge.at(pair[1]));
                let middle = piece.at(0.5);
                let is_edge = if is_of_a_view {
                    !light.shows(level, middle - left) && !level.cover.contains(middle + left)
                } else {
                    light.shows(level, middle + left)
                };
                match edges.last_mut() {
                    Some(last) if is_edge && pair[0] > 0.0 && last.to == piece.from => last.to = piece.to,
                    _ if is_edge => edges.push(piece),
                    _ => {}
                }
            }
        }
    }

    /// The nearest point of any edge.
    pub fn nearest(&self, point: Point) -> Option<Point> {
        let mut best = (f64::INFINITY, None);
        for closest in self.edges.iter().map(|edge| edge.closest(point)) {
            if closest.distance_squared(point) < best.0 {
                best = (closest.distance_squared(point), Some(closest));
            }
        }
        best.1
    }
}

fn make_room<T>(list: &mut Vec<T>, room: usize) {
    list.clear();
    list.reserve(room);
}

/// The share of the way along `edge` at which `other` crosses it.
fn crossing(edge: Segment, other: Segment) -> Option<f64> {
    let (offset, turn) = (other.from - edge.from, edge.vector().perp_dot(other.vector()));
    let [own, others] = [other, edge].map(|it| offset.perp_dot(it.vector()) * turn.signum());
    ((own > 0.0) & (own < turn.abs()) & (others >= 0.0) & (others <= turn.abs())).then(|| own / turn.abs())
}
