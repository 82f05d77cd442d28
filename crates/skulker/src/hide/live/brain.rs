//! A strategy with what it has prepared, and the moves that all strategies share.

use std::f64::consts::FRAC_PI_8;

use super::{Settings, Situation, fan};
use crate::geometry::{Arcs, Point, Region};
use crate::hide::foresight::Planner;
use crate::hide::paper::{Vistas, centering, greedy, max_shadow};
use crate::hide::{HideError, Strategy, Weights};
use crate::level::Level;

const FIFTEEN_DEGREES: Point = Point::new(0.965_925_826_289_068_3, 0.258_819_045_102_520_74);

/// A crowded agent is content with a move that opens the gap by this share of its stride.
const EASING: f64 = 0.5;

pub enum Brain {
    Greedy,
    /// With the room that each class has.
    MaxShadow(Vec<Region>),
    Centering(Vistas, Weights),
    Foresight(Box<Planner>),
}

impl Brain {
    pub fn new(level: &Level, settings: &Settings) -> Result<Self, HideError> {
        let (classes, ground) = (settings.classes.iter(), level.ground.open());
        Ok(match settings.strategy {
            Strategy::Greedy => Self::Greedy,
            Strategy::MaxShadow => {
                let shrunk = |radius: f64| ground.offset(-radius, Arcs::Outside { step: FRAC_PI_8 });
                let room = |radius| if radius > 0.0 { shrunk(radius) } else { ground.clone() };
                Self::MaxShadow(classes.map(|class| room(class.radius)).collect())
            }
            Strategy::Centering => Self::Centering(Vistas::new(level), settings.weights),
            Strategy::Foresight => {
                let sizes = classes.map(|class| [class.speed * settings.tick, class.radius]);
                Self::Foresight(Box::new(Planner::new(level, sizes, settings.detail)))
            }
            Strategy::Optimal => return Err(HideError::OptimalIsNotLive),
        })
    }

    /// A hidden place within the stride. Keeping apart gives way, by steps, to staying hidden.
    pub fn choose(&self, situation: &Situation, class: usize) -> Option<Point> {
        let choose = |situation: &Situation| match self {
            Self::Greedy => greedy(situation),
            Self::MaxShadow(rooms) => max_shadow(situation, &rooms[class]),
            Self::Centering(vistas, weights) => centering(situation, vistas, *weights),
            Self::Foresight(planner) => planner.steer(situation, class).or_else(|| greedy(situation)),
        };
        let gap_to = |other: &Point| other.distance(situation.at);
        let Some(nearest) = situation.neighbours.iter().min_by(|a, b| gap_to(a).total_cmp(&gap_to(b))) else {
            return choose(situation);
        };
        let gap = situation.gap.min(gap_to(nearest) + EASING * situation.stride);
        choose(&Situation { gap, ..*situation })
            // One that is hemmed in backs away from the nearest, and the others then make room.
            .or_else(|| greedy(&Situation { gap, neighbours: &[*nearest], ..*situation }))
            .or_else(|| greedy(&Situation { neighbours: &[], ..*situation }))
    }
}

/// For an agent that cannot hide at once: a stride toward the nearest shadow, sliding along any wall.
pub fn flee(situation: &Situation) -> Option<Point> {
    let Situation { at, stride, .. } = *situation;
    let step = (situation.shadows.nearest(at)? - at).try_normalize()? * stride;
    fan(step, FIFTEEN_DEGREES, 11).map(|step| at + step).find(|&to| situation.can_reach(to))
}

/// For an agent whose step between ticks would end in the light: the most similar one that does not.
pub fn swerve(situation: &Situation, step: Point) -> Option<Point> {
    let Situation { at, stride, .. } = *situation;
    if situation.is_lit && situation.shadows.nearest(at)?.distance(at) > 2.0 * stride {
        return None;
    }
    let turned =
        step.try_normalize().into_iter().flat_map(|heading| fan(heading * stride, FIFTEEN_DEGREES, 13));
    turned.map(|step| at + step).find(|&to| situation.allows(to)).or_else(|| greedy(situation))
}
