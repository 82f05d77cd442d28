//! The committed header and C# declarations are what the source gives. To write them afresh:
//! `SKULKER_REGENERATE=1 cargo test -p skulker-c --test generated`

use std::fs;
use std::path::{Path, PathBuf};

fn compare(fresh: &str, committed: &str) {
    let fresh = fresh.replace('\r', "");
    if std::env::var_os("SKULKER_REGENERATE").is_some() {
        fs::write(committed, &fresh).unwrap();
    }
    let is_current = fs::read_to_string(committed).unwrap().replace('\r', "") == fresh;
    assert!(is_current, "{committed} is stale; run this test again with SKULKER_REGENERATE=1");
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(&path) else { return vec![path] };
    let mut files: Vec<_> = entries.flat_map(|entry| sources(entry.unwrap().path())).collect();
    files.retain(|file| file.extension().is_some_and(|it| it == "rs"));
    files.sort();
    files
}

#[test]
fn the_c_header_is_current() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/lib.rs")
        .generate()
        .unwrap()
        .write(&mut header);
    compare(str::from_utf8(&header).unwrap(), "include/skulker.h");
}

#[test]
fn the_csharp_declarations_are_current() {
    let draft = Path::new(env!("CARGO_TARGET_TMPDIR")).join("Library.g.cs");
    let builder =
        sources("src".into()).iter().fold(csbindgen::Builder::new(), |it, file| it.input_extern_file(file));
    builder
        .csharp_namespace("Skulker.Native")
        .csharp_class_name("Library")
        .csharp_dll_name("skulker_c")
        .always_included_types(["SkulkerStrategy", "SkulkerAgentStatus"])
        .generate_csharp_file(&draft)
        .unwrap();
    compare(&fs::read_to_string(draft).unwrap(), "../../csharp/Skulker/Native/Library.g.cs");
}
