//! Does work on other threads while the caller waits, without the GIL, for it or for Ctrl-C.
//!
//! Each call has a pool to itself. Rayon's global one would hang in a forked process, which inherits none of its
//! threads, and would make one Python thread's quick call wait for another's slow one.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{mem, process, thread};

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use skulker_files::Failure;

use crate::error::raise;

/// How long Ctrl-C may go unnoticed.
const PATIENCE: Duration = Duration::from_millis(50);
/// What the command's main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// Pools not in use, each with the process that made it. It is locked only under the GIL, as forking needs too.
static IDLE: Mutex<Vec<(u32, ThreadPool)>> = Mutex::new(Vec::new());

/// On Ctrl-C it raises the flag and returns at once, leaving the work to wind down by itself.
pub fn run<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&AtomicBool) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    let (job, waiting) = split(work);
    with_pool(|pool| {
        pool.spawn(job);
        waiting.wait(py)
    })?
    .map_err(raise)
}

/// For work that borrows, and so must be waited for even after Ctrl-C. It should look at the flag often.
pub fn run_borrowing<T: Send>(
    py: Python,
    work: impl FnOnce(&AtomicBool) -> Result<T, Failure> + Send,
) -> PyResult<T> {
    let (job, waiting) = split(work);
    with_pool(|pool| {
        pool.in_place_scope(|scope| {
            scope.spawn(|_| job());
            waiting.wait(py)
        })
    })?
    .map_err(raise)
}

/// After an error the pool may still be busy, so it is not used again.
pub fn with_pool<T>(work: impl FnOnce(&ThreadPool) -> PyResult<T>) -> PyResult<T> {
    let idle = || IDLE.lock().expect("no holder panics");
    let pool = loop {
        match idle().pop() {
            Some((maker, pool)) if maker == process::id() => break pool,
            Some(inherited) => mem::forget(inherited),
            None => {
                let built = ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
                break built.map_err(|error| PyOSError::new_err(format!("cannot start threads: {error}")))?;
            }
        }
    };
    let result = work(&pool)?;
    idle().push((process::id(), pool));
    Ok(result)
}

struct Waiting<T> {
    result: Receiver<thread::Result<T>>,
    cancel: Arc<AtomicBool>,
}

fn split<T: Send>(work: impl FnOnce(&AtomicBool) -> T + Send) -> (impl FnOnce() + Send, Waiting<T>) {
    let (sender, result) = mpsc::sync_channel(1);
    let cancel = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&cancel);
    // After Ctrl-C nobody is listening.
    let job = move || drop(sender.send(catch_unwind(AssertUnwindSafe(|| work(&flag)))));
    (job, Waiting { result, cancel })
}

impl<T: Send> Waiting<T> {
    fn wait(mut self, py: Python) -> PyResult<T> {
        loop {
            // A receiver may be lent to another thread only as `&mut`.
            let receiver = &mut self.result;
            if let Ok(result) = py.detach(move || receiver.recv_timeout(PATIENCE)) {
                return Ok(result.unwrap_or_else(|panic| resume_unwind(panic)));
            }
            py.check_signals().inspect_err(|_| self.cancel.store(true, Ordering::Relaxed))?;
        }
    }
}
