//! The pictures that can be laid on the map.

use std::sync::Arc;

use skulker::hide::Strategy;
use skulker_draw::{GroundMap, Picture};

use crate::work::Analysis;

/// What colours the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Heat {
    #[default]
    None,
    Ground(GroundMap),
    Traffic,
    Longevity(Strategy),
}

#[derive(Default)]
pub struct Layers {
    pub heat: Heat,
    pub routes: bool,
}

/// Neither is there while it is out of date.
impl Layers {
    pub fn heat_picture<'a>(&self, analysis: &'a Analysis) -> Option<&'a Arc<Picture>> {
        match self.heat {
            Heat::None => None,
            Heat::Ground(map) => analysis.fresh_insight()?.maps.iter().find(|it| it.0 == map).map(|it| &it.1),
            Heat::Traffic => Some(&analysis.crowd.fresh()?.as_ref().ok()?.traffic),
            Heat::Longevity(strategy) => {
                let outcomes = &analysis.comparison.fresh()?.as_ref().ok()?.outcomes;
                outcomes.iter().find(|(outcome, _)| outcome.strategy == strategy).map(|it| &it.1)
            }
        }
    }

    pub fn routes_picture<'a>(&self, analysis: &'a Analysis) -> Option<&'a Arc<Picture>> {
        Some(&analysis.crowd.fresh().filter(|_| self.routes)?.as_ref().ok()?.routes)
    }
}
