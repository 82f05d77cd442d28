//! The lines that no cell may straddle. With them, all that does not move is decided exactly: a beam or
//! a gap of any width.

use std::f64::consts::{PI, TAU};

use super::Detail;
use crate::geometry::{Arcs, Cone, ConeEnd, Point, Region, Segment, direction};
use crate::level::Pose;
use crate::solve::puzzle::Puzzle;
use crate::solve::schedule::Stand;
use crate::span::Span;

pub(super) struct Cuts {
    pub lines: Vec<Segment>,
    /// Holds every place where a body counts as stashed.
    pub stash: Region,
    /// For each still guard, ground that is surely within the clearance of what it lights.
    pub halos: Vec<(usize, Region)>,
}

impl Cuts {
    pub fn new(puzzle: &Puzzle, detail: &Detail) -> Cuts {
        let (level, step) = (puzzle.level, detail.arc_step());
        let stash = level.stash.offset(puzzle.leeway(), Arcs::Outside { step: PI / 2.0 });
        let lines = [stash.edges(), puzzle.judge.shelter.edges()].concat();
        let mut cuts = Cuts { lines, stash, halos: vec![] };
        for errand in puzzle.errands() {
            cuts.enclose(puzzle, errand, puzzle.player.goal_radius, step);
        }
        for (index, guard) in level.guards.iter().enumerate() {
            if !(guard.motion.is_still() || detail.outlined.contains(index)) {
                continue;
            }
            for rest in puzzle.itineraries[index].rests() {
                cuts.outline_view(puzzle, rest, guard.cone, step);
                if puzzle.vulnerable.contains(index) {
                    cuts.enclose(puzzle, rest.at, puzzle.player.reach, step);
                }
                if guard.motion.is_still() && puzzle.judge.margins.clearance > 0.0 {
                    cuts.add_halo(puzzle, index, rest, step);
                }
            }
            // The shadows and range of a guard that only turns never move.
            if let ([stand], []) =
                (&puzzle.itineraries[index].stands[..], &puzzle.itineraries[index].walks[..])
                && !guard.motion.is_still()
            {
                let all_round = Cone { half_angle: PI, end: ConeEnd::Sector, ..guard.cone };
                cuts.outline_view(puzzle, Pose { at: stand.at, facing: 0.0 }, all_round, step);
                cuts.add_spokes(puzzle, stand, guard.cone, detail);
            }
        }
        cuts
    }

    fn enclose(&mut self, puzzle: &Puzzle, centre: Point, radius: f64, step: f64) {
        if radius > 0.0 {
            let ring: Vec<Point> =
                Arcs::Outside { step }.points(centre, radius + 2.0 * puzzle.leeway(), 0.0, TAU).collect();
            self.lines.extend(ring.windows(2).map(|pair| Segment::new(pair[0], pair[1])));
        }
    }

    /// Outlines the cone and the near disc each on its own, since a cell counts as lit only if one holds it.
    fn outline_view(&mut self, puzzle: &Puzzle, pose: Pose, cone: Cone, step: f64) {
        let (level, arcs) = (puzzle.level, Arcs::Inside { step: step / 2.0 });
        let disc = Cone { half_angle: PI, range: cone.near, near: 0.0, end: ConeEnd::Sector };
        let is_on_wall =
            |point: Point| level.air.open().touches_boundary(Segment::new(point, point), level.epsilon / 8.0);
        for part in [Cone { near: 0.0, ..cone }, disc].into_iter().filter(|part| part.range > 0.0) {
            let ring = level.visibility().cone(pose.at, pose.facing, part, arcs);
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                // A cut that ends on a wall goes a little way in, so that rounding leaves no gap.
                let overshoot = (to - from).normalize_or_zero() * level.epsilon / 4.0;
                let ends = [(from, -overshoot), (to, overshoot)]
                    .map(|(end, by)| if is_on_wall(end) { end + by } else { end });
                if !(ends[0] != from && ends[1] != to && is_on_wall(from.midpoint(to))) {
                    self.lines.push(Segment::new(ends[0], ends[1]));
                }
            }
        }
    }

    /// A turning beam that is thinner than the cells never lights a whole one, unless they lie between spokes.
    fn add_spokes(&mut self, puzzle: &Puzzle, stand: &Stand, cone: Cone, detail: &Detail) {
        let facings = stand.legs.iter().flat_map(|leg| [leg.from.facing, leg.to.facing]).map(Span::instant);
        let Some(swept) = facings.reduce(Span::hull).map(|swept| swept.grown(cone.half_angle)) else {
            return;
        };
        let (sweep, length) = (swept.length().min(TAU), cone.range.min(puzzle.level.extent.size().length()));
        let gaps = (sweep / cone.half_angle).ceil();
        if cone.half_angle * length < puzzle.spacing && gaps <= detail.most_spokes() {
            let spoke = |index: usize| direction(swept.start + sweep * index as f64 / gaps) * length;
            self.lines
                .extend((0..=gaps as usize).map(|index| Segment::new(stand.at, stand.at + spoke(index))));
        }
    }

    fn add_halo(&mut self, puzzle: &Puzzle, guard: usize, pose: Pose, step: f64) {
        let (level, arcs) = (puzzle.level, Arcs::Inside { step });
        let view = level.visibility().cone(pose.at, pose.facing, level.guards[guard].cone, arcs);
        let lit = Region::from_polygons([view]).difference(&puzzle.judge.shelter);
        let halo = lit.offset(puzzle.judge.margins.clearance - puzzle.leeway(), arcs);
        self.lines.extend(halo.edges());
        self.halos.push((guard, halo));
    }
}
