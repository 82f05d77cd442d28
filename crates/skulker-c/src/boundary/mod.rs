//! What every exported function needs: checked arguments, errors as codes, and threads that end.

pub mod arguments;
pub mod status;
pub mod workers;

use std::ffi::CString;

/// Text for C, which cannot hold the NUL that a name in a level may.
pub fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).expect("no NUL is left")
}
