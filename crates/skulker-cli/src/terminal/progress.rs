//! A progress bar that stays out of the way of quick runs.

use std::fmt::Display;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

/// Appears on standard error, if that is a terminal, once the work has run long. Clears itself when dropped.
pub struct SlowProgress {
    began: Instant,
    bar: OnceLock<ProgressBar>,
}

impl SlowProgress {
    pub fn start() -> Self {
        Self { began: Instant::now(), bar: OnceLock::new() }
    }

    /// Takes the bar off the screen while something else is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn show(&self, stage: impl Display, share_done: f64) {
        if self.began.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let style =
                ProgressStyle::with_template("{bar:30} {percent:>3}% {msg}").expect("the template is valid");
            ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(stage.to_string());
        bar.set_position((share_done * STEPS as f64) as u64);
    }
}
