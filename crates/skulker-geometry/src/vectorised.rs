//! Chooses vector instructions at run time.

/// Runs `work` compiled for the widest vector instructions that this processor has.
///
/// Only what is inlined into it gains, so mark the closure `#[inline(always)]`. The `FnOnce` bound matters:
/// any other closure is called through a shim that is not inlined.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    pulp::Arch::new().dispatch(work)
}
