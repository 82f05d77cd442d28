//! Agents against a level's own observer.

mod outcome;
mod walk;

use super::error::{self, HideError};
use super::optimal::{Optimum, free_and_hidden};
use super::sight::Light;
use super::{Agent, Class, Grid, Hiders, Settings, Status, Strategy, Watcher, limits};
use crate::geometry::Point;
use crate::level::Level;
use crate::level::checks::describe_place;
pub use outcome::{Outcome, RunOptions};
pub use walk::observer_ticks;

/// Cells in a stride by default. It takes over √10 to allow the move of three cells along and one across.
const CELLS_A_STRIDE: f64 = 3.2;
/// Fast agents get finer cells, so that the grid has at least about this many.
const LEAST_CELLS: f64 = 4096.0;
/// The agents that [`survival`] uses, at most.
const SAMPLE: usize = 2000;

/// The share of agents that a level's observer never sees, from 0 to 1.
///
/// Up to 2,000 agents are spread evenly over the ground that is unseen at tick 0. `agent_speed` is a multiple
/// of the observer's.
pub fn survival(level: &Level, strategy: Strategy, agent_speed: f64) -> Result<f64, HideError> {
    let trial = Trial::sampled(level, agent_speed, None, SAMPLE)?;
    if trial.starts.is_empty() {
        return Err(HideError::NoAgents);
    }
    Ok(trial.run(strategy, &RunOptions::default())?.survival())
}

/// A level, its observer's walk, and agents of one speed at their starts.
#[derive(Clone, Debug)]
pub struct Trial<'a> {
    level: &'a Level,
    watchers: Vec<Watcher>,
    step: f64,
    stride: f64,
    grid: Grid,
    starts: Vec<Point>,
    /// The share of the free cells that are unseen at tick 0, if the agents stand for those cells.
    hidden_share: Option<f64>,
}

impl<'a> Trial<'a> {
    /// Puts an agent on each free cell centre that is unseen at tick 0.
    ///
    /// `agent_speed` is a multiple of the observer's. `cell` is the side of the optimal strategy's cells,
    /// which by default is under a third of a stride.
    pub fn new(level: &'a Level, agent_speed: f64, cell: Option<f64>) -> Result<Self, HideError> {
        Self::sampled(level, agent_speed, cell, usize::MAX)
    }

    /// As [`new`](Self::new) and then [`thinned_to`](Self::thinned_to), without the memory for the rest.
    ///
    /// Where the default cell gives too large a grid, a sample is taken from a coarser one, so that only the
    /// optimal strategy is refused.
    pub fn sampled(
        level: &'a Level,
        agent_speed: f64,
        cell: Option<f64>,
        most: usize,
    ) -> Result<Self, HideError> {
        let trial = Self::with_agents(level, agent_speed, cell, Vec::new())?;
        let grid = match trial.checked_grid() {
            Err(_) if cell.is_none() && most < limits::CELLS => Grid::fitted(level, 0.0, limits::CELLS),
            grid => grid?,
        };
        let [free, hidden] = free_and_hidden(level, grid, trial.watchers[0]);
        let starts = spread(hidden.cells(), hidden.count(), most).map(|cell| grid.centre(cell)).collect();
        let hidden_share = Some(hidden.count() as f64 / free.count().max(1) as f64);
        Ok(Self { starts, hidden_share, ..trial })
    }

    /// As [`new`](Self::new), with agents at the given starts.
    pub fn with_agents(
        level: &'a Level,
        agent_speed: f64,
        cell: Option<f64>,
        starts: Vec<Point>,
    ) -> Result<Self, HideError> {
        let watchers = observer_ticks(level)?;
        let step = level.observer.as_ref().expect("it has ticks").step;
        let stride = error::positive("the stride", error::positive("the agent speed", agent_speed)? * step)?;
        let fine =
            (level.extent.size().element_product() / LEAST_CELLS).sqrt().max(stride / limits::STRIDE_CELLS);
        let cell =
            cell.map_or(Ok(fine.min(stride / CELLS_A_STRIDE)), |cell| error::positive("the cell", cell))?;
        if let Some(index) = starts.iter().position(|&start| !level.ground.contains(start)) {
            let Point { x, y } = starts[index];
            return Err(HideError::Misplaced {
                index,
                x,
                y,
                place: describe_place(&level.file, starts[index]),
            });
        }
        let grid = Grid::upright(level.extent, cell);
        Ok(Self { level, watchers, step, stride, grid, starts, hidden_share: None })
    }

    /// Keeps at most so many of the agents, spread evenly through them.
    pub fn thinned_to(mut self, most: usize) -> Self {
        if self.starts.len() > most {
            self.starts = spread(self.starts.iter().copied(), self.starts.len(), most).collect();
        }
        self
    }

