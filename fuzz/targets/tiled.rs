//! Tiled maps in XML and JSON, and tile sets.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (level, replaced) = match bytes {
        [b'{', ..] => ("vault.tmj", "vault.tmj"),
        _ if bytes.trim_ascii_end().ends_with(b"</tileset>") => ("vault.tmx", "vault.tsx"),
        _ => ("vault.tmx", "vault.tmx"),
    };
    skulker_fuzz::formats::import_with("tiled", level, replaced, bytes);
});
