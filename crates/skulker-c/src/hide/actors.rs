//! Those who hide and those who look, laid out for C.

use skulker::hide::{Agent, Status, Watcher};

use crate::boundary::arguments::SkulkerPoint;

/// How an agent stands.
#[repr(u32)]
pub enum SkulkerAgentStatus {
    /// No watcher sees it.
    Hidden = 0,
    /// No watcher sees it yet. If they carry on as they are going one soon will, and no shadow is near enough.
    Cornered = 1,
    /// A watcher sees it, or one whose place is uncertain may.
    Seen = 2,
}

/// Someone who hides. Begin with `skulker_agent_at()`. The game owns its agents, and may add and remove them.
#[repr(C)]
pub struct SkulkerAgent {
    /// Where it is. Each update moves it, and so may the game.
    pub at: SkulkerPoint,
    /// Where it is heading until the next tick.
    pub goal: SkulkerPoint,
    /// Seconds for which it still counts as cornered. Updates keep this.
    pub alarm: f64,
    /// Its place among the classes that the hiders were given.
    pub class_index: u32,
    /// A `SkulkerAgentStatus`, which each update sets and none reads.
    pub status: u32,
}

/// An agent that stands still until the next tick.
#[unsafe(no_mangle)]
pub extern "C" fn skulker_agent_at(at: SkulkerPoint, class_index: u32) -> SkulkerAgent {
    Agent::new(at.into(), class_index as usize).into()
}

impl From<&SkulkerAgent> for Agent {
    fn from(&SkulkerAgent { at, goal, alarm, class_index, status: _ }: &SkulkerAgent) -> Self {
        Self { at: at.into(), goal: goal.into(), alarm, class: class_index as usize, status: Status::Hidden }
    }
}

impl From<Agent> for SkulkerAgent {
    fn from(Agent { at, goal, alarm, class, status }: Agent) -> Self {
        let status = match status {
            Status::Hidden => SkulkerAgentStatus::Hidden,
            Status::Cornered => SkulkerAgentStatus::Cornered,
            Status::Seen => SkulkerAgentStatus::Seen,
        };
        Self { at: at.into(), goal: goal.into(), alarm, class_index: class as u32, status: status as u32 }
    }
}

/// Someone to hide from, at one instant. Begin with `skulker_watcher_at()`.
#[repr(C)]
pub struct SkulkerWatcher {
    /// Where its eye is.
    pub at: SkulkerPoint,
    /// Where it looks.
    pub facing: f64,
    /// The whole angle of its view, up to a full turn.
    pub fov: f64,
    /// How far it sees. It may be infinite.
    pub range: f64,
    /// How far from `at` it may really be.
    pub uncertainty: f64,
}

/// A watcher who sees all round and to any distance, from a place that is known exactly.
#[unsafe(no_mangle)]
pub extern "C" fn skulker_watcher_at(at: SkulkerPoint) -> SkulkerWatcher {
    let Watcher { facing, fov, range, uncertainty, .. } = Watcher::at(at.into());
    SkulkerWatcher { at, facing, fov, range, uncertainty }
}

impl From<&SkulkerWatcher> for Watcher {
    fn from(&SkulkerWatcher { at, facing, fov, range, uncertainty }: &SkulkerWatcher) -> Self {
        Self { at: at.into(), facing, fov, range, uncertainty }
    }
}
