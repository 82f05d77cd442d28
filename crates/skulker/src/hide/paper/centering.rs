//! Shadow centering: the best of eight points on the stride's circle, by their distances to the shadow's
//! nearest edge, furthest visible edge and nearest vertex.

use std::array::from_fn;
use std::f64::consts::FRAC_1_SQRT_2;

use super::greedy;
use super::vistas::{SECTORS, Vista, Vistas};
use crate::geometry::vectorised;
use crate::geometry::{Point, Segment};
use crate::hide::Weights;
use crate::hide::live::Situation;

const POINTS: usize = 8;
const EIGHTH_TURN: Point = Point::splat(FRAC_1_SQRT_2);

pub fn centering(situation: &Situation, vistas: &Vistas, weights: Weights) -> Option<Point> {
    let Situation { at, stride, .. } = *situation;
    let mut step = vistas.axis() * stride;
    let steps: [Point; POINTS] = from_fn(|_| {
        step = step.rotate(EIGHTH_TURN);
        step
    });
    // An agent that the light has reached judges the shadow from a point inside it.
    let inside = if situation.is_lit {
        let is_near_shadow = situation.shadows.nearest(at)?.distance(at) <= stride;
        let inside = steps.iter().map(|&step| at + step).find(|&to| is_near_shadow && situation.allows(to));
        let Some(inside) = inside else { return greedy(situation) };
        inside
    } else {
        at
    };
    let vista = vistas.near(situation.level, inside);
    let mut scores = vectorised(
        #[inline(always)]
        || score(situation, &steps, vista.map(|vista| (vista, inside)), weights),
    );
    for _ in 0..POINTS {
        let best = (1..POINTS).fold(0, |best, point| if scores[point] > scores[best] { point } else { best });
        if situation.allows(at + steps[best]) {
            return Some(at + steps[best]);
        }
        scores[best] = f32::NEG_INFINITY;
    }
    greedy(situation)
}

#[inline(always)]
fn score(
    situation: &Situation,
    steps: &[Point; POINTS],
    vista: Option<(&Vista, Point)>,
    weights: Weights,
) -> [f32; POINTS] {
    let Situation { at, stride, level, shadows, .. } = *situation;
    let mut nearest = Nearest {
        x: from_fn(|point| steps[point].x as f32),
        y: from_fn(|point| steps[point].y as f32),
        edge: [f32::MAX; POINTS],
        vertex: [f32::MAX; POINTS],
    };
    // Both the nearest vertex and the nearest edge of every point are within this distance of the agent.
    let corner =
        vista.map_or(level.extent.longer_side(), |(it, _)| it.nearest_corner + it.centre.distance(at));
    let reach = corner + 2.0 * stride;
    let ground = level.ground.open();
    ground.any_edge_near(
        Segment::new(at, at),
        reach,
        #[inline(always)]
        |edge| {
            nearest.meet(ground.edges()[edge], at);
            false
        },
    );
    for &edge in &shadows.edges {
        let aside = edge.vector().perp_dot(at - edge.from);
        if aside * aside <= reach * reach * edge.vector().length_squared() {
            nearest.meet(edge, at);
        }
    }
    let far = match vista {
        Some((vista, inside)) => (furthest_in_shadow(vista, inside, &shadows.edges) - at).as_vec2(),
        None => Point::ZERO.as_vec2(),
    };
    let mut scores = [0.0; POINTS];
    for (point, score) in scores.iter_mut().enumerate() {
        let (x, y) = (far.x - nearest.x[point], far.y - nearest.y[point]);
        *score = weights.nearest_edge as f32 * nearest.edge[point].sqrt()
            - weights.furthest_edge as f32 * (x * x + y * y).sqrt()
            + weights.nearest_vertex as f32 * nearest.vertex[point].sqrt();
    }
    scores
}

/// The eight points, as offsets from the agent, and the squares of their least distances so far.
struct Nearest {
    x: [f32; POINTS],
    y: [f32; POINTS],
    edge: [f32; POINTS],
    vertex: [f32; POINTS],
}

impl Nearest {
    #[inline(always)]
    fn meet(&mut self, edge: Segment, agent: Point) {
        let (from, along) = ((edge.from - agent).as_vec2(), edge.vector().as_vec2());
        let scale = along.length_squared().recip();
        for point in 0..POINTS {
            let (x, y) = (self.x[point] - from.x, self.y[point] - from.y);
            let squared = |share: f32| {
                let (x, y) = (x - along.x * share, y - along.y * share);
                x * x + y * y
            };
            let share = least((x * along.x + y * along.y) * scale, 1.0);
            self.edge[point] = least(squared(if share > 0.0 { share } else { 0.0 }), self.edge[point]);
            self.vertex[point] = least(least(squared(0.0), squared(1.0)), self.vertex[point]);
        }
    }
}

/// Follows a line from `inside` toward each of the vista's far points until the light stops it, and gives
/// the end of the longest.
#[inline(always)]
fn furthest_in_shadow(vista: &Vista, inside: Point, edges: &[Segment]) -> Point {
    let ([mut x, mut y], shift) = (vista.furthest, (vista.centre - inside).as_vec2());
    for line in 0..SECTORS {
        (x[line], y[line]) = (x[line] + shift.x, y[line] + shift.y);
    }
    let mut shares = [1.0; SECTORS];
    for edge in edges {
        let (from, to) = ((edge.from - inside).as_vec2(), (edge.to - inside).as_vec2());
        let turn = from.perp_dot(to);
        // Only an edge that is seen from its dark side can be the first that a line meets.
        if turn < 0.0 {
            for line in 0..SECTORS {
                let (after, before) = (from.x * y[line] - from.y * x[line], x[line] * to.y - y[line] * to.x);
                let share = if (after <= 0.0) & (before <= 0.0) { turn / (after + before) } else { 1.0 };
                shares[line] = least(share, shares[line]);
            }
        }
    }
    let mut lengths = [0.0; SECTORS];
    for line in 0..SECTORS {
        lengths[line] = (x[line] * x[line] + y[line] * y[line]) * shares[line] * shares[line];
    }
    let line = (1..SECTORS).fold(0, |best, line| if lengths[line] > lengths[best] { line } else { best });
    inside + Point::new(f64::from(x[line]), f64::from(y[line])) * f64::from(shares[line])
}

/// One vector instruction, unlike `f32::min`. It is `b` if `a` is NaN.
#[inline(always)]
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
