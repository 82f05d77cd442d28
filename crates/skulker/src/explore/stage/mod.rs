//! A level made ready for exploring: what all runs share.

mod scatter;
mod span;

use self::scatter::Scatter;
use super::ExploreOptions;
use crate::geometry::Segment;
use crate::guard_set::GuardSet;
use crate::level::error::key_path;
use crate::level::{Bodies, Level, LevelError, Player};
use crate::rules::sight::SAFETY;
use crate::rules::{Judge, Margins, takedown};

pub(super) struct Stage<'a> {
    pub level: &'a Level,
    pub player: &'a Player,
    pub options: &'a ExploreOptions,
    pub judge: Judge<'a>,
    /// The guards that the rules allow to be taken down.
    pub vulnerable: GuardSet,
    pub ground: Scatter,
    /// The open ground in each stash, if bodies must go there.
    pub stashes: Vec<Scatter>,
    /// The seconds that samples are drawn from.
    pub span: f64,
}

impl<'a> Stage<'a> {
    pub fn new(level: &'a Level, options: &'a ExploreOptions) -> Result<Stage<'a>, LevelError> {
        let player = level.require_player()?;
        let open = level.ground.open();
        let ground = Scatter::over(open).ok_or_else(|| {
            key_path!["bounds"].error("the open ground is too thin to sample", "widen the level")
        })?;
        let stashes = match level.rules.bodies {
            Bodies::Stash => Scatter::over_parts(&level.stash.intersection(open)),
            Bodies::Vanish | Bodies::Anywhere => vec![],
        };
        Ok(Stage {
            level,
            player,
            options,
            judge: Judge::new(level, Margins { slack: 0.0, clearance: SAFETY * level.epsilon }),
            vulnerable: takedown::vulnerable(level),
            ground,
            stashes,
            span: options.span.unwrap_or_else(|| span::usual_span(level, player)).min(level.rules.time_limit),
        })
    }

    /// Whether the player can slide along `path`, using only half of what the rules forgive.
    pub fn fits(&self, path: Segment) -> bool {
        self.level.ground.fits(path, self.level.wary_radius(self.player))
    }
}
