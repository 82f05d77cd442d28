//! Moving and acting in the outer bound: every doubt goes the player's way.

use super::Cells;
use super::front::Front;
use crate::geometry::Point;
use crate::guard_set::GuardSet;
use crate::solve::schedule::Exposure;
use crate::solve::search::{Conditions, Link, Passage, Stay, Terrain};
use crate::span::Span;

/// After so many obstacles to a take-down, it is taken to be possible.
const MOST_RETRIES: usize = 512;

impl Terrain for Cells<'_> {
    type Front = Front;
    const IS_OUTER: bool = true;

    fn site_count(&self) -> usize {
        self.cells.len()
    }

    fn grain(&self) -> f64 {
        self.detail.finest()
    }

    fn starts(&self, down: &GuardSet) -> Vec<Stay<Front>> {
        let (player, leeway) = (self.puzzle.player, self.puzzle.leeway());
        let front = self.compass.within(player.start, leeway, 0.0, self.puzzle.least_slowness(player.speed));
        let holds_start = |&cell: &u32| self.is_within(cell, player.start, 2.0 * leeway);
        let stay = |site: u32| {
            Some(Stay { site, times: self.exposure(site).dark(down, Span::instant(0.0))?, front })
        };
        (0..self.cells.len() as u32).filter(holds_start).filter_map(stay).collect()
    }

    fn disc(&self, site: u32) -> (Point, f64) {
        let cell = &self.cells[site as usize];
        let centre = cell.centre();
        (centre, cell.corners.iter().map(|corner| corner.distance_squared(centre)).fold(0.0, f64::max).sqrt())
    }

    fn links(&self, site: u32) -> &[Link] {
        &self.cells[site as usize].links
    }

    fn exposure(&self, site: u32) -> &Exposure {
        &self.survey(site).exposure
    }

    fn neighbours(&self, site: u32) -> &[u32] {
        &self.survey(site).neighbours
    }

    fn victims(&self, site: u32) -> impl Iterator<Item = usize> {
        self.survey(site).victims.iter().copied()
    }

    fn is_stash(&self, site: u32) -> bool {
        self.survey(site).is_stash
    }

    fn cross(
        &self,
        stay: &Stay<Front>,
        link: usize,
        window: Span,
        _: bool,
        now: Conditions,
    ) -> Passage<Front> {
        now.budget.charge(4);
        let (door, slowness) =
            (self.cells[stay.site as usize].door(link), self.puzzle.least_slowness(now.speed));
        let soonest = window.start.max(self.compass.earliest(&stay.front, door, slowness));
        let dark =
            self.door_exposure(stay.site, link, now.budget).dark(now.down, Span::new(soonest, window.end));
        dark.map_or(Passage::Barred, |dark| {
            Passage::Made(dark.start, self.compass.through(&stay.front, door, dark.start, [slowness; 2]))
        })
    }

    fn visit(&self, stay: &Stay<Front>, point: Point, speed: f64) -> Option<(f64, Front)> {
        let disc = (point, self.puzzle.widest_goal_radius());
        let reach =
            || self.compass.reach(&stay.front, disc, stay.times.start, self.puzzle.least_slowness(speed));
        self.is_at(stay.site, point).then(reach)
    }

    fn strike(&self, stay: &Stay<Front>, victim: usize, now: Conditions) -> Option<(f64, Front)> {
        let (puzzle, cell) = (self.puzzle, &self.cells[stay.site as usize]);
        let (itinerary, (centre, radius)) = (&puzzle.itineraries[victim], self.disc(stay.site));
        let close = itinerary.within(
            centre,
            puzzle.player.reach + puzzle.leeway() + radius,
            puzzle.judge.margins.slack,
        )?;
        let mut time = stay.times.start;
        for _ in 0..MOST_RETRIES {
            now.budget.charge(16);
            time = time.max(close.next(time.next_down())?.start);
            if time > stay.times.end {
                return None;
            }
            let stretch = itinerary.onward(
                time,
                radius.clamp(self.detail.finest() / 2.0, self.puzzle.spacing.max(self.detail.finest())),
            );
            let watched_until = |witness| self.witnessing(witness, victim, stretch.path)?.holds_until(time);
            if !self.might_reach(cell, victim, stretch.path) {
                time = stretch.end;
            } else if let Some(until) = now.down.zeroes().find_map(watched_until) {
                time = until.min(stretch.end);
            } else {
                break;
            }
            if time > stay.times.end {
                return None;
            }
        }
        Some((time, stay.front))
    }

    fn change_pace(&self, stay: &Stay<Front>, speeds: [f64; 2]) -> Front {
        let corners = self.cells[stay.site as usize].corners;
        self.compass.through(
            &stay.front,
            corners,
            stay.times.start,
            speeds.map(|speed| self.puzzle.least_slowness(speed)),
        )
    }

    fn delayed(front: Front, seconds: f64) -> Front {
        front.delayed(seconds)
    }

    fn widen(kept: &mut Front, other: &Front) -> bool {
        kept.widen(other)
    }
}
