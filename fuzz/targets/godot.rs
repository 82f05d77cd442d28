//! Godot scenes and resources. The first words say which file of the example the input stands for.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let replaced = match bytes {
        _ if bytes.starts_with(b"[gd_resource") => "tiles.tres",
        _ if bytes.starts_with(b"[gd_scene format=3") => "guard.tscn",
        _ if bytes.starts_with(b"[gd_scene") => "vault.tscn",
        _ => "project.godot",
    };
    skulker_fuzz::formats::import_with("godot", "vault.tscn", replaced, bytes);
});
