//! Mapping files, and imports that follow them.

#![no_main]

use skulker_fuzz::formats::{check_error, check_import, examples};
use skulker_import::{ImportOptions, Mapping};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &String::from_utf8_lossy(bytes);
    match Mapping::from_toml(text) {
        Ok(mapping) => {
            let options = ImportOptions { mapping, ..ImportOptions::default() };
            check_import(&examples("godot").join("vault.tscn"), &options);
            check_import(&examples("uvtt").join("vault.dd2vtt"), &options);
        }
        Err(error) => check_error(text, &error),
    }
});
