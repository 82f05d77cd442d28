//! Refuses levels that are malformed, too large, or surely not what their designer meant.

mod expect;
mod numbers;
mod placement;
mod tangle;
mod values;

pub(crate) use self::numbers::{Allowed, at_most, short};
pub(crate) use self::placement::describe_place;
pub(super) use self::placement::{check_placement, obstacle_at};
pub use self::tangle::is_too_tangled;
pub(super) use self::values::{check_values, not_newer};
