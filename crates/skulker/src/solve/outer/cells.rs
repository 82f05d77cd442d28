//! The triangles of the outer bound, each examined when it is first needed.

use std::sync::OnceLock;

use rayon::prelude::*;
use smallvec::SmallVec;

use super::Detail;
use super::cuts::Cuts;
use super::front::Compass;
use crate::geometry::{Arcs, Mesh, Point, Rect, Region, Segment};
use crate::rules::takedown::{is_surely_obstructed, is_surely_sensed};
use crate::solve::GaveUp;
use crate::solve::budget::{Alarm, Budget};
use crate::solve::puzzle::{NearGuards, Puzzle};
use crate::solve::schedule::{Exposure, Lighting, Timetable};
use crate::solve::search::Link;

/// Fewer cells than this are not worth another thread.
const CELLS_PER_TASK: usize = 128;

pub(in crate::solve) struct Cells<'a> {
    pub(super) puzzle: &'a Puzzle<'a>,
    pub(super) detail: Detail,
    pub(super) compass: Compass,
    pub(super) cells: Vec<Cell>,
    lighting: Lighting<'a>,
    stash: Region,
    halos: Vec<(usize, Region)>,
}

pub(super) struct Cell {
    pub corners: [Point; 3],
    pub links: SmallVec<[Link; 3]>,
    /// For each link, the side that it crosses, by the corner that the side starts from.
    sides: [u8; 3],
    survey: OnceLock<Box<Survey>>,
}

pub(super) struct Survey {
    pub neighbours: NearGuards,
    pub victims: Vec<usize>,
    pub exposure: Exposure,
    pub is_stash: bool,
    is_sheltered: bool,
    /// For each link, when the side that it crosses is lit, which is for longer than the whole cell is.
    doors: [OnceLock<Exposure>; 3],
}

impl Cell {
    pub fn centre(&self) -> Point {
        let [a, b, c] = self.corners;
        a + ((b - a) + (c - a)) / 3.0
    }

    pub fn door(&self, link: usize) -> [Point; 2] {
        let side = usize::from(self.sides[link]);
        [self.corners[side], self.corners[(side + 1) % 3]]
    }

    pub fn distance_to(&self, path: Segment) -> f64 {
        let sides = [0, 1, 2].map(|k| Segment::new(self.corners[k], self.corners[(k + 1) % 3]));
        if sides.iter().all(|side| side.vector().perp_dot(path.from - side.from) > 0.0) {
            return 0.0;
        }
        sides.iter().map(|side| side.distance_to_segment(path)).fold(f64::INFINITY, f64::min)
    }
}

