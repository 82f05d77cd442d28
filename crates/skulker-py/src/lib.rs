//! `skulker._native`, the compiled part of the Python package.
//!
//! Arrays cross as NumPy arrays, and all else as the JSON that the command prints. The Python files beside this
//! crate give both their types, their defaults and their documentation.

#![cfg(feature = "extension")]

mod arrays;
mod error;
mod explore;
mod hiders;
mod level;
mod picture;
mod sight;
mod solve;
mod threads;
mod trial;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::error::refusal;
    #[pymodule_export]
    use crate::explore::{draw_exploration, explore};
    #[pymodule_export]
    use crate::hiders::Hiders;
    #[pymodule_export]
    use crate::level::Level;
    #[pymodule_export]
    use crate::picture::{Picture, draw_level, draw_map, draw_views, write};
    #[pymodule_export]
    use crate::sight::{line_of_sight, observer_ticks, views};
    #[pymodule_export]
    use crate::solve::{check, explain, read_plan, report, slack, solve, solve_many, verify};
    #[pymodule_export]
    use crate::trial::{draw_hiding, draw_tracks, hide};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const STARTER: &str = skulker::level::STARTER;
    #[pymodule_export]
    const FORMAT: u32 = skulker::level::limits::FORMAT;
    #[pymodule_export]
    const USUAL_SECONDS: f64 = skulker::solve::SolveOptions::USUAL_SECONDS;
    #[pymodule_export]
    const LONGEST_SECONDS: f64 = skulker::level::limits::TIME_LIMIT;

    #[pyfunction]
    fn command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| skulker_cli::run(&arguments))
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("results can be written as JSON")
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, skulker_files::Failure> {
    serde_json::from_str(text).map_err(|error| {
        let cause = format!("this result is damaged, or from another version: {error}");
        skulker_files::Failure::new(cause, "work it out again")
    })
}
