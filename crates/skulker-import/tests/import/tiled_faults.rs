//! Tiled files that must be refused.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use skulker_import::ErrorKind;

use crate::{assert_refused, tmx, try_import};

const SET: &str = r#"<tileset firstgid="1" tilewidth="10" tileheight="10"/>"#;

#[track_caller]
fn refuses(body: &str, words: &str) {
    assert_refused(try_import(&[("map.tmx", &tmx(body))], ""), words);
}

fn layer(side: u64, data: &str) -> String {
    format!(r#"<layer name="wall" width="{side}" height="{side}"><data {data}</data></layer>"#)
}

#[test]
fn what_is_missing_is_named() {
    refuses(r#"<tileset firstgid="1" source="gone.tsx"/>"#, "cannot read the tile set");
    refuses(r#"<objectgroup><object template="gone.tx"/></objectgroup>"#, "gone.tx");
    refuses(&layer(1, r#"encoding="csv">7"#), "uses tile 7, whose tile set is missing");
}

#[test]
fn other_projections_are_refused() {
    for projection in ["isometric", "staggered", "hexagonal"] {
        let map = tmx("").replace("orthogonal", projection);
        assert_refused(try_import(&[("map.tmx", &map)], ""), &format!("the {projection} projection"));
    }
}

#[test]
fn a_layer_must_be_of_a_sane_size_and_hold_what_it_says() {
    refuses(&layer(4_000_000_000, r#"encoding="csv">0"#), "more than the limit");
    refuses(&(SET.to_owned() + &layer(2, r#"encoding="csv">1,1,1"#)), "does not have the 4 cells");
    let mut bomb = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![0; 1 << 20]).unwrap();
    let data = format!(r#"encoding="base64" compression="zlib">{}"#, STANDARD.encode(bomb.finish().unwrap()));
    refuses(&layer(2, &data), "does not have the 4 cells");
}

#[test]
fn cycles_and_deep_nesting_end() {
    let template = r#"<template><object template="self.tx"/></template>"#;
    let map = tmx(r#"<objectgroup><object template="self.tx"/></objectgroup>"#);
    assert_refused(try_import(&[("map.tmx", &map), ("self.tx", template)], ""), "refers to itself");
    refuses(&("<group>".repeat(50_000) + &"</group>".repeat(50_000)), "nest deeper");
}

#[test]
fn a_file_with_no_meaning_lists_its_names() {
    let map = tmx(
        r#"<objectgroup name="Muren"><object type="Wacht" name="Piet" width="1" height="1"/></objectgroup>"#,
    );
    let error = try_import(&[("map.tmx", &map)], "").unwrap_err();
    assert_eq!(error.kind, ErrorKind::NothingRecognised);
    assert!(error.cause.ends_with(r#"Its names are "Muren", "Wacht", "Piet""#), "{error}");
}
