//! Failures as `skulker.Error`.

use pyo3::prelude::*;
use skulker_files::Failure;

pyo3::import_exception!(skulker._errors, Error);

pub fn raise(failure: impl Into<Failure>) -> PyErr {
    let failure: Failure = failure.into();
    let (line, column) = failure.line_and_column().unzip();
    let (cause, fix) = (failure.cause().to_owned(), failure.fix().to_owned());
    Error::new_err((failure.to_string(), cause, fix, failure.file().map(str::to_owned), line, column))
}

/// For the Python files to raise, so that their errors read like the others.
#[pyfunction]
pub fn refusal(cause: &str, fix: &str) -> PyErr {
    raise(Failure::new(cause, fix))
}

/// The choice that has this name.
pub fn named<T: Copy>(what: &str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let found = choices.iter().find(|(known, _)| *known == name);
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        refusal(&format!("there is no {what} \"{name}\""), &format!("use one of {}", names.join(", ")))
    })
}
