//! Pulls a route taut: straighten it, search again among points close round its halts, and repeat ever closer.

use std::f64::consts::TAU;

use super::route::Halt;
use super::script::Script;
use super::{Roadmap, Route};
use crate::geometry::{Point, Rect, Segment, direction};
use crate::solve::GaveUp;
use crate::solve::budget::Budget;
use crate::solve::puzzle::Puzzle;
use crate::solve::search::{Search, Step, Terms};

/// How far halts may move, in spacings: in the first round, and at least. It halves in between.
const LEEWAYS: (f64, f64) = (0.7, 0.01);
/// A round is repeated if it saves as much distance as its leeway, until there have been so many rounds.
const MOST_ROUNDS: usize = 24;
/// At an effort of 1, a leeway is not worth a round if it is less than this share of the way that is loose.
const NEGLIGIBLE: f64 = 5e-4;
/// A halt may be left later than before by as long as it takes to run this many leeways.
const GRACE: f64 = 3.0;
/// The most corners that one halt is replaced by in a round.
const MOST_CAUGHT: usize = 6;
/// Points in the ring round each halt.
const RING: usize = 4;
/// Corners are cut in two only while the leeway is this much, in spacings, so that plans stay short.
const LEAST_CUT: f64 = 0.1;

/// Adds ever better routes to `routes`, starting from its last.
pub(in crate::solve) fn tighten(
    roadmap: &Roadmap,
    budget: &Budget,
    routes: &mut Vec<Route>,
) -> Result<(), GaveUp> {
    let (puzzle, spacing, speed) = (roadmap.puzzle, roadmap.spacing, roadmap.puzzle.player.speed);
    let mut leeway = LEEWAYS.0 * spacing;
    for round in 0.. {
        let Some(route) = routes.last().map(|last| last.straightened(puzzle)) else { break };
        let fixed = if round == 0 { 0 } else { halts_in_slack(&route, leeway / speed) };
        let (corridor, halt_of) = corridor(roadmap, &route, leeway, fixed, round);
        let script = Script::new(puzzle, &route, &halt_of, GRACE * corridor.spacing / speed);
        let (horizon, loose_from) = (route.arrival() * (1.0 + 1e-9), route.halts[fixed].times.end);
        let idle: f64 = route.halts[fixed + 1..].iter().map(|halt| halt.times.length()).sum();
        routes.push(route);
        let way =
            Search::new(puzzle, &corridor, budget, script, Terms { horizon, ..Terms::full(puzzle) }).run()?;
        routes.extend(way.map(|way| Route::new(&corridor, &way)));
        // The last round only sets the times.
        if leeway == 0.0 {
            break;
        }
        let arrival = routes[routes.len() - 1].arrival();
        if (horizon - arrival) * speed < leeway || round >= MOST_ROUNDS {
            let is_worthwhile = arrival > puzzle.level.rules.time_limit
                || leeway / 2.0 >= NEGLIGIBLE / budget.effort() * (horizon - loose_from - idle) * speed;
            leeway = if is_worthwhile && leeway / 2.0 >= LEEWAYS.1 * spacing { leeway / 2.0 } else { 0.0 };
        }
    }
    Ok(())
}

/// How many halts come well before the last wait of over `seconds`. Moving them only lengthens that wait.
fn halts_in_slack(route: &Route, seconds: f64) -> usize {
    let is_waiting = |halt: &Halt| halt.deeds.is_empty() && halt.times.length() > seconds;
    route.halts.iter().rposition(is_waiting).unwrap_or(0).saturating_sub(2)
}

