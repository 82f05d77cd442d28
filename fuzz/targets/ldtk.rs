//! LDtk projects.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    skulker_fuzz::formats::import_with("ldtk", "vault.ldtk", "vault.ldtk", bytes);
});
