//! Turns errors and panics into a code and a message.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use skulker_files::Failure;

use super::c_text;

/// How a call ended.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkulkerStatus {
    /// It worked.
    Ok = 0,
    /// A pointer was null.
    NullArgument = 1,
    /// A number, a count or a choice was out of its range, or text was not UTF-8.
    BadArgument = 2,
    /// A level or a mapping cannot be read, is not valid, or lacks what the call needs.
    BadLevel = 3,
    /// A bug in Skulker, or the system would not start a thread. Free any view or hiders that the call used.
    Internal = 4,
}

pub struct Error {
    status: SkulkerStatus,
    failure: Failure,
}

impl Error {
    pub fn new(status: SkulkerStatus, cause: String, fix: impl Into<String>) -> Self {
        Self { status, failure: Failure::new(cause, fix) }
    }

    pub fn bad_argument(failure: impl Into<Failure>) -> Self {
        Self { status: SkulkerStatus::BadArgument, failure: failure.into() }
    }

    pub fn bad_level(failure: Failure) -> Self {
        Self { status: SkulkerStatus::BadLevel, failure }
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// The message of the last call that failed on this thread, or "" if none has. It lasts until the next failure.
#[unsafe(no_mangle)]
pub extern "C" fn skulker_last_error() -> *const c_char {
    // A destructor in C++ may call this after the thread's own values are gone.
    LAST_ERROR.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// Runs the body of an exported function.
#[inline]
pub fn guarded(body: impl FnOnce() -> Result<(), Error>) -> SkulkerStatus {
    // The message is put into words in here too, since that takes the level's own text.
    let attempt = || body().map_err(|error| (error.status, error.failure.to_string()));
    match catch_unwind(AssertUnwindSafe(attempt)) {
        Ok(Ok(())) => SkulkerStatus::Ok,
        Ok(Err((status, message))) => record(status, &message),
        Err(panic) => record(SkulkerStatus::Internal, &format!("a bug in Skulker: {}", words_of(&*panic))),
    }
}

#[cold]
fn record(status: SkulkerStatus, message: &str) -> SkulkerStatus {
    let _ = LAST_ERROR.try_with(|last| last.replace(c_text(message)));
    status
}

fn words_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boundary::workers::on_all_cores;

    fn last_error() -> String {
        LAST_ERROR.with_borrow(|message| message.to_str().unwrap().to_owned())
    }

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guarded(|| panic!("plain")), SkulkerStatus::Internal);
        assert_eq!(last_error(), "a bug in Skulker: plain");
        assert_eq!(guarded(|| std::panic::panic_any(7)), SkulkerStatus::Internal);
        assert_eq!(last_error(), "a bug in Skulker: no message");
    }

    #[test]
    fn so_does_a_panic_on_a_worker() {
        let nul = '\0';
        let work = || on_all_cores(|| rayon::join(|| Ok(()), || panic!("with a {nul}")).0);
        assert_eq!(guarded(work), SkulkerStatus::Internal);
        assert_eq!(last_error(), "a bug in Skulker: with a \u{fffd}");
    }

    #[test]
    fn each_thread_has_its_own_message() {
        guarded(|| panic!("here"));
        assert_eq!(std::thread::spawn(last_error).join().unwrap(), "");
    }
}
