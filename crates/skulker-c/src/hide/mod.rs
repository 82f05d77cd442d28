//! Hiding in a running game.

mod actors;
mod settings;

use skulker::hide::{Agent, Hiders, Watcher, limits};

use self::actors::{SkulkerAgent, SkulkerWatcher};
use self::settings::{SkulkerAgentClass, SkulkerHideSettings};
use crate::boundary::arguments::{create, destroy, exclusive, exclusive_list, list, optional, shared};
use crate::boundary::status::{Error, SkulkerStatus, guarded};
use crate::boundary::workers::{Workers, on_all_cores};
use crate::level::SkulkerLevel;

/// Far more than a frame has time for, so that a negative or uninitialised count is likely to be caught.
const MOST_AGENTS: usize = 1 << 24;

/// Moves a game's agents so that they stay out of sight. One thread may use it at a time.
pub struct SkulkerHiders {
    hiders: Hiders,
    workers: Option<Workers>,
    /// The frame's watchers and agents in Rust's layout, kept so that a frame need not allocate.
    watchers: Vec<Watcher>,
    agents: Vec<Agent>,
}

/// Prepares a level for 1 to 16 classes of agent. This is where the time goes. `settings` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_hiders_new(
    level: *const SkulkerLevel,
    classes: *const SkulkerAgentClass,
    class_count: usize,
    settings: *const SkulkerHideSettings,
    hiders: *mut *mut SkulkerHiders,
) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe {
        create("hiders", hiders, || {
            let (level, defaults) =
                (&shared("level", level)?.opened.level, settings::skulker_hide_defaults());
            let asked = optional("settings", settings)?.unwrap_or(&defaults);
            let settings = asked.with_classes(list("classes", classes, class_count, limits::CLASSES)?)?;
            Ok(SkulkerHiders {
                workers: settings.threads.then(|| Workers::new(asked.threads)).transpose()?,
                hiders: on_all_cores(|| Hiders::new(level, settings).map_err(Error::bad_argument))?,
                watchers: Vec::new(),
                agents: Vec::new(),
            })
        })
    })
}

/// Moves the agents on by `elapsed` seconds, now that the watchers are as given, and sets each one's status.
///
/// Call it once a frame. Keep up to 64 watchers in the same order; agents may come in any. On an error in the
/// arguments nothing has changed. On one thread it allocates only when it meets more watchers or agents than before.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_hiders_update(
    hiders: *mut SkulkerHiders,
    elapsed: f64,
    watchers: *const SkulkerWatcher,
    watcher_count: usize,
    agents: *mut SkulkerAgent,
    agent_count: usize,
) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe {
        let watchers = list("watchers", watchers, watcher_count, limits::WATCHERS)?;
        let agents = exclusive_list("agents", agents, agent_count, MOST_AGENTS)?;
        exclusive("hiders", hiders)?.update(elapsed, watchers, agents)
    })
}

impl SkulkerHiders {
    fn update(
        &mut self,
        elapsed: f64,
        watchers: &[SkulkerWatcher],
        agents: &mut [SkulkerAgent],
    ) -> Result<(), Error> {
        self.watchers.clear();
        self.watchers.extend(watchers.iter().map(Watcher::from));
        self.agents.clear();
        self.agents.extend(agents.iter().map(Agent::from));
        let mut update = || self.hiders.update(elapsed, &self.watchers, &mut self.agents);
        let result = match &self.workers {
            Some(workers) => workers.pool.install(update),
            None => update(),
        };
        result.map_err(Error::bad_argument)?;
        agents.iter_mut().zip(&self.agents).for_each(|(agent, &moved)| *agent = moved.into());
        Ok(())
    }
}

/// Frees hiders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_hiders_free(hiders: *mut SkulkerHiders) {
    // SAFETY: the caller's promise.
    unsafe { destroy(hiders) }
}
