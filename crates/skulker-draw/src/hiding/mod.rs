//! Pictures of agents who hide from an observer.

mod longevity;
mod remaining;
mod tracks;

use skulker::hide::Trial;

pub use longevity::longevity_picture;
pub use remaining::remaining_picture;
pub use tracks::{AGENTS_SHOWN, tracked_sample, tracks_picture};

fn speed_note(trial: &Trial) -> String {
    format!("agents at {:.0}% of the observer's speed", 100.0 * trial.stride() / trial.step())
}
