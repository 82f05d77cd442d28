//! All that is worked out about the level, away from the window's thread.

mod hiding;
mod worker;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use skulker::check::{Report, check};
use skulker::explain::{Explanation, Slack, explain, slack};
use skulker::explore::{ExploreOptions, Watch, explore};
use skulker::level::{Level, LevelError, LevelFile};
use skulker::plan::Plan;
use skulker::solve::{Solution, SolveOptions, solve};
use skulker::wording::{Section, sections};
use skulker_draw::{GroundMap, Picture, Scenery, routes_picture, traffic_picture};

pub use self::hiding::Comparison;
pub use self::worker::Worker;

/// Seconds without an edit before the slower questions are asked, so that they never hold up a verdict.
const PAUSE: f64 = 0.25;

pub struct Insight {
    pub explanation: Explanation,
    pub sections: Vec<Section>,
    pub maps: Vec<(GroundMap, Arc<Picture>)>,
}

pub struct Crowd {
    pub summary: String,
    pub routes: Arc<Picture>,
    pub traffic: Arc<Picture>,
}

/// The work that is done only while something shows it.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub crowd: bool,
    pub comparison: bool,
}

pub struct Analysis {
    /// The last level that was valid.
    pub scenery: Option<Arc<Scenery>>,
    pub solution: Worker<Result<Solution, LevelError>>,
    pub slack: Worker<Result<Slack, LevelError>>,
    pub insight: Worker<Result<Insight, LevelError>>,
    pub report: Worker<Result<Report, LevelError>>,
    pub crowd: Worker<Result<Crowd, LevelError>>,
    pub comparison: Worker<Result<Comparison, String>>,
    pub effort: f64,
    pub explore: ExploreOptions,
    /// As a multiple of the observer's.
    pub agent_speed: f64,
    prepared: Worker<Result<Arc<Scenery>, LevelError>>,
    /// The level and the effort that the fresh results are about.
    subject: Option<(LevelFile, f64)>,
    edited_at: f64,
}

impl Analysis {
    pub fn new(context: &egui::Context) -> Self {
        Self {
            scenery: None,
            solution: Worker::new(context),
            slack: Worker::new(context),
            insight: Worker::new(context),
            report: Worker::new(context),
            crowd: Worker::new(context),
            comparison: Worker::new(context),
            effort: 1.0,
            explore: ExploreOptions::default(),
            agent_speed: 1.0,
            prepared: Worker::new(context),
            subject: None,
            edited_at: 0.0,
        }
    }

    /// Makes every answer old if the level has changed, and starts afresh.
    pub fn follow(&mut self, context: &egui::Context, file: &LevelFile) {
        if self.subject.as_ref().is_some_and(|(subject, effort)| subject == file && *effort == self.effort) {
            return;
        }
        self.subject = Some((file.clone(), self.effort));
        self.edited_at = context.input(|input| input.time);
        self.solution.cancel();
        self.slack.cancel();
        self.insight.cancel();
        self.report.cancel();
        self.crowd.cancel();
        self.comparison.cancel();
        let file = file.clone();
        self.prepared.queue(move |_| Level::new(file).map(|level| Arc::new(Scenery::new(level))));
        context.request_repaint();
    }

    /// Collects results, and starts the work that they allow.
    pub fn advance(&mut self, context: &egui::Context, wanted: Wanted) {
        if self.prepared.poll()
            && let Some(Ok(scenery)) = self.prepared.latest()
        {
            self.scenery = Some(scenery.clone());
        }
        self.solution.poll();
        self.slack.poll();
        self.insight.poll();
        self.report.poll();
        self.crowd.poll();
        self.comparison.poll();

        let Some(scenery) = self.current().cloned() else { return };
        ask(&mut self.solution, &scenery, self.effort, solve);
        let pause_left = self.edited_at + PAUSE - context.input(|input| input.time);
        if pause_left > 0.0 {
            context.request_repaint_after_secs(pause_left as f32);
        } else {
            self.ask_further(&scenery, wanted);
        }
    }

    fn ask_further(&mut self, scenery: &Arc<Scenery>, wanted: Wanted) {
        let (effort, options, agent_speed) = (self.effort, self.explore, self.agent_speed);
        if wanted.crowd {
            ask(&mut self.crowd, scenery, effort, move |level, it| crowd(level, &options, it.cancel));
        }
        if wanted.comparison {
            ask(&mut self.comparison, scenery, effort, move |level, it| {
                Comparison::new(level, agent_speed, it.cancel)
            });
        }
        if self.solution.is_busy() {
            return;
        }
        if scenery.level().file.expect.is_some() {
            ask(&mut self.report, scenery, effort, check);
        }
        if let Some(plan) = self.winning_plan().filter(|_| self.slack.is_due()).cloned() {
            ask(&mut self.slack, scenery, effort, move |level, options| slack(level, &plan, options));
        }
        if !self.slack.is_busy() {
            ask(&mut self.insight, scenery, effort, insight);
        }
    }

    /// The level as it is now, if it is valid and ready.
    pub fn current(&self) -> Option<&Arc<Scenery>> {
        self.prepared.fresh()?.as_ref().ok()
    }

    /// Why the level is not valid.
    pub fn fault(&self) -> Option<&LevelError> {
        self.prepared.latest()?.as_ref().err()
    }

    pub fn fresh_insight(&self) -> Option<&Insight> {
        self.insight.fresh()?.as_ref().ok()
    }

    pub fn winning_plan(&self) -> Option<&Plan> {
        if let Ok(Solution::Solved { plan, .. }) = self.solution.fresh()? { Some(plan) } else { None }
    }

    /// The winning plan, however old, or else the one that gets furthest.
    pub fn plan(&self) -> Option<&Plan> {
        match self.solution.latest()? {
            Ok(Solution::Solved { plan, .. }) => Some(plan),
            _ => Some(&self.fresh_insight()?.explanation.unwinnable.as_ref()?.furthest.as_ref()?.plan),
        }
    }
}

/// Starts a job, unless its answer is in hand or on the way.
fn ask<T: Send + 'static>(
    worker: &mut Worker<T>,
    scenery: &Arc<Scenery>,
    effort: f64,
    job: impl FnOnce(&Level, &SolveOptions) -> T + Send + 'static,
) {
    if worker.is_due() {
        let scenery = scenery.clone();
        worker.start(move |cancel| {
            job(scenery.level(), &SolveOptions { effort, cancel: Some(cancel), ..SolveOptions::default() })
        });
    }
}

fn insight(level: &Level, options: &SolveOptions) -> Result<Insight, LevelError> {
    let explanation = explain(level, options)?;
    let pictures = |maps| GroundMap::ALL.map(|map| (map, Arc::new(map.picture(level, maps))));
    let maps = explanation.maps.iter().flat_map(pictures).collect();
    Ok(Insight { sections: sections(level, &explanation), maps, explanation })
}

fn crowd(level: &Level, options: &ExploreOptions, cancel: Option<&AtomicBool>) -> Result<Crowd, LevelError> {
    let crowd = explore(level, options, Watch { cancel, progress: None })?;
    Ok(Crowd {
        summary: format!("{} of {} got through.", crowd.plans().count(), crowd.runs.len()),
        routes: Arc::new(routes_picture(level, &crowd)),
        traffic: Arc::new(traffic_picture(level, &crowd)),
    })
}
