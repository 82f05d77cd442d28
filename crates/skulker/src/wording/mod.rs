//! Results in plain words, for every front end to share.
//!
//! Names from a level appear as they were typed, so whoever shows this text must escape it.

mod accounts;
mod explanation;
mod plan;
mod units;

pub use self::accounts::{
    exploration_account, hiding_account, proviso, sections_account, solution_account, verification,
};
pub use self::explanation::{Section, sections, verdict};
pub use self::plan::{event, takedown_count};
pub use self::units::{Units, count, list, seconds};
