//! A coarse grid of places where an observer may stand, with what is seen from each and routes between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rayon::prelude::*;

use super::sights::{Sight, sights, usual_bytes};
use crate::geometry::{Point, Segment};
use crate::hide::raster::{Grid, viewpoints};
use crate::level::Level;

/// Places that an observer is supposed to be heading for.
pub const DESTINATIONS: usize = 96;
/// Posts are this many of the agents' cells apart, unless their views would take too much memory or time.
const CELLS_APART: f64 = 1.4;
/// Routes differ in what a step beside a wall costs extra: nothing, this, or twice this.
const SHYNESS: f32 = 1.5;
/// The memory that the views may take.
const VIEW_BYTES: usize = 32 << 20;
const STEPS: [[isize; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
const ARRIVED: u8 = u8::MAX;

pub struct Posts {
    pub grid: Grid,
    /// For each post, a bit for each of `STEPS` that can be taken.
    links: Vec<u8>,
    /// For each post.
    pub sights: Vec<Sight>,
    pub routes: Vec<Routes>,
}

/// The ways from everywhere to one destination.
pub struct Routes {
    /// For each post, what the rest of the way costs, in posts. Infinite if there is no way.
    pub cost: Vec<f32>,
    next: Vec<u8>,
}

impl Posts {
    pub fn new(level: &Level, cells: Grid) -> Self {
        let most = (VIEW_BYTES / usual_bytes(level, cells)).min(viewpoints(level, level.visibility()));
        let grid = Grid::fitted(level, CELLS_APART * cells.cell, most);
        let links: Vec<u8> =
            (0..grid.count()).into_par_iter().map(|post| links_from(level, &grid, post)).collect();
        let mut posts = Self { grid, links, sights: sights(level, grid, cells), routes: Vec::new() };
        let destinations = posts.spread_destinations();
        let route = |(number, destination)| posts.routes_to(destination, SHYNESS * (number % 3) as f32);
        posts.routes = destinations.into_par_iter().enumerate().map(route).collect();
        posts
    }

    fn spread_destinations(&self) -> Vec<usize> {
        // The R2 sequence, which covers a square evenly however early it is cut off.
        const STEP: Point = Point::new(0.754_877_666_246_692_7, 0.569_840_290_998_053_2);
        let size = Point::new(self.grid.columns as f64, self.grid.rows as f64);
        let places = (0..self.grid.count()).map(|count| (0.5 + STEP * count as f64).fract() * size);
        let posts = places.map(|at| at.y as usize * self.grid.columns + at.x as usize);
        posts.filter(|&post| self.is_open(post)).take(DESTINATIONS).collect()
    }

    /// Dijkstra's search. A step beside a wall costs more by `shyness`, since few walkers scrape the corners.
    fn routes_to(&self, destination: usize, shyness: f32) -> Routes {
        let count = self.grid.count();
        let mut routes = Routes { cost: vec![f32::INFINITY; count], next: vec![ARRIVED; count] };
        routes.cost[destination] = 0.0;
        // The bits of a positive float rise with its value.
        let mut queue = BinaryHeap::from([Reverse((0_u32, destination as u32))]);
        while let Some(Reverse((bits, post))) = queue.pop() {
            let (post, cost) = (post as usize, f32::from_bits(bits));
            if cost > routes.cost[post] {
                continue;
            }
            let toll = if self.links[post] == u8::MAX { 1.0 } else { 1.0 + shyness };
            for step in (0..8).filter(|step| self.links[post] >> step & 1 == 1) {
                let (other, length) = self.take(post, step);
                let cost = cost + length as f32 * toll;
                if cost < routes.cost[other] {
                    (routes.cost[other], routes.next[other]) = (cost, (step + 4) % 8);
                    queue.push(Reverse((cost.to_bits(), other as u32)));
                }
            }
        }
        routes
    }

    /// Where a step leads, and its length in posts.
    fn take(&self, post: usize, step: u8) -> (usize, f64) {
        let [across, up] = STEPS[usize::from(step)];
        let length = if step.is_multiple_of(2) { 1.0 } else { std::f64::consts::SQRT_2 };
        (post.wrapping_add_signed(up * self.grid.columns as isize + across), length)
    }

    /// The next post toward a destination, and how far it is. None on arrival, or if there is no way.
    pub fn toward(&self, post: usize, destination: usize) -> Option<(usize, f64)> {
        let step = self.routes[destination].next[post];
        (step != ARRIVED).then(|| self.take(post, step)).map(|(next, length)| (next, length * self.grid.cell))
    }

    fn is_open(&self, post: usize) -> bool {
        self.links[post] != 0
    }

    /// The nearest post that can be walked to.
    pub fn near(&self, level: &Level, point: Point) -> Option<usize> {
        self.grid.nearest(point, |post| self.is_joined(level, point, post))
    }

    pub fn is_joined(&self, level: &Level, point: Point, post: usize) -> bool {
        self.is_open(post) && can_walk(level, point, self.grid.centre(post))
    }
}

fn links_from(level: &Level, grid: &Grid, post: usize) -> u8 {
    let is_link =
        |step| grid.beside(post, step).is_some_and(|to| can_walk(level, grid.centre(post), grid.centre(to)));
    (0..8).filter(|&step| is_link(STEPS[step])).map(|step| 1 << step).sum()
}

/// An observer keeps to open ground, but one that is behind a fence or on it is still somewhere.
fn can_walk(level: &Level, from: Point, to: Point) -> bool {
    let line = Segment::new(from, to);
    level.ground.is_clear(line)
        || !level.file.fence.is_empty() && !level.ground.contains(from) && level.air.is_clear(line)
}
