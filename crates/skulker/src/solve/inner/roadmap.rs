//! Points, and the straight moves between them that nothing solid blocks.

use std::ops::Range;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::sites::{Corner, sites};
use super::survey::Survey;
use crate::geometry::{Point, Segment};
use crate::solve::GaveUp;
use crate::solve::budget::Alarm;
use crate::solve::puzzle::Puzzle;

use crate::solve::search::Link;

/// Links are at most this many spacings long: a knight's move, which gives sixteen directions.
const LINK_LENGTH: f64 = 2.3;
/// Finer roadmaps are for narrow timings, where a path that zigzags is too slow, so they have thirty-two.
const FINE_LINK_LENGTH: f64 = 3.7;
/// Fewer sites than this are not worth another thread.
const SITES_PER_TASK: usize = 256;

pub(in crate::solve) struct Roadmap<'a> {
    pub(super) puzzle: &'a Puzzle<'a>,
    /// The scale of its detail.
    pub spacing: f64,
    pub(super) start: u32,
    pub(super) points: Vec<Point>,
    pub(super) links: Vec<Link>,
    /// Where each site's links begin, and one more.
    pub(super) first_link: Vec<u32>,
    surveys: Vec<OnceLock<Survey>>,
    /// Whether it fills the level with short links, rather than following a route.
    pub(super) is_lattice: bool,
    pub(super) corners: Vec<Corner>,
}

impl<'a> Roadmap<'a> {
    /// A roadmap of the whole level.
    pub fn new(puzzle: &'a Puzzle<'a>, spacing: f64, alarm: Alarm) -> Result<Roadmap<'a>, GaveUp> {
        let ((points, corners), reach) = (sites(puzzle, spacing), link_length(puzzle, spacing));
        // Sorted into rows one link high, each point's neighbours are in a short run of each of two rows.
        let row = |point: Point| row_of(puzzle, spacing, point);
        let start = points[0];
        let mut placed: Vec<(i64, Point)> = points.into_iter().map(|point| (row(point), point)).collect();
        placed.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)));
        let (rows, points): (Vec<i64>, Vec<Point>) = placed.into_iter().unzip();
        let ends: Vec<usize> =
            (0..=rows[rows.len() - 1] + 1).map(|row| rows.partition_point(|&other| other <= row)).collect();
        let onward = |from: usize| {
            let (here, points, row) = (points[from], &points, rows[from] as usize);
            let above = &points[ends[row]..ends[row + 1]];
            let left = ends[row] + above.partition_point(|point| point.x < here.x - reach);
            let run = |sites: Range<usize>| sites.take_while(move |&to| points[to].x <= here.x + reach);
            let candidates = run(from + 1..ends[row]).chain(run(left..ends[row + 1]));
            let close = candidates.filter(move |&to| points[to].distance_squared(here) <= reach * reach);
            puzzle
                .in_clear_line(here, close.map(|to| (to, points[to])))
                .into_iter()
                .map(move |to| [from as u32, to])
        };
        let start = points.iter().position(|&point| point == start).unwrap_or_default() as u32;
        let linked = || {
            let all = (0..points.len()).into_par_iter().with_min_len(SITES_PER_TASK);
            let pairs: Vec<[u32; 2]> = all.flat_map_iter(onward).collect();
            let moves = pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
            Roadmap::joining(puzzle, spacing, (points.clone(), start), moves)
        };
        let mut surveys: Vec<OnceLock<Survey>> = points.iter().map(|_| OnceLock::new()).collect();
        let surveyed = || {
            surveys.par_iter_mut().zip(&points).with_min_len(SITES_PER_TASK).try_for_each(|(survey, &at)| {
                alarm.check().map(|()| *survey = Survey::new(puzzle, spacing, at, reach).into())
            })
        };
        let (roadmap, surveyed) = rayon::join(linked, surveyed);
        surveyed.map(|()| Roadmap { surveys, is_lattice: true, corners, ..roadmap })
    }

    /// The nearest site that is close to `point`, with nothing solid between.
    pub fn nearest_site(&self, point: Point) -> Option<usize> {
        let reach = 1.5 * self.spacing;
        let row = |point: Point| row_of(self.puzzle, self.spacing, point);
        let before = |row_wanted: i64, x: f64| {
            self.points.partition_point(|&other| (row(other), other.x) < (row_wanted, x))
        };
        let rows = row(point - reach)..=row(point + reach);
        let near = rows.flat_map(|row| before(row, point.x - reach)..before(row, point.x + reach));
        let gap = |&site: &usize| self.points[site].distance(point);
        let is_clear =
            |&site: &usize| self.puzzle.level.ground.is_clear(Segment::new(point, self.points[site]));
        near.filter(|site| gap(site) <= reach && is_clear(site)).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// A roadmap with these points, and a link for each move, from one point to another.
    pub(super) fn joining(
        puzzle: &'a Puzzle<'a>,
        spacing: f64,
        (points, start): (Vec<Point>, u32),
        moves: impl Iterator<Item = [u32; 2]> + Clone,
    ) -> Roadmap<'a> {
        let mut first_link = vec![0u32; points.len() + 1];
        moves.clone().for_each(|[from, _]| first_link[from as usize] += 1);
        (1..first_link.len()).for_each(|site| first_link[site] += first_link[site - 1]);
        let mut links = vec![Link { to: 0, length: 0.0 }; first_link[points.len()] as usize];
        moves.for_each(|[from, to]| {
            let length = (points[from as usize].distance(points[to as usize]) as f32).next_down().max(0.0);
            first_link[from as usize] -= 1;
            links[first_link[from as usize] as usize] = Link { to, length };
        });
        let surveys = points.iter().map(|_| OnceLock::new()).collect();
        Roadmap {
            puzzle,
            spacing,
            start,
            points,
            links,
            first_link,
            surveys,
            is_lattice: false,
            corners: vec![],
        }
    }

    #[inline]
    pub(super) fn links_of(&self, site: u32) -> &[Link] {
        &self.links[self.first_link[site as usize] as usize..self.first_link[site as usize + 1] as usize]
    }

    #[inline]
    pub(super) fn survey(&self, site: u32) -> &Survey {
        self.surveys[site as usize].get_or_init(|| {
            let longest = self.links_of(site).iter().map(|link| link.length).fold(0.0, f32::max);
            Survey::new(self.puzzle, self.spacing, self.points[site as usize], f64::from(longest))
        })
    }
}

fn row_of(puzzle: &Puzzle, spacing: f64, point: Point) -> i64 {
    ((point.y - puzzle.level.extent.min.y) / link_length(puzzle, spacing)) as i64
}

fn link_length(puzzle: &Puzzle, spacing: f64) -> f64 {
    spacing * if spacing < puzzle.spacing { FINE_LINK_LENGTH } else { LINK_LENGTH }
}