/// A cluster of points round each halt after the `fixed` ones, linked among themselves and to the next
/// cluster, and each point's halt.
fn corridor<'a>(
    roadmap: &Roadmap<'a>,
    route: &Route,
    leeway: f64,
    fixed: usize,
    round: usize,
) -> (Roadmap<'a>, Vec<usize>) {
    let puzzle = roadmap.puzzle;
    let mut down = puzzle.nobody();
    let (mut points, mut moves, mut previous) = (vec![], vec![], 0);
    let (mut halt_of, mut errand) = (vec![], 0);
    for (index, halt) in route.halts.iter().enumerate() {
        let leeway = if index < fixed { 0.0 } else { leeway };
        let (first, cut_corners) = (points.len(), leeway >= LEAST_CUT * roadmap.spacing);
        points.push(halt.at);
        let is_last = index + 1 == route.halts.len();
        let discs = discs(puzzle, halt, &mut errand, is_last);
        if leeway > 0.0 {
            // Each round's ring is turned a little, so that no direction is always missed.
            let ring = (0..RING).map(|k| direction(TAU * (k as f64 + 0.38 * round as f64) / RING as f64));
            let beside = [index.checked_sub(1), Some(index + 1)].map(|other| route.halts.get(other?));
            let along = beside
                .into_iter()
                .flatten()
                .map(|other| (other.at - halt.at).clamp_length_max(leeway) / leeway);
            let offsets = ring.chain(along.filter(|_| cut_corners));
            let around = offsets.map(|offset| discs.iter().fold(halt.at + offset * leeway, into_disc));
            let nearest =
                beside[0].filter(|_| !discs.is_empty()).map(|before| discs.iter().fold(before.at, into_disc));
            points.extend(around.chain(nearest).filter(|&point| puzzle.fits(Segment::new(point, point))));
        }
        if cut_corners
            && halt.deeds.is_empty()
            && index > 0
            && let [before, _, after, ..] = &route.halts[index - 1..]
        {
            let standing = roadmap
                .corners
                .iter()
                .filter(|corner| corner.guard.is_none_or(|guard| !down.contains(guard)));
            points.extend(wrap([before.at, halt.at, after.at], standing.map(|corner| corner.at)));
        }
        down.extend(halt.victims());
        let is_loose = cut_corners || index == 0 || !discs.is_empty();
        for to in first..points.len() {
            let sources = previous..if is_loose { to } else { first };
            for from in sources.filter(|&from| puzzle.fits(Segment::new(points[from], points[to]))) {
                moves.push([from as u32, to as u32]);
                moves.extend((from >= first).then_some([to as u32, from as u32]));
            }
        }
        previous = first;
        halt_of.resize(points.len(), index);
    }
    (Roadmap::joining(puzzle, leeway.max(puzzle.spacing / 256.0), (points, 0), moves.into_iter()), halt_of)
}

/// Where a string from `from` to `to` by way of `bend` would catch on `corners` as it was pulled tight.
fn wrap([from, bend, to]: [Point; 3], corners: impl Iterator<Item = Point>) -> Vec<Point> {
    let side = (bend - from).perp_dot(to - bend).signum();
    let is_inward = |a: Point, b: Point, point: Point| side * (b - a).perp_dot(point - a) >= 0.0;
    let area = Rect::around([from, bend, to]);
    let is_in_bend = |&point: &Point| {
        area.contains(point)
            && [(from, bend), (bend, to), (to, from)].iter().all(|&(a, b)| is_inward(a, b, point))
    };
    let (mut inside, mut caught, mut at): (Vec<Point>, _, _) =
        (corners.filter(is_in_bend).collect(), vec![], from);
    while caught.len() < MOST_CAUGHT {
        inside.retain(|&point| point != at && !is_inward(at, to, point));
        let Some(outermost) = inside
            .iter()
            .copied()
            .reduce(|best, point| if is_inward(at, best, point) { best } else { point })
        else {
            break;
        };
        at = outermost;
        caught.push(at);
    }
    caught
}

/// The discs that a halt must stay in for what is done there.
fn discs(puzzle: &Puzzle, halt: &Halt, errand: &mut usize, is_last: bool) -> Vec<(Point, f64)> {
    let (player, epsilon) = (puzzle.player, puzzle.level.epsilon);
    let mut discs = vec![];
    for &(time, step) in halt.deeds.iter().chain(is_last.then_some(&(0.0, Step::PassVia))) {
        match step {
            Step::TakeDown(victim) => {
                discs.push((
                    puzzle.level.guards[victim as usize].motion.pose_at(time).at,
                    player.reach - epsilon,
                ));
            }
            Step::PassVia => {
                discs.push((puzzle.errand(*errand), player.goal_radius - epsilon));
                *errand += 1;
            }
            _ => {}
        }
    }
    discs
}

fn into_disc(point: Point, &(centre, radius): &(Point, f64)) -> Point {
    centre + (point - centre).clamp_length_max(radius.max(0.0))
}
