//! Simulated players.

use std::time::Instant;

use pyo3::prelude::*;
use skulker::explore::{Exploration, ExploreOptions, Watch};
use skulker::wording::exploration_account;
use skulker_draw::{routes_picture, space_time_picture, spots_picture, traffic_picture};

use crate::error::named;
use crate::level::Level;
use crate::picture::{Picture, draw};
use crate::threads::run;
use crate::{from_json, to_json};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Crowd {
    method: String,
    runs: usize,
    nodes: usize,
    seed: u64,
    takedown_probability: f64,
    drop_probability: f64,
    guard_bias: f64,
    stash_bias: f64,
    unsafe_radius: Option<f64>,
    span: Option<f64>,
}

/// The exploration and its summary as JSON, and then its text.
#[pyfunction]
pub fn explore(py: Python, level: Level, crowd: Crowd) -> PyResult<(String, String, String)> {
    run(py, move |cancel| {
        let options = ExploreOptions {
            method: crowd.method.parse()?,
            runs: crowd.runs,
            nodes: crowd.nodes,
            seed: crowd.seed,
            takedown_probability: crowd.takedown_probability,
            drop_probability: crowd.drop_probability,
            guard_bias: crowd.guard_bias,
            stash_bias: crowd.stash_bias,
            unsafe_radius: crowd.unsafe_radius,
            span: crowd.span,
        };
        let (began, watch) = (Instant::now(), Watch { cancel: Some(cancel), progress: None });
        let crowd =
            skulker::explore::explore(&level.level, &options, watch).map_err(|error| level.blame(error))?;
        let summary = crowd.summary();
        let text = exploration_account(&crowd, &summary, began.elapsed()).join("\n");
        Ok((to_json(&crowd), to_json(&summary), text))
    })
}

#[pyfunction]
pub fn draw_exploration(py: Python, level: Level, exploration: String, kind: &str) -> PyResult<Picture> {
    type Painter = fn(&skulker::level::Level, &Exploration) -> skulker_draw::Picture;
    let painters: [(_, Painter); 4] = [
        ("routes", routes_picture),
        ("heat", traffic_picture),
        ("spots", spots_picture),
        ("space-time", |level, crowd| space_time_picture(level, crowd.best_plan(), crowd.span)),
    ];
    let painter = named("picture", kind, &painters)?;
    draw(py, move |_| Ok(painter(&level.level, &from_json(&exploration)?)))
}
