//! Counts work, so that the solver stops at the same point on every machine.

use std::cell::Cell;
use std::sync::atomic::Ordering;
use std::time::Instant;

use super::{GaveUp, Progress, SolveOptions, Stage};

/// The whole budget at an effort of 1: so many steps for each site of the first roadmap, within these
/// bounds. A step is a few tens of nanoseconds of work.
const STEPS_PER_SITE: f64 = 5e4;
const STEPS: (f64, f64) = (2.5e8, 6e8);
/// Steps between looks at the clock and the cancel flag.
const CHECK_EVERY: u64 = 1 << 14;

/// The timeout and the cancel flag, which any thread may look at.
#[derive(Clone, Copy)]
pub(super) struct Alarm<'a> {
    options: &'a SolveOptions<'a>,
    began: Instant,
}

impl Alarm<'_> {
    pub fn check(&self) -> Result<(), GaveUp> {
        if self.options.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(GaveUp::Cancelled)
        } else if self.options.timeout.is_some_and(|timeout| self.began.elapsed() >= timeout) {
            Err(GaveUp::Timeout)
        } else {
            Ok(())
        }
    }
}

pub(super) struct Budget<'a> {
    options: &'a SolveOptions<'a>,
    pub alarm: Alarm<'a>,
    spent: Cell<u64>,
    whole: Cell<u64>,
    /// Where the work in hand must stop.
    limit: Cell<u64>,
    next_check: Cell<u64>,
    stage: Cell<Stage>,
}

impl<'a> Budget<'a> {
    pub fn new(options: &'a SolveOptions<'a>) -> Budget<'a> {
        Budget {
            options,
            alarm: Alarm { options, began: Instant::now() },
            spent: Cell::new(0),
            whole: Cell::new((STEPS.0 * options.effort) as u64),
            limit: Cell::new((STEPS.0 * options.effort) as u64),
            next_check: Cell::new(0),
            stage: Cell::new(Stage::Searching),
        }
    }

    /// Sets the budget to `share` of what suits a roadmap of this size.
    pub fn fit_to(&self, sites: usize, share: f64) {
        self.whole.set(
            ((STEPS_PER_SITE * sites as f64).clamp(STEPS.0, STEPS.1) * share * self.options.effort) as u64,
        );
        self.limit.set(self.whole.get());
    }

    pub fn effort(&self) -> f64 {
        self.options.effort
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn left(&self) -> u64 {
        self.limit.get().saturating_sub(self.spent.get())
    }

    pub fn enter(&self, stage: Stage) {
        self.stage.set(stage);
    }

    /// Counts work where it is not convenient to stop.
    #[inline]
    pub fn charge(&self, steps: usize) {
        self.spent.set(self.spent.get().saturating_add(steps as u64));
    }

    /// Counts work, and says whether to stop.
    #[inline]
    pub fn spend(&self, steps: usize) -> Result<(), GaveUp> {
        self.charge(steps);
        if self.spent.get() >= self.next_check.get() {
            self.check_in()?;
        }
        if self.spent.get() > self.limit.get() { Err(GaveUp::Budget) } else { Ok(()) }
    }

    /// Runs `work` on at most `steps` of what is left, and gives `None` if those were too few.
    pub fn attempt<T>(
        &self,
        steps: u64,
        work: impl FnOnce() -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let result = self.with_limit(steps.min(self.left()), work);
        match result {
            Err(GaveUp::Budget) => self.spend(0).map(|()| None),
            other => other.map(Some),
        }
    }

    /// Runs `work` on `steps`, however many are left.
    pub fn with_limit<T>(&self, steps: u64, work: impl FnOnce() -> T) -> T {
        let whole = self.limit.replace(self.spent.get().saturating_add(steps));
        let result = work();
        self.limit.set(whole);
        result
    }

    fn check_in(&self) -> Result<(), GaveUp> {
        self.alarm.check()?;
        self.next_check.set(self.spent.get().saturating_add(CHECK_EVERY));
        if let Some(report) = self.options.progress {
            let spent = (self.spent.get() as f64 / self.whole.get().max(1) as f64).min(1.0);
            report(Progress { stage: self.stage.get(), spent });
        }
        Ok(())
    }
}
