//! Ctrl-C ends the command at once, except while a file is half written.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

struct Gate {
    is_open: Arc<AtomicBool>,
    /// The number of the signal that has come, or 0.
    waiting: Arc<AtomicUsize>,
}

static GATE: LazyLock<Gate> = LazyLock::new(|| {
    let gate = Gate { is_open: Arc::new(AtomicBool::new(true)), waiting: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        flag::register_usize(signal, Arc::clone(&gate.waiting), signal as usize)
            .and_then(|_| flag::register_conditional_default(signal, Arc::clone(&gate.is_open)))
            .expect("these signals can be caught");
    }
    gate
});

/// Holds Ctrl-C back until `work` is done.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    GATE.set(false);
    let result = work();
    GATE.set(true);
    result
}

impl Gate {
    /// Also on closing, since another thread may be about to end the process for a signal that came just before.
    fn set(&self, is_open: bool) {
        self.is_open.store(is_open, SeqCst);
        if let signal @ 1.. = self.waiting.load(SeqCst) {
            low_level::emulate_default_handler(signal as i32).expect("these signals are known");
        }
    }
}
