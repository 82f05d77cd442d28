//! Hiding in a running game.

mod agent;
mod brain;
mod crowd;
mod scene;
mod settings;
mod situation;

use rayon::prelude::*;

use super::error::{self, HideError};
use super::sight::as_far_as_clear;
use super::{Watcher, limits};
use crate::geometry::Point;
use crate::level::Level;
pub use agent::{Agent, Status};
use brain::Brain;
use crowd::{Crowd, MOST_NEIGHBOURS};
use scene::{Lighting, Scene};
pub use settings::{Class, Settings};
pub(super) use situation::{Situation, fan};

/// A frame longer than this many ticks, as after a pause, counts as this many.
const MOST_TICKS_A_FRAME: f64 = 8.0;
/// Frames that add up to a tick but for this share of one make a tick.
const ROUNDING: f64 = 1e-6;
/// Fewer agents than this are not worth a thread.
const AGENTS_A_THREAD: usize = 1024;

/// Moves a game's agents so that they stay out of sight. Build one for each level.
///
/// ```
/// use skulker::geometry::Point;
/// use skulker::hide::{Agent, Class, Hiders, Settings, Status, Watcher};
/// use skulker::level::Level;
///
/// let level = Level::from_toml(
///     "format = 1
///      bounds = [[0, 0], [12, 0], [12, 8], [0, 8]]
///      wall = [{ polygon = [[5, 3], [7, 3], [7, 5], [5, 5]] }]",
/// )?;
/// let mut hiders = Hiders::new(&level, Settings::new([Class { speed: 2.0, radius: 0.2 }]))?;
/// let mut agents = [Agent::new(Point::new(8.0, 5.0), 0)];
/// for frame in 0..300 {
///     let player = Watcher::at(Point::new(1.0 + f64::from(frame) / 30.0, 1.0));
///     hiders.update(1.0 / 60.0, &[player], &mut agents)?;
///     assert_ne!(agents[0].status, Status::Seen);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Hiders {
    level: Level,
    settings: Settings,
    brain: Brain,
    /// The share of a tick that has passed since the last. None before the first frame.
    phase: Option<f64>,
    /// The watchers as they were in the last frame, and at the last tick.
    at_last_frame: Vec<Watcher>,
    at_last_tick: Vec<Watcher>,
    now: Lighting,
    ahead: Lighting,
    crowd: Crowd,
}

impl Hiders {
    /// Prepares a level. This is where the time and memory go; the level's own observer plays no part.
    pub fn new(level: &Level, settings: Settings) -> Result<Self, HideError> {
        settings.check()?;
        Ok(Self {
            brain: Brain::new(level, &settings)?,
            level: level.clone(),
            settings,
            phase: None,
            at_last_frame: Vec::new(),
            at_last_tick: Vec::new(),
            now: Lighting::default(),
            ahead: Lighting::default(),
            crowd: Crowd::default(),
        })
    }

    /// Moves the agents on by `elapsed` seconds, to where they should be now that the watchers are as given,
    /// and sets each one's status. On an error nothing has changed.
    ///
    /// Watchers are told apart by their order, and their past is forgotten when their number changes.
    /// An agent inside something solid stays where it is.
    pub fn update(
        &mut self,
        elapsed: f64,
        watchers: &[Watcher],
        agents: &mut [Agent],
    ) -> Result<(), HideError> {
        self.check(elapsed, watchers, agents)?;
        if watchers.len() != self.at_last_frame.len() {
            watchers.clone_into(&mut self.at_last_frame);
            watchers.clone_into(&mut self.at_last_tick);
        }
        let ticks = (elapsed / self.settings.tick).min(MOST_TICKS_A_FRAME);
        let parts = (ticks - ROUNDING).ceil().max(1.0);
        let length = if ticks / parts > 1.0 - ROUNDING { 1.0 } else { ticks / parts };
        for part in 1..=parts as u32 {
            let share_at = |before_end: f64| f64::from(part) / parts - before_end / ticks.max(ROUNDING);
            let is_tick = self.keep_time(length, watchers, share_at);
            self.now.set(&self.level, between(&self.at_last_frame, watchers, share_at(0.0)));
            self.move_agents(length * self.settings.tick, is_tick, agents);
        }
        self.at_last_frame.copy_from_slice(watchers);
        Ok(())
    }

