//! Points in NumPy arrays. The Python files have made each contiguous and two columns wide.

use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;
use skulker::geometry::Point;
use skulker::level::limits;
use skulker_files::Failure;

pub type Table<'py> = Bound<'py, PyArray2<f64>>;

/// An argument's points, which are checked as they are taken.
#[derive(Clone, Copy)]
pub struct Points<'a> {
    name: &'static str,
    rows: &'a [[f64; 2]],
}

impl<'a> Points<'a> {
    pub fn of(name: &'static str, array: &'a PyReadonlyArray2<f64>) -> PyResult<Self> {
        Ok(Self { name, rows: array.as_slice()?.as_chunks().0 })
    }

    pub fn len(self) -> usize {
        self.rows.len()
    }

    /// A lone point stands for every index.
    #[inline]
    pub fn get(self, index: usize) -> Result<Point, Failure> {
        let index = index.min(self.rows.len() - 1);
        let [x, y] = self.rows[index];
        let is_usable = x.abs() <= limits::MAGNITUDE && y.abs() <= limits::MAGNITUDE;
        if is_usable { Ok(Point::new(x, y)) } else { Err(self.unusable(index)) }
    }

    #[cold]
    fn unusable(self, index: usize) -> Failure {
        let ([x, y], most) = (self.rows[index], limits::MAGNITUDE);
        let cause = format!("{}[{index}] is ({x:?}, {y:?}), which is not a usable point", self.name);
        Failure::new(cause, format!("use numbers from -{most:e} to {most:e}"))
    }

    pub fn to_vec(self) -> Result<Vec<Point>, Failure> {
        (0..self.len()).map(|index| self.get(index)).collect()
    }
}

/// Hands the rows over without copying them.
pub fn table<const COLUMNS: usize>(py: Python, rows: Vec<[f64; COLUMNS]>) -> Table {
    let array = Array2::from_shape_vec((rows.len(), COLUMNS), rows.into_flattened());
    array.expect("the rows are whole").into_pyarray(py)
}
