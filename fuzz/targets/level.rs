//! Levels in TOML and JSON, with their checks and patrols.

#![no_main]

use skulker::level::Level;
use skulker_fuzz::formats::{check_error, check_level};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &String::from_utf8_lossy(bytes);
    match if text.starts_with('{') { Level::from_json(text) } else { Level::from_toml(text) } {
        Ok(level) => check_level(&level),
        Err(error) => check_error(text, &error),
    }
});
