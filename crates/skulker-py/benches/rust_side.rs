//! The Rust side of `overhead.py`: the same batches, as a Rust program would write them.
//!
//! Its arguments are a file of points, the level that they are in, and the levels to solve. For each name of a
//! batch on standard input it runs that batch, and prints the seconds taken and a sum of the results.

use std::error::Error;
use std::time::Instant;
use std::{env, fs, io};

use rayon::prelude::*;
use skulker::batch::side_by_side;
use skulker::geometry::{Point, Segment, View, signed_area};
use skulker::level::Level;
use skulker::solve::{Solution, SolveOptions, solve};

/// The seconds that `work` takes, and the sum of what it gives.
fn timed<T>(work: impl FnOnce() -> Vec<T>, value: impl Fn(&T) -> f64) -> (f64, f64) {
    let began = Instant::now();
    let results = work();
    (began.elapsed().as_secs_f64(), results.iter().map(value).sum())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let bytes = fs::read(arguments.next().ok_or("no points were given")?)?;
    let numbers: Vec<f64> = bytes.as_chunks().0.iter().map(|&bytes| f64::from_ne_bytes(bytes)).collect();
    let points: Vec<Point> = numbers.chunks(2).map(Point::from_slice).collect();
    let (eyes, targets) = points.split_at(points.len() / 2);
    let levels = arguments.map(|path| Ok(Level::from_toml(&fs::read_to_string(path)?)?));
    let levels = levels.collect::<Result<Vec<_>, Box<dyn Error>>>()?;
    let (map, levels) = levels.split_first().ok_or("no level was given")?;
    let visibility = map.visibility();

    for line in io::stdin().lines() {
        let line = line?;
        let (batch, count) = line.split_once(' ').ok_or("expected a batch and a count")?;
        let (count, eyes) = (count.parse()?, eyes.par_iter());
        let (seconds, sum) = match batch {
            "line_of_sight" => {
                let is_clear = |(&eye, &target)| map.air.is_clear(Segment::new(eye, target));
                timed(|| eyes.take(count).zip(targets).map(is_clear).collect(), |&it| f64::from(it))
            }
            "view" => timed(
                || eyes.take(count).map(|&eye| visibility.polygon(eye)).collect(),
                |polygon| signed_area(polygon),
            ),
            "visible_area" => {
                let area = |view: &mut View, &eye: &Point| {
                    visibility.polygon_into(eye, view);
                    view.area()
                };
                timed(|| eyes.take(count).map_init(View::default, area).collect(), |&area| area)
            }
            "solve_many" => timed(
                || side_by_side(&levels[..count], None, |level| solve(level, &SolveOptions::default())),
                |solution| {
                    if let Ok(Solution::Solved { plan, .. }) = solution { plan.arrival() } else { 0.0 }
                },
            ),
            _ => return Err(format!("there is no batch {batch}").into()),
        };
        println!("{seconds} {sum}");
    }
    Ok(())
}
