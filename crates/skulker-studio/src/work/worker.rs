//! A thread that does only the latest job that it was given.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};

type Job<T> = Box<dyn FnOnce(&AtomicBool) -> T + Send>;

/// A job's cancel flag, by whose address its result is known too.
type Ticket = Arc<AtomicBool>;

pub struct Worker<T> {
    jobs: Sender<(Ticket, Job<T>)>,
    results: Receiver<(Ticket, T)>,
    awaited: Option<Ticket>,
    latest: Option<T>,
    is_fresh: bool,
}

impl<T: Send + 'static> Worker<T> {
    pub fn new(context: &egui::Context) -> Self {
        let ((jobs, inbox), (outbox, results)) = (channel::<(Ticket, Job<T>)>(), channel());
        let context = context.clone();
        std::thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let (ticket, job) = inbox.try_iter().last().unwrap_or(first);
                let result = job(&ticket);
                if !ticket.load(Relaxed) && outbox.send((ticket, result)).is_ok() {
                    context.request_repaint();
                }
            }
        });
        Self { jobs, results, awaited: None, latest: None, is_fresh: false }
    }

    /// Cancels the job before.
    pub fn start(&mut self, job: impl FnOnce(&AtomicBool) -> T + Send + 'static) {
        self.cancel();
        self.queue(job);
    }

    /// Lets the job before finish, so that results keep coming however fast jobs do.
    pub fn queue(&mut self, job: impl FnOnce(&AtomicBool) -> T + Send + 'static) {
        let ticket = Ticket::default();
        self.is_fresh = false;
        self.awaited = self.jobs.send((ticket.clone(), Box::new(job))).ok().map(|()| ticket);
    }

    /// Says whether a result came.
    pub fn poll(&mut self) -> bool {
        let wanted = self.results.try_iter().filter(|(ticket, _)| !ticket.load(Relaxed));
        let Some((ticket, result)) = wanted.last() else { return false };
        self.is_fresh = self.awaited.take_if(|awaited| Arc::ptr_eq(awaited, &ticket)).is_some();
        self.latest = Some(result);
        true
    }

    /// Hands over the last job's result, once.
    pub fn take(&mut self) -> Option<T> {
        if self.poll() && self.is_fresh { self.latest.take() } else { None }
    }
}

impl<T> Worker<T> {
    /// Stops the job, and makes the result in hand old.
    pub fn cancel(&mut self) {
        self.awaited.take().inspect(|ticket| ticket.store(true, Relaxed));
        self.is_fresh = false;
    }

    pub fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    /// Whether it has neither a fresh result nor one on the way.
    pub fn is_due(&self) -> bool {
        !self.is_busy() && !self.is_fresh
    }

    /// The last result, however old.
    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub fn fresh(&self) -> Option<&T> {
        self.latest.as_ref().filter(|_| self.is_fresh)
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_job_cancels_the_one_before_whose_result_is_never_seen() {
        let mut worker = Worker::new(&egui::Context::default());
        let (started, has_started) = channel();
        worker.start(move |cancel| {
            started.send(()).unwrap();
            while !cancel.load(Relaxed) {
                std::thread::yield_now();
            }
            "first"
        });
        has_started.recv().unwrap();
        worker.start(|_| "second");
        while !worker.poll() {
            std::thread::yield_now();
        }
        assert_eq!(worker.fresh(), Some(&"second"));
        worker.cancel();
        assert_eq!((worker.fresh(), worker.latest()), (None, Some(&"second")));
    }
}
