//! The options that several commands share.

mod crowd;
mod level;
mod solving;
pub mod values;

pub use self::crowd::CrowdOptions;
pub use self::level::{LevelArguments, LevelOptions};
pub use self::solving::{BudgetOptions, MarginOptions};