    /// The level.
    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// The observer at each tick.
    pub fn watchers(&self) -> &[Watcher] {
        &self.watchers
    }

    /// How far the observer walks in a tick.
    pub fn step(&self) -> f64 {
        self.step
    }

    /// How far an agent may move in a tick.
    pub fn stride(&self) -> f64 {
        self.stride
    }

    /// The cells between whose centres the optimal strategy moves.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Where the agents start.
    pub fn starts(&self) -> &[Point] {
        &self.starts
    }

    /// The share of the level's open ground from which an agent is never seen. None if the starts were given.
    pub fn safe_share(&self, outcome: &Outcome) -> Option<f64> {
        self.hidden_share.map(|share| share * outcome.survival())
    }

    /// Plays the trial out. The result is the same at any number of threads.
    pub fn run(&self, strategy: Strategy, options: &RunOptions) -> Result<Outcome, HideError> {
        let check_room = |working: usize| {
            let bytes = self.starts.len() * self.watchers.len() * size_of::<Point>() + working;
            if options.tracks && bytes > limits::TRACK_BYTES {
                Err(HideError::TracksTooLarge { bytes })
            } else {
                Ok(())
            }
        };
        check_room(0)?;
        if strategy != Strategy::Optimal {
            return self.play(strategy, options);
        }
        let optimum = Optimum::new(self.level, &self.watchers, self.checked_grid()?, self.stride)?;
        check_room(optimum.bytes_for_tracks())?;
        optimum.run(&self.starts, options)
    }

    fn checked_grid(&self) -> Result<Grid, HideError> {
        let (columns, rows) = (self.grid.columns as f64, self.grid.rows as f64);
        if columns * rows > limits::CELLS as f64 {
            return Err(HideError::GridTooLarge { cell: self.grid.cell, columns, rows });
        }
        Ok(self.grid)
    }

    /// Runs a game of one frame a tick, from which each agent drops out when it is seen.
    fn play(&self, strategy: Strategy, options: &RunOptions) -> Result<Outcome, HideError> {
        let (weights, spacing, ticks) = (options.weights, options.spacing, self.watchers.len());
        let usual = Settings::new([Class { speed: self.stride, radius: 0.0 }]);
        let settings =
            Settings { strategy, weights, tick: 1.0, spacing, warning: 0.0, threads: true, ..usual };
        let mut hiders = Hiders::new(self.level, settings)?;
        hiders.update(0.0, &self.watchers[..1], &mut [])?;

        let mut light = Light::default();
        light.set(self.level, std::iter::once(self.watchers[0]));
        // The grid has already settled the starts that are on the very edge of a shadow.
        let is_unseen = |&start: &Point| self.hidden_share.is_some() || !light.shows(self.level, start);
        let mut hidden_ticks: Vec<u32> =
            self.starts.iter().map(|start| u32::from(is_unseen(start))).collect();
        let mut tracks: Vec<_> =
            self.starts.iter().filter(|_| options.tracks).map(|&start| vec![start]).collect();
        let mut numbers: Vec<usize> =
            (0..self.starts.len()).filter(|&agent| hidden_ticks[agent] > 0).collect();
        let mut agents: Vec<Agent> = numbers.iter().map(|&agent| Agent::new(self.starts[agent], 0)).collect();
        for tick in 1..ticks {
            if agents.is_empty() {
                break;
            }
            hiders.update(1.0, &self.watchers[tick..=tick], &mut agents)?;
            let mut fates = agents.iter();
            numbers.retain(|_| fates.next().is_some_and(|agent| agent.status != Status::Seen));
            agents.retain(|agent| agent.status != Status::Seen);
            for (agent, &number) in agents.iter().zip(&numbers) {
                hidden_ticks[number] += 1;
                if options.tracks {
                    tracks[number].push(agent.at);
                }
            }
            options.report(tick as f64 / ticks as f64)?;
        }
        Ok(Outcome { strategy, ticks, hidden_ticks, tracks })
    }
}

/// At most `most` of `all` items: one from each equal stretch, at a place in it that does not fall into step
/// with the rows of a grid.
fn spread<T>(mut items: impl Iterator<Item = T>, all: usize, most: usize) -> impl Iterator<Item = T> {
    let (most, mut passed) = (most.min(all), 0);
    (0..most).map(move |number| {
        let (first, end) = (number * all / most, (number + 1) * all / most);
        let index = first + ((number as f64 * 0.618_033_988_749_895).fract() * (end - first) as f64) as usize;
        items.nth(index - std::mem::replace(&mut passed, index + 1)).expect("there are `all` items")
    })
}
