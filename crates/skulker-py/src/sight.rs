//! Lines of sight and visibility polygons, many at a time.

use std::f64::consts::TAU;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use rayon::prelude::*;
use skulker::geometry::{Arcs, Point, Segment, View};
use skulker::hide::{HideError, Watcher};
use skulker_files::Failure;

use crate::arrays::{Points, Table, table};
use crate::error::raise;
use crate::level::Level;
use crate::threads::{run, run_borrowing};

/// A thread takes this many at a time, and looks for Ctrl-C in between.
const LINES_AT_A_TIME: usize = 1024;
const VIEWS_AT_A_TIME: usize = 64;

/// The far end of a cone has a corner on its arc for each degree.
const ARCS: Arcs = Arcs::Inside { step: TAU / 360.0 };

/// A place, a facing and a field of view in degrees, a range and an uncertainty.
pub type WatcherRow = ([f64; 2], f64, f64, f64, f64);

pub fn watcher((at, facing, fov, range, uncertainty): WatcherRow) -> Result<Watcher, Failure> {
    if !(0.0..=360.0).contains(&fov) {
        let wanted = "in degrees, from 0 to 360";
        return Err(HideError::Number { name: "a watcher's field of view", value: fov, wanted }.into());
    }
    let (facing, fov) = (facing.to_radians(), fov.to_radians());
    let watcher = Watcher { at: at.into(), facing, fov, range, uncertainty };
    watcher.check()?;
    Ok(watcher)
}

#[pyfunction]
pub fn observer_ticks(py: Python, level: Level) -> PyResult<Vec<WatcherRow>> {
    run(py, move |_| {
        let row = |it: Watcher| {
            (it.at.into(), it.facing.to_degrees(), it.fov.to_degrees(), it.range, it.uncertainty)
        };
        Ok(skulker::hide::observer_ticks(&level.level)?.into_iter().map(row).collect())
    })
}

/// Fills `results` a piece at a time on all cores. `work` is given the indices of its piece.
fn in_pieces<T: Send, R: Send>(
    results: &mut [T],
    size: usize,
    cancel: &AtomicBool,
    work: impl Fn(Range<usize>, &mut [T]) -> Result<R, Failure> + Sync,
) -> Result<Vec<R>, Failure> {
    let pieces = results.par_chunks_mut(size).enumerate().filter(|_| !cancel.load(Ordering::Relaxed));
    let done: Vec<_> =
        pieces.map(|(number, piece)| work(number * size..number * size + piece.len(), piece)).collect();
    // In order, so that it is always the first bad row that is told of.
    done.into_iter().collect()
}

#[pyfunction]
pub fn line_of_sight<'py>(
    py: Python<'py>,
    level: Level,
    eyes: PyReadonlyArray2<f64>,
    targets: PyReadonlyArray2<f64>,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let (eyes, targets) = (Points::of("eyes", &eyes)?, Points::of("targets", &targets)?);
    let mut is_clear = vec![false; if eyes.len() == 1 { targets.len() } else { eyes.len() }];
    run_borrowing(py, |cancel| {
        let air = &level.level.air;
        // Built now, since a thread that waits for this inside a piece could be given another piece to do.
        air.lenient();
        in_pieces(&mut is_clear, LINES_AT_A_TIME, cancel, |indices, piece| {
            for (index, is_clear) in indices.zip(piece) {
                *is_clear = air.is_clear(Segment::new(eyes.get(index)?, targets.get(index)?));
            }
            Ok(())
        })
    })?;
    Ok(is_clear.into_pyarray(py))
}

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// Each view's area. With `polygons`, also its number of corners, and all corners end to end.
#[pyfunction]
pub fn views<'py>(
    py: Python<'py>,
    level: Level,
    eyes: PyReadonlyArray2<f64>,
    facings: PyReadonlyArray1<f64>,
    fov: f64,
    range: f64,
    polygons: bool,
) -> PyResult<(Column<'py, f64>, Column<'py, isize>, Table<'py>)> {
    let (eyes, facings) = (Points::of("eyes", &eyes)?, facings.as_slice()?);
    let looking = |facing| watcher(([0.0; 2], facing, fov, range, 0.0));
    let cone = looking(0.0).map_err(raise)?.cone();
    let is_all_round = fov == 360.0 && range.is_infinite();
    let mut areas = vec![0.0; eyes.len()];
    let (counts, corners) = run_borrowing(py, |cancel| {
        let visibility = level.level.visibility();
        let pieces = in_pieces(&mut areas, VIEWS_AT_A_TIME, cancel, |indices, areas| {
            let (mut view, mut counts, mut corners) = (View::default(), Vec::new(), Vec::new());
            for (index, area) in indices.zip(areas) {
                if is_all_round {
                    visibility.polygon_into(eyes.get(index)?, &mut view);
                } else {
                    let facing = looking(facings[index.min(facings.len() - 1)])?.facing;
                    visibility.cone_into(eyes.get(index)?, facing, cone, ARCS, &mut view);
                }
                *area = view.area();
                if polygons {
                    counts.push(view.ring().len() as isize);
                    corners.extend(view.ring().iter().map(Point::to_array));
                }
            }
            Ok((counts, corners))
        })?;
        let (counts, corners): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
        Ok((counts.concat(), joined(corners)))
    })?;
    Ok((areas.into_pyarray(py), counts.into_pyarray(py), table(py, corners)))
}

/// `concat`, on all cores.
fn joined(pieces: Vec<Vec<[f64; 2]>>) -> Vec<[f64; 2]> {
    let mut whole = vec![[0.0; 2]; pieces.iter().map(Vec::len).sum()];
    let mut rest = whole.as_mut_slice();
    let places: Vec<_> =
        pieces.iter().map(|piece| rest.split_off_mut(..piece.len()).expect("there is room")).collect();
    places.into_par_iter().zip(pieces).for_each(|(place, piece)| place.copy_from_slice(&piece));
    whole
}
