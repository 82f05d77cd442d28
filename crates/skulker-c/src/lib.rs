//! Skulker's C interface. `include/skulker.h` is generated from this source, comments and all.
//!
//! Each exported function trusts its caller for one thing only: a pointer that is neither null nor misaligned
//! points to a live value of its type, or to as many as are stated. `boundary` checks the rest.

mod boundary;
mod hide;
mod level;
mod sight;
mod solve;

use std::ffi::c_char;

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn skulker_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
