//! What the crowd did, run by run and in sum.

mod statistics;
mod traffic;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::statistics::Spread;
use self::statistics::wilson_interval;
pub use self::traffic::Traffic;
use super::{ExploreOptions, Spots};
use crate::plan::Plan;

/// The result of [`explore`](super::explore).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exploration {
    /// What was asked for.
    pub options: ExploreOptions,
    /// The seconds that samples were drawn from.
    pub span: f64,
    /// Each simulated player, in order.
    pub runs: Vec<Run>,
    /// What was learned, if the level lets bodies lie anywhere.
    pub spots: Option<Spots>,
    /// Whether cancelling left fewer runs than were asked for.
    pub cancelled: bool,
}

/// One simulated player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    /// Its verified way through, if it found one. Not finding one proves nothing.
    pub plan: Option<Plan>,
    /// The size of its tree at the end.
    pub nodes: usize,
    /// The random samples that it drew, including those that could not be joined to the tree.
    pub samples: usize,
    /// How long it took to compute.
    pub duration: Duration,
}

/// Figures over many runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// How many there were.
    pub runs: usize,
    /// How many found a plan.
    pub solved: usize,
    /// The share that did.
    pub success_rate: f64,
    /// Wilson's 95% confidence interval for that share. It treats the runs as independent.
    pub confidence_interval: [f64; 2],
    /// The sizes of the trees, of all runs.
    pub nodes: Spread,
    /// The computing time of a run. It is not serialised, since it differs from one time to the next.
    #[serde(skip)]
    pub milliseconds: Spread,
    /// When the plans end, in seconds, if there are any.
    pub arrival: Option<Spread>,
    /// The orders of take-downs among the plans, commonest first.
    pub orders: Vec<Order>,
}

/// An order of take-downs, and how common it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Order {
    /// The victims' names; none for a plan without take-downs.
    pub guards: Vec<String>,
    /// How many plans have this order.
    pub runs: usize,
    /// Their share of all plans.
    pub share: f64,
}

impl Exploration {
    /// The plans of the runs that found one.
    pub fn plans(&self) -> impl Iterator<Item = &Plan> {
        self.runs.iter().flat_map(|run| &run.plan)
    }

    /// The plan with the fewest take-downs, and then the earliest arrival.
    pub fn best_plan(&self) -> Option<&Plan> {
        let victims = |plan: &Plan| plan.takedowns().count();
        self.plans().min_by(|a, b| victims(a).cmp(&victims(b)).then(a.arrival().total_cmp(&b.arrival())))
    }

    /// Figures over all its runs.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.runs)
    }
}

impl Summary {
    /// Sums up any runs.
    pub fn of(runs: &[Run]) -> Summary {
        let plans: Vec<&Plan> = runs.iter().flat_map(|run| &run.plan).collect();
        let mut counts = BTreeMap::<Vec<String>, usize>::new();
        for plan in &plans {
            *counts.entry(plan.takedowns().map(|action| action.guard.clone()).collect()).or_default() += 1;
        }
        let order = |(guards, runs)| Order { guards, runs, share: runs as f64 / plans.len() as f64 };
        let mut orders: Vec<Order> = counts.into_iter().map(order).collect();
        orders.sort_by_key(|order| std::cmp::Reverse(order.runs));
        Summary {
            runs: runs.len(),
            solved: plans.len(),
            success_rate: plans.len() as f64 / runs.len().max(1) as f64,
            confidence_interval: wilson_interval(plans.len(), runs.len()),
            nodes: Spread::of(runs.iter().map(|run| run.nodes as f64)).unwrap_or_default(),
            milliseconds: Spread::of(runs.iter().map(|run| run.duration.as_secs_f64() * 1e3))
                .unwrap_or_default(),
            arrival: Spread::of(plans.iter().map(|plan| plan.arrival())),
            orders,
        }
    }
}
