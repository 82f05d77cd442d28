//! Threads that belong to a call or to a handle. Rayon's global pool never ends, so a host that had started it
//! could not safely unload the library.

use std::thread::{self, JoinHandle};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::arguments::within;
use super::status::{Error, SkulkerStatus};

const MOST_THREADS: f64 = 1024.0;

pub struct Workers {
    // Dropped first, which tells the threads to finish.
    pub pool: ThreadPool,
    _threads: JoinedOnDrop,
}

impl Workers {
    /// So many threads, or for 0, one for each core.
    pub fn new(count: u32) -> Result<Self, Error> {
        within("threads", count.into(), 0.0..=MOST_THREADS)?;
        let mut threads = JoinedOnDrop(Vec::new());
        let builder = ThreadPoolBuilder::new().num_threads(count as usize).spawn_handler(|worker| {
            threads.0.push(thread::Builder::new().name("skulker".into()).spawn(|| worker.run())?);
            Ok(())
        });
        let pool = builder.build().map_err(|error| {
            Error::new(SkulkerStatus::Internal, format!("cannot start threads: {error}"), "ask for fewer")
        })?;
        Ok(Self { pool, _threads: threads })
    }
}

pub fn on_all_cores<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    Workers::new(0)?.pool.install(work)
}

struct JoinedOnDrop(Vec<JoinHandle<()>>);

impl Drop for JoinedOnDrop {
    fn drop(&mut self) {
        // Rayon hands a job's panic to the caller, so a worker has none to report.
        self.0.drain(..).for_each(|thread| drop(thread.join()));
        // Rayon's queues leave a record of each thread for the next to clear, which leak checkers would report.
        crossbeam_epoch::pin().flush();
    }
}
