//! What the search needs to know of a level, and what it gives back.

use crate::geometry::Point;
use crate::guard_set::GuardSet;
use crate::solve::budget::Budget;
use crate::solve::schedule::Exposure;
use crate::span::Span;

/// A way from one site to another.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Link {
    pub to: u32,
    /// No more than the true length.
    pub length: f32,
}

/// The player is at a site from some time on, and can stay there while it is dark.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Stay<F> {
    pub site: u32,
    pub times: Span,
    pub front: F,
}

/// Who is down and how fast the player can go.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Conditions<'a> {
    pub down: &'a GuardSet,
    pub speed: f64,
    pub budget: &'a Budget<'a>,
}

/// What comes of following a link into one window.
pub(in crate::solve) enum Passage<F> {
    /// The earliest arrival, and its front.
    Made(f64, F),
    /// It is worth a retry from this time on, unless another link gets there first.
    NotBefore(f64),
    Barred,
}

/// A level cut into sites. Each method gives the earliest time at which its thing can be done during a
/// stay, with the front that results.
pub(in crate::solve) trait Terrain {
    /// What is known of an arrival besides its time.
    type Front: Copy;
    /// Whether it holds all that might be possible, rather than only what surely is.
    const IS_OUTER: bool;

    fn site_count(&self) -> usize;
    /// The scale of its finest detail.
    fn grain(&self) -> f64;
    /// The stays that begin at time 0, which is known to be unseen.
    fn starts(&self, down: &GuardSet) -> Vec<Stay<Self::Front>>;
    /// The centre and radius of a disc that holds the site.
    fn disc(&self, site: u32) -> (Point, f64);
    fn links(&self, site: u32) -> &[Link];
    fn exposure(&self, site: u32) -> &Exposure;
    /// The guards that can affect anything done at or from the site.
    fn neighbours(&self, site: u32) -> &[u32];
    /// Whether taking `guard` out of the level could open anything new at or from the site.
    fn is_held_back_by(&self, site: u32, guard: usize) -> bool {
        self.neighbours(site).contains(&(guard as u32))
    }
    /// The guards that come within reach.
    fn victims(&self, site: u32) -> impl Iterator<Item = usize>;
    fn is_stash(&self, site: u32) -> bool;

    /// Follows the site's link number `link`, to arrive within `window`. A retry is not put off again.
    fn cross(
        &self,
        stay: &Stay<Self::Front>,
        link: usize,
        window: Span,
        is_retry: bool,
        now: Conditions,
    ) -> Passage<Self::Front>;
    /// Comes within the goal radius of `point`.
    fn visit(&self, stay: &Stay<Self::Front>, point: Point, speed: f64) -> Option<(f64, Self::Front)>;
    /// Begins to take `victim` down. The search checks that the site stays dark for long enough.
    fn strike(&self, stay: &Stay<Self::Front>, victim: usize, now: Conditions) -> Option<(f64, Self::Front)>;
    /// The front once the top speed has changed, at the stay's start or later.
    fn change_pace(&self, stay: &Stay<Self::Front>, speeds: [f64; 2]) -> Self::Front;
    fn delayed(front: Self::Front, seconds: f64) -> Self::Front;
    /// Makes `kept` hold `other` too, and says whether that changed it.
    fn widen(kept: &mut Self::Front, other: &Self::Front) -> bool;
}
