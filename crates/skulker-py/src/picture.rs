//! Pictures, and writing files.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use numpy::PyReadonlyArray2;
use pyo3::prelude::*;
use skulker::geometry::Point;
use skulker::level::limits;
use skulker::plan::Plan;
use skulker_draw::{GroundMap, level_picture, views_picture};
use skulker_files::{Existing, Failure, write_whole};

use crate::arrays::Points;
use crate::error::{named, raise, refusal};
use crate::from_json;
use crate::level::Level;
use crate::threads::run;

#[pyclass(frozen, module = "skulker._native")]
pub struct Picture(Arc<skulker_draw::Picture>);

#[pymethods]
impl Picture {
    fn svg(&self, py: Python) -> PyResult<String> {
        let picture = Arc::clone(&self.0);
        run(py, move |_| Ok(picture.to_svg()))
    }

    fn png(&self, py: Python) -> PyResult<Vec<u8>> {
        let picture = Arc::clone(&self.0);
        run(py, move |_| picture.to_png().map_err(|error| Failure::new(error.to_string(), "use SVG instead")))
    }
}

pub fn draw(
    py: Python,
    work: impl FnOnce(&AtomicBool) -> Result<skulker_draw::Picture, Failure> + Send + 'static,
) -> PyResult<Picture> {
    run(py, work).map(|picture| Picture(Arc::new(picture)))
}

pub fn check_time(name: &str, time: f64) -> PyResult<()> {
    if (0.0..=limits::TIME_LIMIT).contains(&time) {
        return Ok(());
    }
    let fix = format!("use a number of seconds from 0 to {}", limits::TIME_LIMIT);
    Err(refusal(&format!("{name}: {time:?} is out of range"), &fix))
}

#[pyfunction]
pub fn draw_level(py: Python, level: Level, plan: Option<String>, at: Option<f64>) -> PyResult<Picture> {
    at.map(|time| check_time("at", time)).transpose()?;
    draw(py, move |_| {
        let plan = plan.as_deref().map(Plan::from_json).transpose()?;
        Ok(level_picture(&level.level, plan.as_ref(), at))
    })
}

#[pyfunction]
pub fn draw_map(py: Python, level: Level, maps: String, kind: &str) -> PyResult<Picture> {
    let map = named("map", kind, &GroundMap::ALL.map(|map| (map.name(), map)))?;
    draw(py, move |_| Ok(map.picture(&level.level, &from_json(&maps)?)))
}

#[pyfunction]
pub fn draw_views(
    py: Python,
    level: Level,
    views: Vec<([f64; 2], PyReadonlyArray2<f64>)>,
) -> PyResult<Picture> {
    let copied = views.iter().map(|(eye, polygon)| {
        Ok((Point::from(*eye), Points::of("corners", polygon)?.to_vec().map_err(raise)?))
    });
    let views = copied.collect::<PyResult<Vec<_>>>()?;
    draw(py, move |_| Ok(views_picture(&level.level, &views)))
}

/// Ctrl-C waits for this, so that no draft is left behind.
#[pyfunction]
pub fn write(py: Python, path: PathBuf, contents: &[u8]) -> PyResult<()> {
    py.detach(|| write_whole(&path, contents, Existing::Replace)).map_err(raise)
}