    fn check(&self, elapsed: f64, watchers: &[Watcher], agents: &[Agent]) -> Result<(), HideError> {
        error::not_negative("the time elapsed", elapsed)?;
        error::count("watchers", watchers.len(), 0, limits::WATCHERS)?;
        watchers.iter().try_for_each(Watcher::check)?;
        let last = self.settings.classes.len() - 1;
        agents.iter().try_for_each(|&Agent { at, goal, class, alarm, .. }| {
            if class > last {
                return Err(HideError::UnknownClass { class, last });
            }
            error::not_negative("an agent's alarm", alarm)?;
            [at.x, at.y, goal.x, goal.y]
                .into_iter()
                .try_for_each(|it| error::finite("an agent's coordinate", it).map(drop))
        })
    }

    /// Runs the clock on by `length` ticks, does the planning that falls due, and says whether a tick struck.
    /// `share_at` gives the share of the whole frame that has passed so many ticks before this part ends.
    fn keep_time(&mut self, length: f64, watchers: &[Watcher], share_at: impl Fn(f64) -> f64) -> bool {
        let phase = self.phase.map_or(1.0, |phase| phase + length);
        let is_tick = phase > 1.0 - ROUNDING;
        // Where there are no frames to spread a plan over, it is made at once and so is not stale.
        let is_at_once = length == 1.0 || self.phase.is_none();
        let phase = if is_tick { (phase - 1.0).max(0.0) } else { phase };
        self.phase = Some(phase);
        let at_tick =
            between(&self.at_last_frame, watchers, share_at(if length == 1.0 { 0.0 } else { phase }));

        if let Brain::Foresight(planner) = &mut self.brain {
            if is_tick {
                planner.work(&self.level, 1.0);
                planner.begin(&self.level, at_tick.clone(), if is_at_once { 0.0 } else { 2.0 });
            }
            planner.work(&self.level, if is_at_once { 1.0 } else { (phase + length).min(0.999) });
        }
        if is_tick && self.settings.warning > 0.0 {
            let onward = 1.0 + self.settings.warning / self.settings.tick;
            let carried_on = at_tick.clone().zip(&self.at_last_tick).map(|(now, &before)| {
                let later = now.continuing(before, onward);
                Watcher { at: as_far_as_clear(&self.level, now.at, later.at - now.at), ..later }
            });
            self.ahead.set(&self.level, carried_on);
            self.at_last_tick.iter_mut().zip(at_tick).for_each(|(last, now)| *last = now);
        }
        is_tick
    }

    fn move_agents(&mut self, elapsed: f64, is_tick: bool, agents: &mut [Agent]) {
        let Self { level, settings, brain, now, ahead, crowd, .. } = self;
        let scene = Scene { level, settings, brain, now, ahead, elapsed, is_tick };
        let alone = |agent: &mut Agent| *agent = scene.advance(*agent, &[]);
        if is_tick && settings.spacing > 0.0 {
            // In turn, so that each agent keeps clear of the goals that those before it have chosen.
            let stride = settings.classes.iter().map(|class| class.speed * settings.tick).fold(0.0, f64::max);
            crowd.gather(agents, settings.spacing + 2.0 * stride);
            let mut found = [Point::ZERO; MOST_NEIGHBOURS];
            for own in 0..agents.len() {
                let neighbours = crowd.neighbours(agents, own, settings.spacing + stride, &mut found);
                agents[own] = scene.advance(agents[own], neighbours);
            }
        } else if settings.threads && agents.len() >= 2 * AGENTS_A_THREAD {
            agents.par_iter_mut().with_min_len(AGENTS_A_THREAD).for_each(alone);
        } else {
            agents.iter_mut().for_each(alone);
        }
    }
}

/// The watchers a share of the way from one frame to the next.
fn between(
    before: &[Watcher],
    after: &[Watcher],
    share: f64,
) -> impl ExactSizeIterator<Item = Watcher> + Clone {
    after.iter().zip(before).map(move |(after, &before)| after.continuing(before, share))
}
