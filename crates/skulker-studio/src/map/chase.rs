//! An observer whom the user steers, and agents who hide from it.

use std::sync::Arc;

use egui::{Key, Response, Ui};
use skulker::geometry::{Point, Segment, bearing};
use skulker::hide::{Agent, Class, HideError, Hiders, Settings, Status, Strategy, Watcher};
use skulker::level::Level;
use skulker_draw::{Frame, Scenery};

use crate::paint::point;

/// The observer crosses the level in this many seconds.
const CROSSING_TIME: f64 = 8.0;
/// Places to try for each agent, since some are solid.
const TRIES: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub struct ChaseOptions {
    pub strategy: Strategy,
    pub agents: usize,
}

pub struct Chase {
    pub scenery: Arc<Scenery>,
    pub watcher: Watcher,
    pub agents: Vec<Agent>,
    hiders: Hiders,
    speed: f64,
}

impl Chase {
    /// The observer has the view and the start of the level's own, if there is one.
    pub fn new(scenery: Arc<Scenery>, options: ChaseOptions, agent_speed: f64) -> Result<Self, HideError> {
        let level = scenery.level();
        let speed = level.extent.longer_side() / CROSSING_TIME;
        let mut settings = Settings::new([Class { speed: speed * agent_speed, radius: 0.0 }]);
        (settings.strategy, settings.spacing) = (options.strategy, level.extent.longer_side() / 80.0);
        let starts = level.observer.iter().map(|it| it.path[0]).chain(level.player.iter().map(|it| it.start));
        let start = starts.chain(scattered(level, TRIES)).find(|&at| level.ground.contains(at));
        let mut watcher = Watcher::at(start.ok_or(HideError::NoAgents)?);
        if let Some(observer) = &level.observer {
            (watcher.fov, watcher.range) = (2.0 * observer.cone.half_angle, observer.cone.range);
        }
        let places = scattered(level, TRIES * options.agents).take(options.agents);
        let agents = places.map(|at| Agent::new(at, 0)).collect();
        Ok(Self { hiders: Hiders::new(level, settings)?, scenery, watcher, agents, speed })
    }

    pub fn seen(&self) -> usize {
        self.agents.iter().filter(|agent| agent.status == Status::Seen).count()
    }

    /// The keys steer, or else the pointer while its button is down.
    pub fn advance(&mut self, ui: &Ui, response: &Response, frame: Frame) -> Result<(), HideError> {
        let elapsed = f64::from(ui.input(|input| input.stable_dt)).min(0.1);
        let held = |keys: [Key; 2]| f64::from(ui.input(|input| keys.iter().any(|&key| input.key_down(key))));
        let pushed = Point::new(
            held([Key::D, Key::ArrowRight]) - held([Key::A, Key::ArrowLeft]),
            held([Key::S, Key::ArrowDown]) - held([Key::W, Key::ArrowUp]),
        );
        let (at, stride) = (self.watcher.at, self.speed * elapsed);
        let step = match response.interact_pointer_pos().filter(|_| ui.input(|it| it.pointer.primary_down()))
        {
            Some(target) if pushed == Point::ZERO => {
                (frame.to_level(point(target)) - at).clamp_length_max(stride)
            }
            _ => (frame.to_level(pushed) - frame.to_level(Point::ZERO)).normalize_or_zero() * stride,
        };
        if step.length() > self.scenery.level().epsilon {
            self.watcher.facing = bearing(step);
            // Against a wall it slides along.
            let mut ends = [step, step.with_y(0.0), step.with_x(0.0)].into_iter().map(|step| at + step);
            let ground = &self.scenery.level().ground;
            self.watcher.at =
                ends.find(|&end| end != at && ground.is_clear(Segment::new(at, end))).unwrap_or(at);
        }
        ui.ctx().request_repaint();
        self.hiders.update(elapsed, &[self.watcher], &mut self.agents)
    }
}

/// Points of open ground, spread evenly however many are taken: the R2 sequence.
fn scattered(level: &Level, tries: usize) -> impl Iterator<Item = Point> {
    let step = Point::new(0.754_877_666_246_693, 0.569_840_290_998_053);
    let place =
        move |index: usize| level.extent.min + (step * index as f64 + 0.5).fract() * level.extent.size();
    (0..tries).map(place).filter(|&at| level.ground.contains(at))
}
