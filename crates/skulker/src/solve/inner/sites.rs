//! Where a roadmap's points go: a lattice for open ground, and the edges of all that stays put, so that
//! a passage of any width has points in it.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::geometry::{Arcs, Point, Region, Segment};
use crate::level::Pose;
use crate::solve::puzzle::Puzzle;

/// Points along an edge are at most this many spacings apart, which a link can span.
const ALONG_EDGES: f64 = 2.0;
/// Points stand this many epsilons off what they outline.
const STANDOFF: f64 = 16.0;

/// A point that a taut path may bend round: on a wall's outline, or on that of a still guard's view.
pub(super) struct Corner {
    pub at: Point,
    pub guard: Option<usize>,
}

/// The player's start, then all other points at which the player fits; and the corners.
pub(super) fn sites(puzzle: &Puzzle, spacing: f64) -> (Vec<Point>, Vec<Corner>) {
    let (level, player) = (puzzle.level, puzzle.player);
    let standoff = STANDOFF * level.epsilon;
    let clear_of_light = puzzle.wary_judge.margins.clearance + standoff;
    // Arcs get finer with the lattice.
    let step = |coarsest: f64| coarsest * (spacing / puzzle.spacing).min(1.0);
    let round = Arcs::Outside { step: step(FRAC_PI_2) };

    let walkable = || {
        // A gap exactly as wide as the player stays open.
        let inset = if player.radius > standoff { player.radius - level.epsilon / 4.0 } else { standoff };
        level.ground.open().offset(-inset, Arcs::Outside { step: step(FRAC_PI_2) })
    };
    let views = |index: usize| {
        let (guard, itinerary) = (&level.guards[index], &puzzle.itineraries[index]);
        let view = |rest: Pose| {
            let ring =
                level.visibility().cone(rest.at, rest.facing, guard.cone, Arcs::Outside { step: step(0.3) });
            (index, Region::from_polygons([ring]).offset(clear_of_light, round))
        };
        itinerary.rests().into_iter().map(view).collect::<Vec<_>>()
    };
    let (walkable, views): (Region, Vec<(usize, Region)>) =
        rayon::join(walkable, || (0..level.guards.len()).into_par_iter().flat_map_iter(views).collect());
    let insides = [puzzle.judge.shelter.offset(-clear_of_light, round), level.stash.offset(-standoff, round)];

    let mut sites = Sites { puzzle, spacing, points: vec![player.start], taken: FxHashSet::default() };
    for errand in puzzle.errands() {
        sites.points.extend(Some(errand).filter(|&point| puzzle.fits(Segment::new(point, point))));
        sites.add_ring(errand, player.goal_radius, step(FRAC_PI_4));
    }
    for region in [&walkable].into_iter().chain(&insides).chain(views.iter().map(|view| &view.1)) {
        region.edges().iter().for_each(|&edge| sites.add_line(edge, ALONG_EDGES * spacing));
    }
    for itinerary in puzzle.vulnerable.ones().map(|guard| &puzzle.itineraries[guard]) {
        itinerary.stands.iter().for_each(|stand| sites.add_ring(stand.at, player.reach, step(TAU / 12.0)));
        if player.reach < spacing {
            itinerary.walks.iter().for_each(|walk| sites.add_line(walk.path, spacing));
        }
    }
    // Ground close to a wall already has points.
    let is_open = |&point: &Point| {
        walkable.contains(point) && !walkable.touches_boundary(Segment::new(point, point), spacing / 4.0)
    };
    sites.points.extend(puzzle.lattice(level.extent, spacing).filter(is_open));

    let still_views = views
        .iter()
        .filter(|view| level.guards[view.0].motion.is_still())
        .map(|view| (Some(view.0), &view.1));
    let outlines = [(None, &walkable)].into_iter().chain(still_views);
    let corners = outlines
        .flat_map(|(guard, region)| region.edges().iter().map(move |edge| Corner { at: edge.from, guard }));
    (sites.points, corners.collect())
}

struct Sites<'a> {
    puzzle: &'a Puzzle<'a>,
    spacing: f64,
    points: Vec<Point>,
    /// The tiny squares that already have a point, so that fine detail cannot crowd the roadmap.
    taken: FxHashSet<[i64; 2]>,
}

impl Sites<'_> {
    fn add(&mut self, point: Point) {
        let square =
            ((point - self.puzzle.level.extent.min) * (32.0 / self.spacing)).to_array().map(|x| x as i64);
        if !self.taken.contains(&square) && self.puzzle.fits(Segment::new(point, point)) {
            self.taken.insert(square);
            self.points.push(point);
        }
    }

    /// Leaves out the far end, which the next line starts from.
    fn add_line(&mut self, line: Segment, apart: f64) {
        let pieces = (line.length() / apart).ceil().max(1.0);
        (0..pieces as usize).for_each(|piece| self.add(line.at(piece as f64 / pieces)));
    }

    fn add_ring(&mut self, centre: Point, radius: f64, step: f64) {
        let radius = radius - self.puzzle.level.epsilon;
        if radius > 0.0 {
            let step = step.min(self.spacing / radius).max(TAU / 4096.0);
            Arcs::Inside { step }.points(centre, radius, 0.0, TAU).for_each(|point| self.add(point));
        }
    }
}
