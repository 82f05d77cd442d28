//! What one observer has done so far, and guesses at what it will do next.

use super::posts::{DESTINATIONS, Posts};
use crate::geometry::{Point, direction};
use crate::hide::Watcher;
use crate::hide::sight::as_far_as_clear;
use crate::level::Level;

/// How far back the short and the long memory reach, in level sizes.
const MEMORIES: [f64; 2] = [0.08, 0.6];
/// How strongly wasted walking in each memory counts against a destination.
const DISBELIEF: [f64; 2] = [3.0, 7.0];
/// How far an observer keeps straight on, in the mean, in level sizes.
const STRAIGHT_ON: f64 = 0.25;
/// The share of that way, or of the way to a wall, after which it turns.
const SHORT_OF_WALLS: f64 = 0.89;
/// The range of paces among the futures, as a share of the present pace.
const PACE_SPREAD: f64 = 0.8;
/// Destinations in one future, at most, and how many are weighed for each after the first.
const MOST_LEGS: u32 = 16;
const CHOICES_ONWARD: usize = 6;

#[derive(Clone)]
pub struct Trail {
    pub watcher: Watcher,
    /// The direction of its last move, or else of its gaze.
    heading: Point,
    /// Distance per tick.
    pace: f64,
    /// The cost of the way from here to each destination.
    remaining: [f64; DESTINATIONS],
    /// For each destination, how much of the recent walking has not brought it nearer: over a short and a
    /// long memory.
    wasted: [[f64; 2]; DESTINATIONS],
    /// The running total of the destinations' likelihoods.
    odds: [f64; DESTINATIONS],
}

/// Where an observer is in some future, and which way it looks.
#[derive(Clone, Copy)]
pub struct Stand {
    pub post: usize,
    pub gaze: Point,
}

impl Trail {
    /// Until it moves, the observer is supposed to walk at `pace`.
    pub fn new(watcher: Watcher, pace: f64) -> Self {
        Self {
            watcher,
            heading: direction(watcher.facing),
            pace,
            remaining: [f64::INFINITY; DESTINATIONS],
            wasted: [[0.0; 2]; DESTINATIONS],
            odds: [0.0; DESTINATIONS],
        }
    }

    /// Takes in where the observer is, one tick on. `size` is the level's.
    pub fn extend(&mut self, level: &Level, posts: &Posts, watcher: Watcher, size: f64) {
        let (heading, moved) = (watcher.at - self.watcher.at).normalize_and_length();
        // Anything longer is a leap, and says little about the pace.
        let moved = moved.min(size / 4.0);
        if moved > level.epsilon {
            self.heading = heading;
            self.pace += (moved - self.pace) * if moved > self.pace { 0.5 } else { 0.2 };
        }
        self.watcher = watcher;

        let before = std::mem::replace(&mut self.remaining, [f64::INFINITY; DESTINATIONS]);
        posts.grid.each_near(watcher.at, 2.0, |post, squared| {
            if posts.is_joined(level, watcher.at, post) {
                for (remaining, routes) in self.remaining.iter_mut().zip(&posts.routes) {
                    *remaining =
                        remaining.min((f64::from(routes.cost[post]) + squared.sqrt()) * posts.grid.cell);
                }
            }
        });
        let memories = MEMORIES.map(|memory| memory * size);
        let kept = memories.map(|memory| libm::exp(-moved / memory));
        let mut doubts = [f64::INFINITY; DESTINATIONS];
        for destination in (0..DESTINATIONS).filter(|&it| self.remaining[it].is_finite()) {
            let gained = (before[destination] - self.remaining[destination]).clamp(-moved, moved);
            let wasted = &mut self.wasted[destination];
            *wasted =
                [0, 1].map(|memory| wasted[memory] * kept[memory] + (moved - gained) / memories[memory]);
            doubts[destination] = DISBELIEF[0] * wasted[0] + DISBELIEF[1] * wasted[1];
        }
        let mut total = 0.0;
        for (odds, doubt) in self.odds.iter_mut().zip(doubts) {
            total += libm::exp(-doubt);
            *odds = total;
        }
    }

    /// Fills `stands` with one future: straight on for a while, then by short routes from one destination to
    /// another. Stand `k` is at `lead + k × interval` ticks from now. An observer far from any post has none.
    pub fn guess(
        &self,
        level: &Level,
        posts: &Posts,
        dice: Dice,
        [lead, interval]: [f64; 2],
        size: f64,
        stands: &mut [Option<Stand>],
    ) {
        let Watcher { at, facing, uncertainty, .. } = self.watcher;
        let doubt = direction(dice.roll(3) * std::f64::consts::TAU) * uncertainty;
        let at = as_far_as_clear(level, at, doubt);
        let Some(first) = posts.near(level, at).filter(|_| !posts.routes.is_empty()) else { return };
        let straight = -libm::log(1.0 - dice.roll(1)) * STRAIGHT_ON * size;
        let straight = as_far_as_clear(level, at, self.heading * straight).distance(at) * SHORT_OF_WALLS;

        let chosen = dice.roll(0) * self.odds[DESTINATIONS - 1];
        let mut destination = self.odds.partition_point(|&odds| odds <= chosen).min(posts.routes.len() - 1);
        let pace = self.pace * (1.0 + PACE_SPREAD * (dice.roll(2) - 0.5));
        let (mut stand, mut walked, mut legs) = (Stand { post: first, gaze: direction(facing) }, 0.0, 0);
        for (count, place) in stands.iter_mut().enumerate() {
            let due = pace * (lead + interval * count as f64);
            if walked < straight {
                walked = due.min(straight);
                stand.post = posts.near(level, at + self.heading * walked).unwrap_or(stand.post);
            }
            let from = stand.post;
            while walked + posts.grid.cell / 2.0 < due && legs < MOST_LEGS {
                match posts.toward(stand.post, destination) {
                    Some((next, length)) => (stand.post, walked) = (next, walked + length),
                    None => {
                        legs += 1;
                        destination = self.onward(posts, stand.post, dice.roll(4) * 7.0 * f64::from(legs));
                    }
                }
            }
            let step = posts.grid.centre(stand.post) - posts.grid.centre(from);
            stand.gaze = step.try_normalize().unwrap_or(stand.gaze);
            *place = Some(stand);
        }
    }

    /// Of a few destinations, the one that means the least turning back for an observer who has got to `post`.
    fn onward(&self, posts: &Posts, post: usize, roll: f64) -> usize {
        let first = (roll * posts.routes.len() as f64) as usize;
        let gain = |destination: usize| {
            self.remaining[destination] - f64::from(posts.routes[destination].cost[post]) * posts.grid.cell
        };
        let few = (first..first + CHOICES_ONWARD).map(|number| number % posts.routes.len());
        few.reduce(|best, other| if gain(other) > gain(best) { other } else { best }).unwrap_or(0)
    }
}

/// Evenly spread stand-ins for random numbers, so that a few futures in a row cover the possibilities.
#[derive(Clone, Copy)]
pub struct Dice(pub u32);

impl Dice {
    /// From 0 up to 1. Each `die` is a sequence of its own.
    fn roll(self, die: usize) -> f64 {
        /// The golden ratio and the roots of primes, whose multiples never fall into step.
        const STEPS: [f64; 5] = [
            0.618_033_988_749_895,
            0.414_213_562_373_095,
            0.732_050_807_568_877,
            0.645_751_311_064_591,
            0.316_624_790_355_4,
        ];
        (f64::from(self.0) * STEPS[die] + 0.5).fract()
    }
}
