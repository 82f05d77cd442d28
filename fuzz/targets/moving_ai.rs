//! Moving AI grids.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    skulker_fuzz::formats::import_with("moving-ai", "vault.map", "vault.map", bytes);
});
