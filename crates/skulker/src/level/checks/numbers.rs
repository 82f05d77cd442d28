//! The ranges that numbers and counts must lie in.

use crate::level::{KeyPath, LevelError, limits};

/// The values that a number may take, ends included.
#[derive(Clone, Copy)]
pub(crate) struct Allowed {
    pub least: f64,
    pub most: f64,
}

impl Allowed {
    pub const ANY: Self = Self { least: -limits::MAGNITUDE, most: limits::MAGNITUDE };
    pub const NOT_NEGATIVE: Self = Self { least: 0.0, ..Self::ANY };
    pub const POSITIVE: Self = Self { least: limits::SMALLEST, ..Self::ANY };

    pub fn check(self, value: f64, path: impl FnOnce() -> KeyPath) -> Result<(), LevelError> {
        if (self.least..=self.most).contains(&value) {
            return Ok(());
        }
        let (cause, fix) = if !value.is_finite() {
            (format!("{value} is not a finite number"), "write an ordinary number".to_owned())
        } else if value > self.most {
            (format!("{} is too large", short(value)), format!("use at most {}", short(self.most)))
        } else if value <= 0.0 && self.least > 0.0 {
            (format!("must be above 0, but is {}", short(value)), "use a number above 0".to_owned())
        } else if self.least == 0.0 {
            (format!("cannot be negative, but is {}", short(value)), "use 0 or more".to_owned())
        } else {
            (format!("{} is too small", short(value)), format!("use at least {}", short(self.least)))
        };
        Err(path().error(cause, fix))
    }
}

/// A number in few characters, however large or small.
pub(crate) fn short(value: f64) -> String {
    if value == 0.0 || (1e-4..1e7).contains(&value.abs()) { format!("{value}") } else { format!("{value:e}") }
}

pub(crate) fn at_most(limit: usize, count: usize, things: &str, path: KeyPath) -> Result<(), LevelError> {
    if count > limit {
        let cause = format!("{count} {things} are more than the limit of {limit}");
        return Err(path.error(cause, format!("use fewer {things}")));
    }
    Ok(())
}
