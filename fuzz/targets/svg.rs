//! SVG drawings.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    skulker_fuzz::formats::import_with("svg", "vault.svg", "vault.svg", bytes);
});
