//! What all agents share in one frame, and how each is moved in it.

use super::brain::{Brain, flee, swerve};
use super::{Agent, Settings, Situation, Status};
use crate::geometry::{Point, Segment};
use crate::hide::Watcher;
use crate::hide::sight::{Light, ShadowEdges};
use crate::level::Level;

/// Light and shadow at one instant.
#[derive(Default)]
pub struct Lighting {
    light: Light,
    shadows: ShadowEdges,
}

impl Lighting {
    pub fn set(&mut self, level: &Level, watchers: impl ExactSizeIterator<Item = Watcher>) {
        self.light.set(level, watchers);
        self.shadows.trace(level, &mut self.light);
    }
}

pub struct Scene<'a> {
    pub level: &'a Level,
    pub settings: &'a Settings,
    pub brain: &'a Brain,
    pub now: &'a Lighting,
    /// The lighting at the end of the warning, if the watchers carry on as they are going.
    pub ahead: &'a Lighting,
    /// The length of the frame, in seconds. It is no more than a tick.
    pub elapsed: f64,
    /// Whether agents choose new goals in this frame.
    pub is_tick: bool,
}

impl Scene<'_> {
    /// The agent at the end of the frame.
    pub fn advance(&self, mut agent: Agent, neighbours: &[Point]) -> Agent {
        let (level, settings, at) = (self.level, self.settings, agent.at);
        let class = settings.classes[agent.class];
        // An agent that a game has pushed against a wall is a point until it is clear again.
        let is_clear = class.radius > 0.0 && level.ground.fits(Segment::new(at, at), class.radius);
        let (Lighting { light, shadows }, radius) = (self.now, if is_clear { class.radius } else { 0.0 });
        let situation = |seconds: f64| {
            let (stride, is_lit) = (class.speed * seconds, light.shows(level, at));
            Situation { level, light, shadows, at, is_lit, stride, radius, neighbours, gap: settings.spacing }
        };

        let mut is_hidden = false;
        if self.is_tick {
            let situation = situation(settings.tick);
            let hidden = self.brain.choose(&situation, agent.class);
            agent.goal = hidden.or_else(|| flee(&situation)).unwrap_or(at);
            is_hidden = hidden.is_some();
        }
        if self.is_tick && self.elapsed >= settings.tick {
            agent.at = agent.goal;
        } else {
            let step = (agent.goal - at).clamp_length_max(class.speed * self.elapsed);
            let is_open = step != Point::ZERO && level.ground.fits(Segment::new(at, at + step), radius);
            agent.at = if is_open { at + step } else { at };
            is_hidden = !light.shows(level, agent.at);
            if !is_hidden
                && self.elapsed > 0.0
                && let Some(to) = swerve(&Situation { neighbours: &[], ..situation(self.elapsed) }, step)
            {
                // An agent that was standing still has nowhere to go back to.
                agent.goal = if agent.goal == at { to } else { agent.goal };
                (agent.at, is_hidden) = (to, true);
            }
        }

        // A warning stands for its whole time, since the light that it foresaw may have passed by its end.
        let is_warned = self.is_tick && is_hidden && self.is_cornered(agent.at, class.speed);
        agent.alarm = if is_warned { settings.warning } else { (agent.alarm - self.elapsed).max(0.0) };
        agent.status = match is_hidden {
            false => Status::Seen,
            true if agent.alarm > 0.0 => Status::Cornered,
            true => Status::Hidden,
        };
        agent
    }

    fn is_cornered(&self, at: Point, speed: f64) -> bool {
        let (Lighting { light, shadows }, run) = (self.ahead, speed * self.settings.warning);
        let is_refuge = |edge: &Segment| {
            let way = Segment::new(at, edge.closest(at));
            way.length() <= run && self.level.ground.is_clear(way)
        };
        run > 0.0 && light.shows(self.level, at) && !shadows.edges.iter().any(is_refuge)
    }
}
