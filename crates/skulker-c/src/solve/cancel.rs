//! Stopping a solve from another thread.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::boundary::arguments::{create, destroy, shared};
use crate::boundary::status::{SkulkerStatus, guarded};

/// A flag that stops every solve that was given it. It must outlive them, and once raised it stays so.
pub struct SkulkerCancel(pub(super) AtomicBool);

/// Makes a flag that is not raised.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_cancel_new(cancel: *mut *mut SkulkerCancel) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe { create("cancel", cancel, || Ok(SkulkerCancel(AtomicBool::new(false)))) })
}

/// Raises the flag, from any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_cancel_raise(cancel: *const SkulkerCancel) -> SkulkerStatus {
    // SAFETY: the caller's promise.
    guarded(|| unsafe { shared("cancel", cancel) }.map(|cancel| cancel.0.store(true, Ordering::Relaxed)))
}

/// Frees a flag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn skulker_cancel_free(cancel: *mut SkulkerCancel) {
    // SAFETY: the caller's promise.
    unsafe { destroy(cancel) }
}
