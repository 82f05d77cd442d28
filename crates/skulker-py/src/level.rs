//! A level, and the ways to come by one.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use skulker::geometry::Point;
use skulker::level::{self, Changes, LevelError, LevelFile};
use skulker_files::{Failure, ImportOptions, Input, Opened, level_text, open_level};

use crate::arrays::{Table, table};
use crate::threads::run;
use crate::to_json;

#[pyclass(frozen, from_py_object, module = "skulker._native")]
#[derive(Clone)]
pub struct Level {
    pub level: Arc<level::Level>,
    /// The file to blame, if the level came from one.
    input: Option<Arc<Input>>,
}

/// A start, a goal and names to leave out.
type ChangeRow = (Option<[f64; 2]>, Option<[f64; 2]>, Vec<String>);

fn changes((start, goal, without): ChangeRow) -> Changes {
    Changes { start: start.map(Point::from), goal: goal.map(Point::from), without }
}

impl Level {
    pub fn blame(&self, error: LevelError) -> Failure {
        match &self.input {
            Some(input) => input.blame(error),
            None => error.into(),
        }
    }

    fn built(file: LevelFile) -> Result<Self, Failure> {
        Ok(Self { level: Arc::new(level::Level::new(file)?), input: None })
    }
}

impl From<Opened> for Level {
    fn from(opened: Opened) -> Self {
        Self { level: Arc::new(opened.level), input: Some(Arc::new(opened.input)) }
    }
}

#[pymethods]
impl Level {
    /// The level, and what an import left out or assumed.
    #[staticmethod]
    fn open(
        py: Python,
        path: PathBuf,
        mapping: Option<PathBuf>,
        part: Option<String>,
        change: ChangeRow,
    ) -> PyResult<(Self, Vec<String>)> {
        run(py, move |_| {
            let mapping = mapping.map(|path| Input::read(&path)?.mapping()).transpose()?.unwrap_or_default();
            let mut opened =
                open_level(&path, &ImportOptions { mapping, level: part, changes: changes(change) })?;
            let warnings = std::mem::take(&mut opened.warnings);
            Ok((opened.into(), warnings))
        })
    }

    #[staticmethod]
    fn parse(py: Python, name: String, text: String) -> PyResult<Self> {
        run(py, move |_| Ok(Input::new(name, text).open(&Changes::default())?.into()))
    }

    /// From JSON that no person wrote, so that it is not quoted in errors nor held to the size of a file.
    #[staticmethod]
    fn build(py: Python, json: String) -> PyResult<Self> {
        run(py, move |_| Self::built(serde_json::from_str(&json).or_else(|_| LevelFile::from_json(&json))?))
    }

    fn changed(&self, py: Python, change: ChangeRow) -> PyResult<Self> {
        let mut file = self.level.file.clone();
        run(py, move |_| {
            changes(change).apply(&mut file)?;
            Self::built(file)
        })
    }

    fn same_as(&self, other: &Self) -> bool {
        self.level.file == other.level.file
    }

    fn json(&self, py: Python) -> String {
        py.detach(|| to_json(&self.level.file))
    }

    fn toml(&self, py: Python) -> String {
        py.detach(|| skulker_import::level_to_toml(&self.level.file))
    }

    fn text_for(&self, py: Python, path: PathBuf) -> PyResult<String> {
        let level = Arc::clone(&self.level);
        run(py, move |_| level_text(&path, &level.file))
    }

    fn extent<'py>(&self, py: Python<'py>) -> Table<'py> {
        table(py, vec![self.level.extent.min.to_array(), self.level.extent.max.to_array()])
    }

    fn guards(&self) -> Vec<&str> {
        self.level.guards.iter().map(|guard| guard.name.as_str()).collect()
    }

    fn guard_poses<'py>(&self, py: Python<'py>, time: f64) -> PyResult<Table<'py>> {
        crate::picture::check_time("time", time)?;
        let poses = self.level.guards.iter().map(|guard| guard.motion.pose_at(time));
        Ok(table(py, poses.map(|pose| [pose.at.x, pose.at.y, pose.facing.to_degrees()]).collect()))
    }
}
