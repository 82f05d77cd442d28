//! Hiding, frame by frame.

use numpy::PyReadwriteArray2;
use numpy::ndarray::{ArrayView1, ArrayViewMut1, aview1};
use pyo3::prelude::*;
use skulker::geometry::Point;
use skulker::hide::{self, Agent, Class, Settings, Status, Weights};

use crate::error::raise;
use crate::level::Level;
use crate::sight::{WatcherRow, watcher};
use crate::threads::{run, with_pool};
use crate::trial::{strategy_named, weights};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Choices {
    /// A speed and a radius for each.
    kinds: Vec<[f64; 2]>,
    strategy: String,
    #[pyo3(from_py_with = weights)]
    weights: Weights,
    tick: f64,
    spacing: f64,
    warning: f64,
    detail: f64,
    threads: bool,
}

#[pyclass(module = "skulker._native")]
pub struct Hiders {
    hiders: hide::Hiders,
    threads: bool,
    /// Kept from frame to frame only for its memory.
    agents: Vec<Agent>,
}

#[pymethods]
impl Hiders {
    #[new]
    fn new(py: Python, level: Level, choices: Choices) -> PyResult<Self> {
        let classes: Vec<_> = choices.kinds.iter().map(|&[speed, radius]| Class { speed, radius }).collect();
        let mut settings = Settings::new(classes);
        settings.strategy = strategy_named(&choices.strategy)?;
        settings.weights = choices.weights;
        settings.tick = choices.tick;
        settings.spacing = choices.spacing;
        settings.warning = choices.warning;
        settings.detail = choices.detail;
        settings.threads = choices.threads;
        let hiders = run(py, move |_| Ok(hide::Hiders::new(&level.level, settings)?))?;
        Ok(Self { hiders, threads: choices.threads, agents: Vec::new() })
    }

    /// Each row of `records` is the bits of one record of `AGENT`, in `_hiders.py`.
    fn update(
        &mut self,
        py: Python,
        elapsed: f64,
        watchers: Vec<WatcherRow>,
        mut records: PyReadwriteArray2<u64>,
    ) -> PyResult<()> {
        let watchers = watchers.into_iter().map(watcher).collect::<Result<Vec<_>, _>>().map_err(raise)?;
        let Self { hiders, threads, agents } = self;
        let mut records = records.as_array_mut();
        agents.clear();
        agents.extend(records.outer_iter().map(read));
        let mut update = || hiders.update(elapsed, &watchers, agents);
        let result = if *threads {
            with_pool(|pool| Ok(py.detach(|| pool.install(&mut update))))?
        } else {
            py.detach(update)
        };
        result.map_err(raise)?;
        records.outer_iter_mut().zip(&*agents).for_each(|(record, agent)| write(record, agent));
        Ok(())
    }
}

fn read(record: ArrayView1<u64>) -> Agent {
    let number = |index: usize| f64::from_bits(record[index]);
    let mut agent = Agent::new(Point::new(number(0), number(1)), record[5].try_into().unwrap_or(usize::MAX));
    (agent.goal, agent.alarm) = (Point::new(number(2), number(3)), number(4));
    agent
}

fn write(mut record: ArrayViewMut1<u64>, &Agent { at, goal, alarm, class, status }: &Agent) {
    let status = match status {
        Status::Hidden => 0,
        Status::Cornered => 1,
        Status::Seen => 2,
    };
    let [x, y, goal_x, goal_y, alarm] = [at.x, at.y, goal.x, goal.y, alarm].map(f64::to_bits);
    record.assign(&aview1(&[x, y, goal_x, goal_y, alarm, class as u64, status]));
}
