//! Universal VTT maps.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    skulker_fuzz::formats::import_with("uvtt", "vault.dd2vtt", "vault.dd2vtt", bytes);
});
