//! What a game decides once for each level, laid out for C.

use skulker::hide::{Class, Settings, Strategy, Weights};

use crate::boundary::status::{Error, SkulkerStatus};

/// A kind of agent.
#[repr(C)]
pub struct SkulkerAgentClass {
    /// Its top speed, in units a second.
    pub speed: f64,
    /// The radius of the disc that stays out of what is solid. It is seen when its centre is.
    pub radius: f64,
}

/// How agents choose where to go.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum SkulkerStrategy {
    /// Guesses where the watchers are going, and makes for what is safe in most of those futures.
    Foresight = 0,
    /// Stays put until the light comes, then steps to the nearest shadow.
    Greedy = 1,
    /// Stays put until the light comes, then takes a whole stride to the middle of the widest arc of shadow.
    MaxShadow = 2,
    /// Keeps moving toward the middle of its shadow.
    Centering = 3,
}

const STRATEGIES: [(SkulkerStrategy, Strategy); 4] = [
    (SkulkerStrategy::Foresight, Strategy::Foresight),
    (SkulkerStrategy::Greedy, Strategy::Greedy),
    (SkulkerStrategy::MaxShadow, Strategy::MaxShadow),
    (SkulkerStrategy::Centering, Strategy::Centering),
];

/// How hiders behave. Begin with `skulker_hide_defaults()`.
#[repr(C)]
pub struct SkulkerHideSettings {
    /// A `SkulkerStrategy`. The default is foresight.
    pub strategy: u32,
    /// How many threads share thousands of agents; 0 is one for each core. The default, 1, is the caller's own.
    pub threads: u32,
    /// Seconds between decisions, whatever the frame rate. The default is 0.1.
    pub tick: f64,
    /// The distance that agents keep between their centres, unless that would get one seen. The default is 0.
    pub spacing: f64,
    /// How many seconds ahead to look for being cornered. The default is 0.5, and 0 saves the work.
    pub warning: f64,
    /// Multiplies the cells that foresight plans on, and so its cost. From 0.01 to 64; the default is 1.
    pub detail: f64,
    /// Centering's weight for getting away from the shadow's nearest edge. The default is 1.
    pub nearest_edge: f64,
    /// Centering's weight for heading toward the shadow's furthest visible edge. The default is 0.5.
    pub furthest_edge: f64,
    /// Centering's weight for getting away from the shadow's nearest vertex. The default is 0.2.
    pub nearest_vertex: f64,
}

/// The settings that suit most games.
#[unsafe(no_mangle)]
pub extern "C" fn skulker_hide_defaults() -> SkulkerHideSettings {
    let Settings { tick, spacing, warning, detail, weights, .. } = Settings::new([]);
    let Weights { nearest_edge, furthest_edge, nearest_vertex } = weights;
    SkulkerHideSettings {
        strategy: SkulkerStrategy::Foresight as u32,
        threads: 1,
        tick,
        spacing,
        warning,
        detail,
        nearest_edge,
        furthest_edge,
        nearest_vertex,
    }
}

impl SkulkerHideSettings {
    pub(super) fn with_classes(&self, classes: &[SkulkerAgentClass]) -> Result<Settings, Error> {
        let Self { strategy, nearest_edge, furthest_edge, nearest_vertex, .. } = *self;
        let Some(&(_, strategy)) = STRATEGIES.iter().find(|(code, _)| *code as u32 == strategy) else {
            let cause = format!("there is no strategy {strategy}");
            return Err(Error::new(SkulkerStatus::BadArgument, cause, "use one of the named constants"));
        };
        let classes = classes.iter().map(|&SkulkerAgentClass { speed, radius }| Class { speed, radius });
        let mut settings = Settings::new(classes.collect::<Vec<_>>());
        settings.strategy = strategy;
        settings.threads = self.threads != 1;
        settings.tick = self.tick;
        settings.spacing = self.spacing;
        settings.warning = self.warning;
        settings.detail = self.detail;
        settings.weights = Weights { nearest_edge, furthest_edge, nearest_vertex };
        Ok(settings)
    }
}
