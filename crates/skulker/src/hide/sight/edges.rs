//! The lines across open ground at which light meets shadow.

use std::f64::consts::TAU;
use std::iter::repeat;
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
    pieces: Pieces,
}

impl ShadowEdges {
    pub fn trace(&mut self, level: &Level, light: &mut Light) {
        let Self { edges, view, whole, views, pieces } = self;
        let (ground, sidestep) = (level.ground.open(), SIDESTEP * level.epsilon);
        let is_by_a_wall = |point| ground.touches_boundary(Segment::new(point, point), sidestep);
        // Room for the worst, taken once, so that no later frame allocates.
        let corners = 2 * (level.air.open().edges().len() + (TAU / ARC_STEP) as usize);
        view.reserve(2 * corners);
        let room = (corners * light.eyes.capacity() + level.cover.edges().len()).min(MOST_RESERVED);
        make_room(whole, room);
        make_room(edges, room);
        pieces.make_room(room);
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
        let (of_views, of_cover) = whole.split_at(from_views);

        let left_of = |edge: Segment| edge.vector().perp().normalize_or_zero() * sidestep;
        for (own, &edge) in
            views.iter().enumerate().flat_map(|(own, view)| repeat(own).zip(&whole[view.clone()]))
        {
            pieces.begin(edge);
            // The next eyes are those of the same watcher, and most edges end up within their light.
            let others = (own + 1..views.len()).chain(0..own);
            for other in others.filter(|&other| light.eyes[other].bounds.overlaps(edge.rect())) {
                let is_dark = |middle| !light.eyes[other].sees(level, middle - left_of(edge));
                pieces.retain(&whole[views[other].clone()], is_dark);
                if pieces.kept.is_empty() {
                    break;
                }
            }
            if !of_cover.is_empty() {
                pieces.retain(of_cover, |middle| !level.cover.contains(middle + left_of(edge)));
            }
            edges.extend_from_slice(&pieces.kept);
        }
        for &edge in of_cover {
            pieces.begin(edge);
            pieces.retain(of_views, |middle| light.shows(level, middle + left_of(edge)));
            edges.extend_from_slice(&pieces.kept);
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

/// What is left of one edge.
#[derive(Clone, Debug, Default)]
struct Pieces {
    kept: Vec<Segment>,
    before: Vec<Segment>,
    cuts: Vec<f64>,
}

impl Pieces {
    fn make_room(&mut self, room: usize) {
        make_room(&mut self.kept, room);
        make_room(&mut self.before, room);
        make_room(&mut self.cuts, room);
    }

    fn begin(&mut self, edge: Segment) {
        self.kept.clear();
        self.kept.push(edge);
    }

    /// Cuts the pieces where `knives` cross them, and keeps those whose middles pass the test.
    fn retain(&mut self, knives: &[Segment], test: impl Fn(Point) -> bool) {
        let Self { kept, before, cuts } = self;
        std::mem::swap(kept, before);
        kept.clear();
        for &whole in &*before {
            cuts.clear();
            cuts.extend(knives.iter().filter_map(|&knife| crossing(whole, knife)).chain([0.0, 1.0]));
            cuts.sort_unstable_by(f64::total_cmp);
            let pieces = cuts.windows(2).map(|pair| Segment::new(whole.at(pair[0]), whole.at(pair[1])));
            for piece in pieces.filter(|piece| piece.from != piece.to && test(piece.at(0.5))) {
                match kept.last_mut() {
                    Some(last) if last.to == piece.from => last.to = piece.to,
                    _ => kept.push(piece),
                }
            }
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hide::Watcher;

    #[test]
    fn a_line_crosses_an_edge_exactly_where_it_passes_between_light_and_shadow() {
        let level = Level::from_toml(
            "format = 1
             bounds = [[0, 0], [20, 0], [20, 12], [0, 12]]
             wall = [{ polygon = [[5, 3], [7, 3.2], [7, 5]] }, { polygon = [[11, 6], [14, 7], [12, 9]] }]
             cover = [{ polygon = [[7.5, 6], [10, 6.5], [9, 9]] }]",
        )
        .unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        let mut place = || Point::new(20.0 * rng.f64(), 12.0 * rng.f64());
        let (mut light, mut shadows, mut changes) = (Light::default(), ShadowEdges::default(), 0);
        for count in (1..=4).cycle().take(40) {
            let watchers: Vec<_> = (0..count)
                .map(|_| Watcher { facing: place().x, fov: 1.5, uncertainty: 0.3, ..Watcher::at(place()) })
                .collect();
            light.set(&level, watchers.into_iter());
            shadows.trace(&level, &mut light);
            let lines = (0..200).map(|_| Segment::new(place(), place()));
            for line in lines.filter(|&line| {
                !level.air.open().touches_boundary(line, 0.5) && level.air.contains(line.from)
            }) {
                let crossings = shadows.edges.iter().filter_map(|&edge| crossing(line, edge)).count();
                let is_change = light.shows(&level, line.from) != light.shows(&level, line.to);
                assert_eq!(crossings % 2 == 1, is_change, "{line:?}");
                changes += usize::from(is_change);
            }
        }
        assert!(changes > 500, "{changes}");
    }
}
