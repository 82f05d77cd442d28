//! A level in a window that pans, zooms and plays.

use skulker::hide::{Agent, Status, Watcher};
use skulker::level::Level;
use skulker::plan::Plan;

use super::story::Story;
use super::terrain::Terrain;
use super::{guards, objectives, plan};
use crate::layout::Sheet;
use crate::style::areas::AreaStyle;
use crate::style::symbols;
use crate::{Feature, Frame, Mark};

/// The marks of [`level_picture`](super::level_picture) in any [`Frame`], split into those that a painter may
/// keep and those that change with time. Each list is sorted by feature, and has no margins or legend.
pub struct Scenery {
    level: Level,
    terrain: Terrain,
    /// For each guard.
    sweeps: Vec<Vec<guards::Sweep>>,
}

impl Scenery {
    /// Does the work that no frame should wait for.
    pub fn new(level: Level) -> Self {
        level.visibility();
        let sweeps = level.guards.iter().map(|guard| guards::sweeps(&level, guard)).collect();
        Self { terrain: Terrain::new(&level), sweeps, level }
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The floor, the shapes, the patrols and the objectives.
    pub fn still(&self, frame: Frame) -> Vec<Mark> {
        Sheet::window(self.level.extent, frame, |sheet| {
            self.terrain.draw(sheet);
            for (guard, sweeps) in self.level.guards.iter().zip(&self.sweeps) {
                guards::draw_patrol(sheet, guard, sweeps);
            }
            objectives::draw(sheet, &self.level);
        })
    }

    /// The guards, their views and the plan: at an instant, or without `at` as a whole.
    pub fn moving(&self, frame: Frame, plan: Option<&Plan>, at: Option<f64>) -> Vec<Mark> {
        let story = plan.and_then(|plan| Story::new(&self.level, plan));
        Sheet::window(self.level.extent, frame, |sheet| {
            guards::draw_with(sheet, &self.level, story.as_ref(), at, |_, _| ());
            story.iter().for_each(|story| plan::draw(sheet, story, at));
        })
    }

    /// An observer with its view, and the agents who hide from it.
    pub fn hiding(&self, frame: Frame, watcher: Watcher, agents: &[Agent]) -> Vec<Mark> {
        Sheet::window(self.level.extent, frame, |sheet| {
            let view = self.level.visibility().cone(watcher.at, watcher.facing, watcher.cone(), guards::ARCS);
            sheet.area(AreaStyle::VIEW, [view.as_slice()]);
            sheet.add(Feature::Player, symbols::observer(frame.to_picture(watcher.at)));
            for agent in agents {
                let is_seen = agent.status == Status::Seen;
                let symbol = if is_seen { symbols::seen_agent } else { symbols::hidden_agent };
                sheet.add(Feature::Player, symbol(frame.to_picture(agent.at)));
            }
        })
    }
}
