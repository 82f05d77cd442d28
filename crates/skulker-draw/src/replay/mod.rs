//! A level in motion: a still backdrop, and sprites that slide, turn and are clipped over it.
//!
//! All geometry is worked out here. Whatever plays a replay back only looks up times.

mod guards;
mod hiding;
mod masks;
mod plan;
mod sprite;

use skulker::hide::{Outcome, Trial};
use skulker::level::Level;
use skulker::plan::Plan;

pub use self::masks::MASK_UNIT;
pub use self::sprite::Sprite;
use crate::Picture;
use crate::scene::{Story, backdrop};

/// What happens in one take.
#[derive(Clone, Copy)]
pub enum Script<'a> {
    /// The player follows a plan among the guards.
    Plan(&'a Plan),
    /// The guards go their rounds undisturbed.
    Rounds,
    /// Agents hide from the observer. Its time is in ticks.
    Hiding(&'a Trial<'a>, &'a Outcome),
}

impl Script<'_> {
    pub fn duration(self, level: &Level) -> f64 {
        match self {
            Self::Plan(plan) => plan.arrival(),
            Self::Rounds => level.longest_round(),
            Self::Hiding(trial, _) => (trial.watchers().len() - 1) as f64,
        }
    }
}

pub struct Replay {
    /// What never moves, with a legend that covers the sprites too.
    pub backdrop: Picture,
    pub sprites: Vec<Sprite>,
}

impl Replay {
    /// A sprite's takes are numbered as `scripts` are.
    pub fn new(level: &Level, scripts: &[Script]) -> Self {
        let mut sprites = Vec::new();
        let backdrop = backdrop(level, |sheet| {
            let mut stories = Vec::new();
            for (take, &script) in scripts.iter().enumerate() {
                let story = if let Script::Plan(plan) = script { Story::new(level, plan) } else { None };
                sprites.extend(story.iter().flat_map(|story| plan::sprites(sheet.frame, story, take)));
                match script {
                    Script::Hiding(trial, outcome) => {
                        sprites.extend(hiding::sprites(sheet.frame, trial, outcome, take))
                    }
                    _ => stories.push(guards::Turnout { take, story, duration: script.duration(level) }),
                }
            }
            sprites.extend(guards::sprites(sheet.frame, level, &stories));
            sprites.iter().for_each(|sprite| sheet.mention(sprite.feature));
        });
        Self { backdrop, sprites }
    }
}
