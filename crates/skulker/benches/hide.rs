//! Hiding, on the example level or on the one whose path is in the variable `SKULKER_LEVEL`.

use std::time::Instant;

use divan::Bencher;
use skulker::geometry::Point;
use skulker::hide::{Agent, Class, Hiders, RunOptions, Settings, Strategy, Trial};
use skulker::level::{Level, LevelFile};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

const AGENTS: usize = 1000;
const ROUNDS: usize = 7;

fn main() {
    divan::main();
    if std::env::args().any(|argument| argument == "--bench") {
        frame_times();
    }
}

fn level_file() -> LevelFile {
    let text = std::env::var_os("SKULKER_LEVEL").map(|path| std::fs::read_to_string(path).unwrap());
    LevelFile::from_toml(text.as_deref().unwrap_or(include_str!("../../../examples/cloister.toml"))).unwrap()
}

/// The level stretched to a grid of unit cells, with a step that gives so many ticks.
fn stretched([columns, rows, ticks]: [usize; 3]) -> Level {
    let mut file = level_file();
    let extent = Level::new(file.clone()).unwrap().extent;
    let scale = Point::new(columns as f64, rows as f64) / extent.size();
    let observer = file.observer.as_mut().unwrap();
    let shapes = [&mut file.wall, &mut file.fence, &mut file.screen, &mut file.cover].into_iter().flatten();
    let lines = shapes.map(|shape| &mut shape.polygon).chain([&mut file.bounds, &mut observer.path]);
    lines.flatten().for_each(|point| *point = (*point - extent.min) * scale);
    observer.step =
        observer.path.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f64>() / (ticks - 1) as f64;
    Level::new(file).unwrap()
}

/// From the level to every start's longevity, with a stride of 3.2 cells.
#[divan::bench(args = ["130x80x224", "1024x1024x1000"], sample_count = 10)]
fn optimal(bencher: Bencher, size: &str) {
    let mut numbers = size.split('x').map(|number| number.parse().unwrap());
    let size = [(); 3].map(|()| numbers.next().unwrap());
    let level = stretched(size);
    let speed = 3.2 / level.observer.as_ref().unwrap().step;
    bencher.bench(|| {
        let trial = Trial::new(&level, speed, Some(1.0)).unwrap();
        let outcome = trial.run(Strategy::Optimal, &RunOptions::default()).unwrap();
        assert_eq!([trial.grid().columns, trial.grid().rows, outcome.ticks], size);
        assert!(outcome.survivors() > 0);
    });
}

#[divan::bench(args = &Strategy::ALL[..4], sample_count = 5)]
fn prepare(bencher: Bencher, strategy: &Strategy) {
    let level = Level::new(level_file()).unwrap();
    bencher.bench(|| hiders(&level, *strategy, 1.0));
}

fn hiders(level: &Level, strategy: Strategy, speed: f64) -> Hiders {
    let step = level.observer.as_ref().unwrap().step;
    let mut settings = Settings::new([Class { speed: speed * step * 10.0, radius: 0.0 }]);
    settings.strategy = strategy;
    Hiders::new(level, settings).unwrap()
}

/// The spread of the time that one update takes on one thread, which divan does not report. Agents who are
/// seen stay in. Each frame's time is its least in several rounds, which leaves out the system's pauses.
fn frame_times() {
    let level = Level::new(level_file()).unwrap();
    println!("{AGENTS} agents   speed  frames a tick   mean ms   99th percentile");
    for (speed, frames) in [(0.6, 1), (1.2, 1), (1.2, 6)] {
        let trial = Trial::new(&level, speed, None).unwrap().thinned_to(AGENTS);
        let watchers = trial.watchers();
        for &strategy in &Strategy::ALL[..4] {
            let mut times = vec![f64::INFINITY; (watchers.len() - 1) * frames];
            for _ in 0..ROUNDS {
                let mut hiders = hiders(&level, strategy, speed);
                let mut agents: Vec<_> = trial.starts().iter().map(|&at| Agent::new(at, 0)).collect();
                hiders.update(0.0, &watchers[..1], &mut agents).unwrap();
                for (frame, time) in times.iter_mut().enumerate() {
                    let mut watcher = watchers[frame / frames + 1];
                    watcher.at = watchers[frame / frames]
                        .at
                        .lerp(watcher.at, (frame % frames + 1) as f64 / frames as f64);
                    let began = Instant::now();
                    hiders.update(0.1 / frames as f64, &[watcher], &mut agents).unwrap();
                    *time = time.min(began.elapsed().as_secs_f64() * 1e3);
                }
            }
            times.sort_by(f64::total_cmp);
            let (mean, high) =
                (times.iter().sum::<f64>() / times.len() as f64, times[times.len() * 99 / 100]);
            println!("{strategy:<12} {speed:>6} {frames:>14} {mean:>9.3} {high:>17.3}");
        }
    }
}
