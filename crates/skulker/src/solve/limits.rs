//! The effort and the timeout that front ends offer their users.

use std::time::Duration;

use super::SolveOptions;
use crate::level::LevelError;
use crate::level::error::key_path;

impl SolveOptions<'_> {
    /// The timeout of a user who names none.
    pub const USUAL_SECONDS: f64 = 30.0;

    /// The most effort that a user may ask for. Memory grows with it.
    pub const MOST_EFFORT: f64 = 1000.0;

    /// The default options with a user's effort and timeout. Infinite seconds are no timeout.
    ///
    /// # Errors
    /// If either is out of range.
    pub fn within(effort: f64, seconds: f64) -> Result<Self, LevelError> {
        if !(effort > 0.0 && effort <= Self::MOST_EFFORT) {
            let fix = format!("use a number above 0, up to {}", Self::MOST_EFFORT);
            return Err(key_path!["effort"].error(format!("{effort} is out of range"), fix));
        }
        if seconds.is_nan() || seconds <= 0.0 {
            let fix = "use a number of seconds above 0";
            return Err(key_path!["timeout"].error(format!("{seconds} is out of range"), fix));
        }
        Ok(Self { effort, timeout: Duration::try_from_secs_f64(seconds).ok(), ..Self::default() })
    }
}
