//! Agents against a level's own observer.

use std::sync::atomic::AtomicBool;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use skulker::geometry::Point;
use skulker::hide::{HideError, Outcome, RunOptions, Strategy, Trial, Weights};
use skulker::wording::hiding_account;
use skulker_draw::{longevity_picture, remaining_picture, tracked_sample, tracks_picture};
use skulker_files::Failure;

use crate::arrays::{Points, Table, table};
use crate::error::{named, raise};
use crate::level::Level;
use crate::picture::{Picture, draw};
use crate::threads::run;

pub fn strategy_named(name: &str) -> PyResult<Strategy> {
    named("strategy", name, &Strategy::ALL.map(|strategy| (strategy.name(), strategy)))
}

pub fn weights(numbers: &Bound<PyAny>) -> PyResult<Weights> {
    let numbers: Option<[f64; 3]> = numbers.extract()?;
    let weights = |[nearest_edge, furthest_edge, nearest_vertex]: [f64; 3]| Weights {
        nearest_edge,
        furthest_edge,
        nearest_vertex,
    };
    Ok(numbers.map(weights).unwrap_or_default())
}

/// All that decides a trial's outcome, so that a picture can set the trial up again.
#[derive(FromPyObject)]
pub struct Setup<'py> {
    strategy: String,
    agent_speed: f64,
    cell: Option<f64>,
    agents: Option<PyReadonlyArray2<'py, f64>>,
    sample: Option<usize>,
    #[pyo3(from_py_with = weights)]
    weights: Weights,
    spacing: f64,
}

/// A [`Setup`] and its level, which need nothing more of Python.
struct Stage {
    level: Level,
    strategy: Strategy,
    agent_speed: f64,
    cell: Option<f64>,
    agents: Option<Vec<Point>>,
    sample: usize,
    options: RunOptions<'static>,
}

impl Stage {
    fn new(level: Level, setup: Setup) -> PyResult<Self> {
        let Setup { strategy, agent_speed, cell, agents, sample, weights, spacing } = setup;
        let agents =
            agents.map(|agents| Points::of("agents", &agents)?.to_vec().map_err(raise)).transpose()?;
        let (strategy, sample) = (strategy_named(&strategy)?, sample.unwrap_or(usize::MAX));
        let options = RunOptions { weights, spacing, ..RunOptions::default() };
        Ok(Self { level, strategy, agent_speed, cell, agents, sample, options })
    }

    fn trial(&self) -> Result<Trial<'_>, Failure> {
        let trial = match &self.agents {
            Some(starts) => {
                Trial::with_agents(&self.level.level, self.agent_speed, self.cell, starts.clone())
            }
            None => Trial::sampled(&self.level.level, self.agent_speed, self.cell, self.sample),
        };
        trial.map(|trial| trial.thinned_to(self.sample)).map_err(|error| match error {
            HideError::Level(error) => self.level.blame(error),
            error => error.into(),
        })
    }

    fn options<'a>(&self, tracks: bool, cancel: &'a AtomicBool) -> RunOptions<'a> {
        RunOptions { tracks, cancel: Some(cancel), ..self.options }
    }
}

#[derive(IntoPyObject)]
pub struct Figures {
    ticks: usize,
    stride: f64,
    cell: f64,
    survivors: usize,
    survival: f64,
    safe_share: Option<f64>,
    _text: String,
}

/// The figures, the starts, the ticks hidden, and a row for each agent and tick if tracks are asked for.
#[pyfunction]
pub fn hide<'py>(
    py: Python<'py>,
    level: Level,
    setup: Setup,
    tracks: bool,
) -> PyResult<(Figures, Table<'py>, Bound<'py, PyArray1<u32>>, Table<'py>)> {
    let stage = Stage::new(level, setup)?;
    let (figures, starts, hidden_ticks, tracks) = run(py, move |cancel| {
        let trial = stage.trial()?;
        let outcome = trial.run(stage.strategy, &stage.options(tracks, cancel))?;
        let figures = Figures {
            ticks: outcome.ticks,
            stride: trial.stride(),
            cell: trial.grid().cell,
            survivors: outcome.survivors(),
            survival: outcome.survival(),
            safe_share: trial.safe_share(&outcome),
            _text: hiding_account(&trial, std::slice::from_ref(&outcome)).join("\n"),
        };
        let mut rows = vec![[f64::NAN; 2]; outcome.tracks.len() * outcome.ticks];
        for (rows, track) in rows.chunks_mut(outcome.ticks).zip(outcome.tracks) {
            rows.iter_mut().zip(track).for_each(|(row, at)| *row = at.into());
        }
        Ok((figures, trial.starts().iter().map(Point::to_array).collect(), outcome.hidden_ticks, rows))
    })?;
    Ok((figures, table(py, starts), hidden_ticks.into_pyarray(py), table(py, tracks)))
}

#[pyfunction]
pub fn draw_hiding(
    py: Python,
    level: Level,
    setup: Setup,
    hidden_ticks: PyReadonlyArray1<u32>,
    longevity: bool,
) -> PyResult<Picture> {
    let (stage, hidden_ticks) = (Stage::new(level, setup)?, hidden_ticks.as_array().to_vec());
    draw(py, move |_| {
        let trial = stage.trial()?;
        let (strategy, ticks) = (stage.strategy, trial.watchers().len());
        // The caller may have changed the array.
        let hidden_ticks = hidden_ticks.into_iter().map(|hidden| hidden.min(ticks as u32)).collect();
        let outcome = Outcome { strategy, ticks, hidden_ticks, tracks: Vec::new() };
        Ok(if longevity {
            longevity_picture(&trial, &outcome)
        } else {
            remaining_picture(&trial, &[outcome])
        })
    })
}

#[pyfunction]
pub fn draw_tracks(py: Python, level: Level, setup: Setup, tick: usize) -> PyResult<Picture> {
    let stage = Stage::new(level, setup)?;
    draw(py, move |cancel| {
        let (few, outcome) = tracked_sample(stage.trial()?, stage.strategy, &stage.options(true, cancel))?;
        Ok(tracks_picture(&few, &outcome, tick))
    })
}
