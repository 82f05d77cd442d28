//! What a sweep measures, and the figures that each measure gives.

use std::time::Instant;

use super::{Cell, Column, Setup};
use crate::explore::{ExploreOptions, MOST_RUNS, Spread, Summary, Watch, explore};
use crate::hide::{HideError, RunOptions, Trial, observer_ticks};
use crate::level::error::key_path;
use crate::level::{Level, LevelError};
use crate::solve::{Solution, SolveOptions, solve};

/// Significant digits in a figure.
const DIGITS: usize = 6;

/// The command that gives each row's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// How often simulated players get through.
    Explore,
    /// The best plan.
    Solve,
    /// How many agents stay out of the observer's sight.
    Hide,
}

const EXPLORE: &[Column] = &[
    Column { interval: Some([1, 2]), ..Column::share("success_rate", "% of runs that get through") },
    Column::plain("success_low"),
    Column::plain("success_high"),
    Column::plain("success_deviation"),
    Column::charted("mean_nodes", "mean nodes in a run"),
    Column::plain("nodes_deviation"),
    Column::charted("milliseconds", "mean milliseconds for a run"),
    Column::plain("milliseconds_deviation"),
    Column::charted("arrival", "mean arrival, in seconds"),
    Column::plain("commonest_order"),
    Column::share("order_share", "% of plans with the commonest order"),
];

const SOLVE: &[Column] = &[
    Column::charted("arrival", "arrival, in seconds"),
    Column::charted("takedown_count", "take-downs"),
    Column::plain("status"),
    Column::plain("order"),
    Column::charted("milliseconds", "milliseconds to solve"),
];

const HIDE: &[Column] = &[
    Column::share("survival", "% of agents never seen"),
    Column::charted("mean_hidden_ticks", "mean ticks unseen"),
    Column::plain("ticks"),
    Column::plain("agent_count"),
    Column::charted("milliseconds", "milliseconds for all agents"),
];

impl Measure {
    /// Every measure.
    pub const ALL: [Measure; 3] = [Measure::Explore, Measure::Solve, Measure::Hide];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Measure::Explore => "explore",
            Measure::Solve => "solve",
            Measure::Hide => "hide",
        }
    }

    /// The figures that it gives. The first is the one to chart unless another is asked for.
    pub fn columns(self) -> &'static [Column] {
        match self {
            Measure::Explore => EXPLORE,
            Measure::Solve => SOLVE,
            Measure::Hide => HIDE,
        }
    }

    pub(super) fn check(self, setup: &Setup, level: &Level) -> Result<(), LevelError> {
        match self {
            Measure::Explore => {
                level.require_player()?;
                setup.crowd.check()?;
                let most = MOST_RUNS / setup.crowd.runs;
                if !(1..=most).contains(&setup.repeats) {
                    let fix = format!("use a number from 1 to {most}, for at most {MOST_RUNS} runs in a row");
                    return Err(key_path!["repeats"].error(format!("{} is out of range", setup.repeats), fix));
                }
                Ok(())
            }
            _ if setup.repeats != 1 => {
                let cause = format!("{} gives the same answer every time", self.name());
                Err(key_path!["repeats"].error(cause, "leave it out, or measure with explore"))
            }
            Measure::Solve => level.require_player().map(drop),
            Measure::Hide => observer_ticks(level).map(drop).map_err(refusal),
        }
    }

    pub(super) fn take(self, setup: &Setup, level: &Level, watch: Watch) -> Result<Vec<Cell>, LevelError> {
        self.check(setup, level)?;
        match self {
            Measure::Explore => by_exploring(setup, level, watch),
            Measure::Solve => by_solving(setup, level, watch),
            Measure::Hide => by_hiding(setup, level, watch).map_err(refusal),
        }
    }
}

fn by_exploring(setup: &Setup, level: &Level, watch: Watch) -> Result<Vec<Cell>, LevelError> {
    let (mut runs, mut repeats) = (Vec::new(), Vec::new());
    for repeat in 0..setup.repeats {
        let report = |share: f64| watch.report((repeat as f64 + share) / setup.repeats as f64);
        let options = ExploreOptions { seed: setup.crowd.seed.wrapping_add(repeat as u64), ..setup.crowd };
        let crowd = explore(level, &options, Watch { progress: Some(&report), ..watch })?;
        repeats.push(crowd.summary());
        runs.extend(crowd.runs);
        if crowd.cancelled {
            break;
        }
    }
    let deviation = |of: fn(&Summary) -> f64| {
        let spread = Spread::of(repeats.iter().map(of)).filter(|_| repeats.len() > 1);
        spread.map_or(Cell::Empty, |spread| figure(spread.deviation))
    };
    let all = Summary::of(&runs);
    let commonest = all.orders.first();
    Ok(vec![
        figure(all.success_rate),
        figure(all.confidence_interval[0]),
        figure(all.confidence_interval[1]),
        deviation(|repeat| repeat.success_rate),
        figure(all.nodes.mean),
        deviation(|repeat| repeat.nodes.mean),
        figure(all.milliseconds.mean),
        deviation(|repeat| repeat.milliseconds.mean),
        all.arrival.map_or(Cell::Empty, |arrival| figure(arrival.mean)),
        commonest.map_or(Cell::Empty, |commonest| order(&commonest.guards)),
        commonest.map_or(Cell::Empty, |commonest| figure(commonest.share)),
    ])
}

fn by_solving(setup: &Setup, level: &Level, watch: Watch) -> Result<Vec<Cell>, LevelError> {
    let (margins, effort, timeout) = (setup.margins, setup.effort, Some(setup.timeout));
    let began = Instant::now();
    let solution =
        solve(level, &SolveOptions { margins, effort, timeout, cancel: watch.cancel, progress: None })?;
    let milliseconds = figure(began.elapsed().as_secs_f64() * 1e3);
    let status = |word: &str| Cell::Text(word.to_owned());
    let no_plan =
        |word: &str| vec![Cell::Empty, Cell::Empty, status(word), Cell::Empty, milliseconds.clone()];
    Ok(match solution {
        Solution::Solved { plan, .. } => {
            let victims: Vec<String> = plan.takedowns().map(|action| action.guard.clone()).collect();
            vec![
                figure(plan.arrival()),
                figure(victims.len() as f64),
                status("solved"),
                order(&victims),
                milliseconds,
            ]
        }
        Solution::Impossible { .. } => no_plan("impossible"),
        Solution::Undecided { .. } => no_plan("undecided"),
    })
}

fn by_hiding(setup: &Setup, level: &Level, watch: Watch) -> Result<Vec<Cell>, HideError> {
    let began = Instant::now();
    let trial = Trial::sampled(level, setup.agent_speed, setup.cell, setup.agents)?;
    let options = RunOptions { cancel: watch.cancel, progress: watch.progress, ..RunOptions::default() };
    let (outcome, agents) = (trial.run(setup.strategy, &options)?, trial.starts().len());
    let of_agents = |number: f64| if agents > 0 { figure(number) } else { Cell::Empty };
    Ok(vec![
        of_agents(outcome.survival()),
        of_agents(outcome.mean_hidden_ticks()),
        Cell::Number(outcome.ticks as f64),
        Cell::Number(agents as f64),
        figure(began.elapsed().as_secs_f64() * 1e3),
    ])
}

fn refusal(error: HideError) -> LevelError {
    key_path![].error(error.to_string(), error.fix())
}

fn figure(number: f64) -> Cell {
    Cell::rounded(number, DIGITS)
}

fn order(victims: &[String]) -> Cell {
    Cell::Text(victims.join(" > "))
}
