//! Times the per-frame call from Rust. `benchmarks/bindings.py` says what goes in and what comes out.

use std::error::Error;
use std::time::Instant;
use std::{env, fs, io};

use skulker::geometry::Point;
use skulker::hide::{Agent, Class, Hiders, Settings, Watcher};
use skulker::level::Level;

fn main() -> Result<(), Box<dyn Error>> {
    let [path, strategy, rounds, count] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: frame-benchmark LEVEL STRATEGY ROUNDS AGENTS < POINTS".into());
    };
    let level = Level::from_toml(&fs::read_to_string(path)?)?;
    let text = io::read_to_string(io::stdin())?;
    let numbers = text.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let points: Vec<_> = numbers.chunks_exact(2).map(Point::from_slice).collect();
    let (starts, walk) = points.split_at(count.parse()?);
    let mut settings = Settings::new([Class { speed: 3.0, radius: 0.0 }]);
    settings.strategy = strategy.parse()?;

    for _ in 0..rounds.parse()? {
        let mut hiders = Hiders::new(&level, settings.clone())?;
        let mut agents: Vec<_> = starts.iter().map(|&at| Agent::new(at, 0)).collect();
        let mut times = Vec::with_capacity(walk.len());
        for &at in walk {
            let began = Instant::now();
            hiders.update(1.0 / 60.0, &[Watcher::at(at)], &mut agents)?;
            times.push(began.elapsed().as_secs_f64());
        }
        let ends: Vec<_> = agents.iter().map(|it| [it.at.x, it.at.y, f64::from(it.status as u8)]).collect();
        println!(r#"{{"seconds": {times:?}, "agents": {ends:?}}}"#);
    }
    Ok(())
}