impl<'a> Cells<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, detail: Detail) -> Cells<'a> {
        let (level, cuts) = (puzzle.level, Cuts::new(puzzle, &detail));
        let inset = (puzzle.player.radius - puzzle.leeway()).max(0.0);
        let walkable = level.ground.open().offset(-inset, Arcs::Inside { step: 2.0 * detail.arc_step() });
        let mesh =
            Mesh::new(&walkable, &cuts.lines, &detail.points(puzzle), |edge| detail.longest_edge(edge));
        let cell = |(triangle, across): (&[u32; 3], &[Option<u32>; 3])| {
            let corners = triangle.map(|point| mesh.points[point as usize]);
            let mut cell = Cell { corners, links: SmallVec::new(), sides: [0; 3], survey: OnceLock::new() };
            for (side, to) in (0..).zip(across).filter_map(|(side, &to)| Some((side, to?))) {
                cell.sides[cell.links.len()] = side;
                cell.links.push(Link { to, length: 0.0 });
            }
            cell
        };
        let cells = mesh.triangles.iter().zip(&mesh.neighbours).map(cell).collect();
        let compass = Compass::new(level.extent.centre(), detail.finest() / puzzle.player.speed);
        let lighting = Lighting::surely(puzzle, detail.finest());
        Cells { puzzle, detail, compass, lighting, cells, stash: cuts.stash, halos: cuts.halos }
    }

    /// Examines every cell now, on all cores.
    pub fn survey_all(&self, alarm: Alarm) -> Result<(), GaveUp> {
        let all = (0..self.cells.len() as u32).into_par_iter();
        all.with_min_len(CELLS_PER_TASK).try_for_each(|cell| alarm.check().map(|()| _ = self.survey(cell)))
    }

    /// Whether some point of the cell is within the goal radius of `point`.
    pub fn is_at(&self, cell: u32, point: Point) -> bool {
        self.is_within(cell, point, self.puzzle.widest_goal_radius())
    }

    pub(super) fn is_within(&self, cell: u32, point: Point, radius: f64) -> bool {
        let cell = &self.cells[cell as usize];
        Rect::around(cell.corners).grown(radius).contains(point)
            && cell.distance_to(Segment::new(point, point)) <= radius
    }

    /// The guards who would see `victim` fall whenever it did.
    pub fn constant_witnesses(&self, victim: usize) -> Vec<usize> {
        let everyone = 0..self.puzzle.level.guards.len();
        let sees_all = |&witness: &usize| {
            let mut paths = self.puzzle.itineraries[victim].paths();
            paths.all(|path| self.witnessing(witness, victim, path).is_some_and(|seen| seen.is_always()))
        };
        if self.puzzle.vulnerable.contains(victim) { everyone.filter(sees_all).collect() } else { vec![] }
    }

    /// When `witness` would surely see `victim` fall at any point of `path`.
    pub(super) fn witnessing(&self, witness: usize, victim: usize, path: Segment) -> Option<Timetable> {
        let ends = [path.from, path.to];
        let target = &ends[..if path.from == path.to { 1 } else { 2 }];
        let shelter = &self.puzzle.judge.shelter;
        let counts = self.puzzle.level.rules.witnesses && witness != victim;
        let seen = counts.then(|| self.lighting.timetable(witness, target))??;
        (!shelter.contains(path.from) && !shelter.touches_boundary(path, self.puzzle.level.epsilon))
            .then_some(seen)
    }

    /// Whether `victim` might be taken down from the cell while it is on `path`.
    pub(super) fn might_reach(&self, cell: &Cell, victim: usize, path: Segment) -> bool {
        let reach = self.puzzle.player.reach + self.puzzle.leeway();
        Rect::around(cell.corners).grown(reach).overlaps(path.rect())
            && cell.distance_to(path) <= reach
            && !is_surely_sensed(&self.puzzle.judge, reach, victim, path)
            && !is_surely_obstructed(&self.puzzle.judge, path, cell.corners)
    }

    pub(super) fn survey(&self, cell: u32) -> &Survey {
        let (puzzle, cell) = (self.puzzle, &self.cells[cell as usize]);
        cell.survey.get_or_init(|| {
            let neighbours = puzzle.guards_near(Rect::around(cell.corners), 0.0);
            let near = || neighbours.iter().map(|&guard| guard as usize);
            let is_victim = |&guard: &usize| {
                puzzle.vulnerable.contains(guard)
                    && puzzle.itineraries[guard].paths().any(|path| self.might_reach(cell, guard, path))
            };
            // No cell straddles the edge of cover, a stash or a halo, so its centre speaks for it.
            let is_sheltered = puzzle.judge.shelter.contains(cell.centre());
            let mut exposure = self.lighting.exposure(near().filter(|_| !is_sheltered), &cell.corners);
            for (guard, _) in self.halos.iter().filter(|halo| halo.1.contains(cell.centre())) {
                if exposure.timetable(*guard).is_none() {
                    exposure.add(*guard, Timetable::always());
                }
            }
            let (victims, is_stash) =
                (near().filter(is_victim).collect(), self.stash.contains(cell.centre()));
            Box::new(Survey {
                victims,
                exposure,
                is_stash,
                is_sheltered,
                doors: Default::default(),
                neighbours,
            })
        })
    }

    pub(super) fn door_exposure(&self, from: u32, link: usize, budget: &Budget) -> &Exposure {
        let to = self.cells[from as usize].links[link].to;
        if to < from
            && let Some(back) = self.cells[to as usize].links.iter().position(|link| link.to == from)
        {
            return self.door_exposure(to, back, budget);
        }
        let survey = self.survey(from);
        survey.doors[link].get_or_init(|| {
            // This stands for the cells' own timetables too.
            budget.charge(64 * survey.neighbours.len());
            let is_open = !survey.is_sheltered && !self.survey(to).is_sheltered;
            let near = survey.neighbours.iter().map(|&guard| guard as usize);
            let moving = near.filter(|&guard| is_open && !self.puzzle.level.guards[guard].motion.is_still());
            self.lighting.exposure(moving, &self.cells[from as usize].door(link))
        })
    }
}
