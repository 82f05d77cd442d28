//! Routes that differ in substance: in who falls, or in where they go.

use std::f64::consts::TAU;

use rayon::prelude::*;

use super::inquirer::{Inquirer, score};
use crate::geometry::{Arcs, Point, Segment, Space};
use crate::level::Level;
use crate::plan::Plan;
use crate::solve::Aim;

const MOST_ROUTES: usize = 3;
/// Each route is barred at so many places in turn, to see what way is taken instead.
const BARRIERS: usize = 5;
/// A barrier's radius, as a share of the square root of the open area.
const BARRIER: f64 = 0.08;
/// Routes go different ways if one is somewhere this many barrier radii from all of the other.
const APART: f64 = 2.0;

/// What a route was made to avoid.
#[derive(Clone, Default)]
struct Detour {
    spared: Vec<usize>,
    barriers: Vec<Point>,
}

/// `best`, then the best that differs from all before it, and so on. `spared` are victims that are not needed.
pub(super) fn distinct(inquirer: &Inquirer, best: &Plan, spared: &[usize]) -> Vec<Plan> {
    let radius = BARRIER * inquirer.level.ground.open().area().sqrt();
    let (mut routes, mut last_detour, mut spare) = (vec![best.clone()], Detour::default(), vec![]);
    while routes.len() < MOST_ROUTES {
        let last = &routes[routes.len() - 1];
        let sparing = spared
            .iter()
            .filter(|_| routes.len() == 1)
            .map(|&guard| Detour { spared: vec![guard], barriers: vec![] });
        let barring = (1..=BARRIERS).map(|place| {
            let mut detour = last_detour.clone();
            detour.barriers.push(along(last, place as f64 / (BARRIERS + 1) as f64));
            detour
        });
        let attempt = |detour: Detour| {
            let plan = inquirer.ask_if(Aim::Best, |level| detour.apply(level, radius)).plan()?;
            inquirer.wins(&plan).then_some((plan, detour))
        };
        spare.par_extend(sparing.chain(barring).collect::<Vec<_>>().into_par_iter().filter_map(attempt));
        spare.retain(|(plan, _)| routes.iter().all(|route| differ(inquirer, route, plan, APART * radius)));
        let Some((plan, detour)) = spare.iter().reduce(|a, b| if score(&b.0) < score(&a.0) { b } else { a })
        else {
            break;
        };
        routes.push(plan.clone());
        last_detour = detour.clone();
    }
    routes
}

impl Detour {
    fn apply(&self, level: &mut Level, radius: f64) {
        self.spared.iter().for_each(|&guard| level.guards[guard].invulnerable = true);
        if !self.barriers.is_empty() {
            let disc = |&centre: &Point| {
                Arcs::Inside { step: TAU / 8.0 }.points(centre, radius, 0.0, TAU).collect::<Vec<_>>()
            };
            let solids = level.file.wall.iter().chain(&level.file.fence).map(|shape| shape.polygon.clone());
            level.ground =
                Space::new(&level.file.bounds, solids.chain(self.barriers.iter().map(disc)), level.epsilon);
        }
    }
}

fn legs(plan: &Plan) -> impl Iterator<Item = Segment> {
    let stops = || plan.path.iter().map(|waypoint| waypoint.at);
    stops().zip(stops().skip(1).chain(stops().next_back())).map(|(from, to)| Segment::new(from, to))
}

/// The point at `share` of the route's length.
fn along(plan: &Plan, share: f64) -> Point {
    let mut left = share * legs(plan).map(Segment::length).sum::<f64>();
    let reached = legs(plan).find_map(|leg| {
        left -= leg.length();
        (left < 0.0).then(|| leg.at(1.0 + left / leg.length()))
    });
    reached.unwrap_or(plan.path[0].at)
}

fn differ(inquirer: &Inquirer, a: &Plan, b: &Plan, apart: f64) -> bool {
    let strays =
        |a: &Plan, b: &Plan| a.path.iter().any(|stop| legs(b).all(|leg| leg.distance_to(stop.at) > apart));
    let [of_a, of_b] = [a, b].map(|plan| inquirer.victims(plan));
    of_a.len() != of_b.len() || of_a.iter().any(|guard| !of_b.contains(guard)) || strays(a, b) || strays(b, a)
}
