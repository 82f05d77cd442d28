//! How finely the outer bound is cut: a depth for each square tile of the level.

use std::collections::{BTreeMap, BTreeSet};

use crate::geometry::{Point, Rect, Segment};
use crate::guard_set::GuardSet;
use crate::solve::puzzle::Puzzle;
use crate::solve::schedule::Lighting;

/// Arcs begin as chords of this many radians, and get finer with each round…
const FIRST_ARC_STEP: f64 = 0.4;
/// …down to this.
const LAST_ARC_STEP: f64 = 0.02;
/// A tile's side, in spacings of the first roadmap.
const TILE: f64 = 2.0;
/// Away from guards, cells start at this many tiles across, and halve with each broad round.
const OPEN_GROUND: f64 = 4.0;
/// One round in so many is broad. The others refine only along the leak, which gets deep far more cheaply.
const BROAD_EVERY: i32 = 3;

type Tile = [i64; 2];

#[derive(Clone)]
pub(in crate::solve) struct Detail {
    origin: Point,
    tile_side: f64,
    round: i32,
    /// The guards whose resting views the cells follow, besides those that never move.
    pub(super) outlined: GuardSet,
    /// How many times each tile has been halved.
    depths: BTreeMap<Tile, i32>,
}

/// The tiles in and round the part of the level that the player is known to reach. If that is all that can
/// be reached, only they need be fine to prove it.
#[derive(Clone)]
pub(in crate::solve) struct Focus(BTreeSet<Tile>);

impl Detail {
    pub fn coarsest(puzzle: &Puzzle) -> Detail {
        let (origin, tile_side) = (puzzle.level.extent.min, TILE * puzzle.spacing);
        Detail { origin, tile_side, round: 0, outlined: puzzle.nobody(), depths: BTreeMap::new() }
    }

    pub(super) fn focus(&self, reached: &[Point]) -> Focus {
        let corners = |&point: &Point| Rect { min: point, max: point }.grown(self.tile_side / 2.0).corners();
        Focus(reached.iter().flat_map(corners).map(|corner| self.tile(corner)).collect())
    }

    pub(super) fn is_in(&self, focus: &Focus, point: Point) -> bool {
        focus.0.contains(&self.tile(point))
    }

    /// Halves the tiles round each of `spots`, and in a broad round those in `focus` where a blamed guard
    /// looks or walks.
    pub(super) fn refine(&mut self, puzzle: &Puzzle, focus: &Focus, blamed: &GuardSet, spots: &[Point]) {
        let lighting = Lighting::possibly(puzzle, self.tile_side);
        let concerns = |guard: usize, area: Rect| {
            let in_reach =
                |path: Segment| path.distance_to(area.centre()) <= puzzle.player.reach + self.tile_side;
            let mut samples = area.corners().into_iter().chain([area.centre()]);
            puzzle.vulnerable.contains(guard) && puzzle.itineraries[guard].paths().any(in_reach)
                || samples
                    .any(|point| lighting.timetable(guard, &[point]).is_some_and(|lit| !lit.is_always()))
        };
        let mut tiles = self.focus(spots).0;
        if self.round % BROAD_EVERY == 0 {
            tiles.extend(
                focus.0.iter().filter(|&&tile| blamed.ones().any(|guard| concerns(guard, self.area(tile)))),
            );
        }
        tiles.into_iter().for_each(|tile| *self.depths.entry(tile).or_default() += 1);
        self.outlined.union_with(blamed);
        self.round += 1;
    }

    pub(super) fn arc_step(&self) -> f64 {
        (FIRST_ARC_STEP * 0.5f64.powi(self.round)).max(LAST_ARC_STEP)
    }

    /// How many spokes one thin beam is worth by now.
    pub(super) fn most_spokes(&self) -> f64 {
        8.0 * 2f64.powi(self.round)
    }

    /// The size of the smallest cells that refining has asked for.
    pub(super) fn finest(&self) -> f64 {
        self.spacing_at(self.depths.values().copied().max().unwrap_or(0).max(self.round))
    }

    pub(super) fn longest_edge(&self, edge: Segment) -> f64 {
        let steps = if self.depths.is_empty() { 0 } else { (edge.length() / self.tile_side) as usize + 2 };
        let tiles = (0..steps).map(|step| self.tile(edge.at((step as f64 + 0.5) / steps as f64)));
        let deepest = tiles.filter_map(|tile| self.depths.get(&tile)).max();
        deepest.map_or(f64::INFINITY, |&depth| self.spacing_at(depth)).min(self.open_spacing())
    }

    pub(super) fn point_count(&self, puzzle: &Puzzle) -> f64 {
        self.patches(puzzle).map(|(area, spacing)| (area.size() / spacing).element_product()).sum()
    }

    /// Points of nested lattices, so that patches which meet share points.
    pub(super) fn points(&self, puzzle: &Puzzle) -> Vec<Point> {
        self.patches(puzzle)
            .flat_map(|(area, spacing)| puzzle.lattice(area.grown(spacing / 2.0), spacing))
            .collect()
    }

    fn patches(&self, puzzle: &Puzzle) -> impl Iterator<Item = (Rect, f64)> {
        let tiles = self.depths.iter().map(|(&tile, &depth)| (self.area(tile), self.spacing_at(depth)));
        tiles.chain((self.round > 0).then_some((puzzle.level.extent, self.open_spacing())))
    }

    fn open_spacing(&self) -> f64 {
        if self.round == 0 { f64::INFINITY } else { OPEN_GROUND * self.spacing_at(self.round / BROAD_EVERY) }
    }

    fn spacing_at(&self, depth: i32) -> f64 {
        self.tile_side * 0.5f64.powi(depth)
    }

    fn tile(&self, point: Point) -> Tile {
        ((point - self.origin) / self.tile_side).floor().to_array().map(|index| index as i64)
    }

    fn area(&self, [column, row]: Tile) -> Rect {
        let min = self.origin + Point::new(column as f64, row as f64) * self.tile_side;
        Rect { min, max: min + self.tile_side }
    }
}
