//! Everything that a measurement depends on.

use std::time::Duration;

use super::{Measure, Range};
use crate::explore::ExploreOptions;
use crate::hide::Strategy;
use crate::level::error::key_path;
use crate::level::text::suggestion;
use crate::level::{GuardFile, Level, LevelError, LevelFile, ObserverFile, PlayerFile, no_player};
use crate::rules::Margins;
use crate::solve::SolveOptions;

/// A level and the options of each measure, before a sweep varies any of them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The level.
    pub file: LevelFile,
    /// The guards that the guards' settings change. If there are none, they change all.
    pub guards: Vec<String>,
    /// For `explore`.
    pub crowd: ExploreOptions,
    /// How many times `explore` is run for each row, with one seed after another, each learning afresh.
    pub repeats: usize,
    /// For `solve`.
    pub margins: Margins,
    /// For `solve`.
    pub effort: f64,
    /// For `solve`, on each row.
    pub timeout: Duration,
    /// For `hide`.
    pub strategy: Strategy,
    /// For `hide`, as a multiple of the observer's speed.
    pub agent_speed: f64,
    /// For `hide`: at most this many agents, spread evenly over the ground that is unseen at first.
    pub agents: usize,
    /// For `hide`: the side of a grid cell, or `None` for the default.
    pub cell: Option<f64>,
}

impl Setup {
    /// The level with each measure's defaults.
    pub fn new(file: LevelFile) -> Setup {
        Setup {
            file,
            guards: vec![],
            crowd: ExploreOptions::default(),
            repeats: 1,
            margins: Margins::default(),
            effort: 1.0,
            timeout: Duration::from_secs_f64(SolveOptions::USUAL_SECONDS),
            strategy: Strategy::default(),
            agent_speed: 1.0,
            agents: 2000,
            cell: None,
        }
    }

    /// Gives a setting the one value of `range`.
    ///
    /// # Errors
    /// If there are more values, or the setting would change nothing that `measure` looks at.
    pub fn set(&mut self, range: &Range, measure: Measure) -> Result<(), LevelError> {
        let setting = range.setting();
        setting.check_bears_on(measure)?;
        match range.values() {
            [value] => setting.apply(self, value),
            _ => Err(key_path![setting.name]
                .error("it is set to several values", "give one, or vary it in a sweep")),
        }
    }

    /// The level as the settings leave it.
    pub fn level(&self) -> Result<Level, LevelError> {
        Level::new(self.file.clone())
    }

    pub(super) fn player(&mut self) -> Result<&mut PlayerFile, LevelError> {
        self.file.player.as_mut().ok_or_else(no_player)
    }

    pub(super) fn observer(&mut self) -> Result<&mut ObserverFile, LevelError> {
        let fix = "add an [observer] table with a `path` and a `step`";
        self.file.observer.as_mut().ok_or_else(|| key_path![].error("the level has no observer", fix))
    }

    /// Changes each of the chosen guards.
    pub(super) fn change_guards(&mut self, change: impl FnMut(&mut GuardFile)) -> Result<(), LevelError> {
        let guards = self.chosen_guards()?;
        if guards.is_empty() {
            return Err(key_path![].error("the level has no guards to change", "choose another setting"));
        }
        guards.into_iter().for_each(change);
        Ok(())
    }

    /// The same for a change that only a patrol feels.
    pub(super) fn change_patrols(&mut self, change: impl FnMut(&mut GuardFile)) -> Result<(), LevelError> {
        if self.chosen_guards()?.iter().all(|guard| guard.track.is_some() || guard.patrol.is_empty()) {
            let fix =
                "choose another setting: a guard that stands still or follows a `track` ignores its speeds";
            return Err(key_path![].error("no guard to be changed has a patrol", fix));
        }
        self.change_guards(change)
    }

    fn chosen_guards(&mut self) -> Result<Vec<&mut GuardFile>, LevelError> {
        let names = || self.file.guard.iter().map(|guard| guard.name.as_str());
        if let Some(unknown) = self.guards.iter().find(|name| !names().any(|known| known == *name)) {
            let fix = suggestion(unknown, names()).unwrap_or_else(|| "use a name from the level".to_owned());
            return Err(key_path![].error(format!("no guard is called \"{unknown}\""), fix));
        }
        let is_chosen = |guard: &&mut GuardFile| self.guards.is_empty() || self.guards.contains(&guard.name);
        Ok(self.file.guard.iter_mut().filter(is_chosen).collect())
    }
}
