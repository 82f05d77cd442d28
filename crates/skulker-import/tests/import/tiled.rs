//! Where Tiled's shapes lie.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::{area, assert_says, assert_spans, at, import_tmx, tmx, try_import};

const H: u32 = 1 << 31;
const V: u32 = 1 << 30;
const D: u32 = 1 << 29;

/// Tile 1 is plain. Tile 2 collides in a bar of 6 by 2 in its top left corner.
fn tile_set(attributes: &str) -> String {
    format!(
        r#"<tileset firstgid="1" tilewidth="10" tileheight="10" {attributes}><image source="gone.png"/>
           <tile id="1"><objectgroup><object x="0" y="0" width="6" height="2"/></objectgroup></tile></tileset>"#
    )
}

/// A layer whose second cell in its second row holds a tile.
fn layer(name: &str, tile: u32) -> String {
    format!(r#"<layer name="{name}" width="2" height="2"><data encoding="csv">0,0,0,{tile}</data></layer>"#)
}

#[test]
fn flips_move_a_tiles_collision_shape() {
    for (flips, wanted) in [
        (0, [10, 10, 16, 12]),
        (H, [14, 10, 20, 12]),
        (V, [10, 18, 16, 20]),
        (H | V, [14, 18, 20, 20]),
        (D, [10, 10, 12, 16]),
        (D | H, [18, 10, 20, 16]),
        (D | V, [10, 14, 12, 20]),
        (D | H | V, [18, 14, 20, 20]),
    ] {
        let level = import_tmx(&(tile_set("") + &layer("WALLS", 2 | flips)), "").level;
        assert_spans(&level.file.wall, wanted.map(f64::from));
    }
}

#[test]
fn collision_shapes_with_no_name_are_walls_and_the_report_says_so() {
    let imported = import_tmx(&(tile_set("") + &layer("Props", 2) + &layer("Floor", 1)), "");
    assert_eq!(area(&imported.level.file.wall), 12.0);
    assert_says(&imported, "were taken as walls: Props");
    assert_says(&imported, "Left out: Floor (1)");
}

#[test]
fn a_tall_tile_stands_on_its_cell_and_follows_its_offset() {
    let set = r#"<tileset firstgid="1" tilewidth="10" tileheight="20"><tileoffset x="3" y="1"/>
        <tile id="0"><objectgroup><object x="0" y="0" width="10" height="5"/></objectgroup></tile></tileset>"#;
    assert_spans(
        &import_tmx(&(set.to_owned() + &layer("wall", 1)), "").level.file.wall,
        [13.0, 1.0, 23.0, 6.0],
    );
}

#[test]
fn objects_turn_clockwise_round_their_position() {
    for (shape, wanted_area) in [("", 800.0), ("<ellipse/>", 628.3), ("<capsule/>", 714.2)] {
        let object =
            format!(r#"<object x="50" y="20" width="40" height="20" rotation="90">{shape}</object>"#);
        let fences =
            import_tmx(&format!(r#"<objectgroup name="Fence">{object}</objectgroup>"#), "").level.file.fence;
        assert_spans(&fences, [30.0, 20.0, 50.0, 60.0]);
        assert!((area(&fences) / wanted_area - 1.0).abs() < 0.015, "{shape}: {}", area(&fences));
    }
}

#[test]
fn a_polyline_is_a_thin_wall_and_a_point_is_none() {
    let objects = r#"<objectgroup name="wall"><object x="10" y="10"><polyline points="0,0 30,0"/></object>
        <object name="Pin" x="5" y="5"><point/></object></objectgroup>"#;
    let imported = import_tmx(objects, "");
    assert_spans(&imported.level.file.wall, [9.5, 9.5, 40.5, 10.5]);
    assert_says(&imported, "no area: Pin");
}

#[test]
fn tile_objects_hang_from_their_anchor_and_scale_their_shapes() {
    for (alignment, tile, turn, wanted) in [
        ("unspecified", 1, 0, [50, 30, 90, 50]),
        ("topleft", 1, 0, [50, 50, 90, 70]),
        ("center", 1, 0, [30, 40, 70, 60]),
        ("bottomright", 1, 0, [10, 30, 50, 50]),
        ("unspecified", 2, 0, [50, 30, 74, 34]),
        ("unspecified", 2 | H | V, 0, [66, 46, 90, 50]),
        ("unspecified", 2, 90, [66, 50, 70, 74]),
    ] {
        let object = format!(
            r#"<object type="wall" gid="{tile}" x="50" y="50" width="40" height="20" rotation="{turn}"/>"#
        );
        let body = tile_set(&format!(r#"objectalignment="{alignment}""#))
            + &format!("<objectgroup>{object}</objectgroup>");
        assert_spans(&import_tmx(&body, "").level.file.wall, wanted.map(f64::from));
    }
}

#[test]
fn groups_pass_on_their_names_and_offsets() {
    let body = format!(
        r#"{}<group name="Screens" offsetx="5" visible="0"><group name="East" offsetx="1" offsety="7">{}</group></group>"#,
        tile_set(""),
        layer("Hedge", 1)
    );
    let screens = import_tmx(&body, "").level.file.screen;
    assert_spans(&screens, [16.0, 17.0, 26.0, 27.0]);
    assert_eq!(screens[0].name.as_deref(), Some("Hedge"));
}

#[test]
fn every_way_of_packing_cells_gives_the_same_level() {
    let bytes: Vec<u8> = [0u32, 0, 0, 1].iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(Vec::new(), Compression::fast()), GzEncoder::new(Vec::new(), Compression::fast()));
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let packed = [
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", compress_to_vec(&bytes[..], CompressionLevel::Fastest)),
        ("", bytes),
    ];
    let packed = packed.map(|(name, bytes)| {
        format!(r#"<data encoding="base64" compression="{name}">{}"#, STANDARD.encode(bytes))
    });
    for data in packed.iter().map(String::as_str).chain([r#"<data><tile/><tile/><tile/><tile gid="1"/>"#]) {
        let body =
            tile_set("") + &format!(r#"<layer name="wall" width="2" height="2">{data}</data></layer>"#);
        assert_spans(&import_tmx(&body, "").level.file.wall, [10.0, 10.0, 20.0, 20.0]);
    }
}

#[test]
fn templates_give_shape_class_and_properties_that_an_object_may_override() {
    let template = r#"{"type": "template", "object": {"name": "Eye", "type": "guard", "point": true, "rotation": 45,
        "properties": [{"name": "range", "type": "int", "value": 30}, {"name": "fov", "type": "float", "value": 20}]}}"#;
    let objects = r#"<objectgroup><object template="t/eye.tj" x="5" y="6"/><object template="t/eye.tj" x="7" y="8">
        <properties><property name="fov" type="float" value="60"/><property name="tint" type="color" value=""/></properties>
        </object></objectgroup>"#;
    let guards =
        try_import(&[("map.tmx", &tmx(objects)), ("t/eye.tj", template)], "").unwrap().level.file.guard;
    let keys = |index: usize| {
        (
            guards[index].name.as_str(),
            guards[index].at.unwrap(),
            guards[index].facing,
            guards[index].range,
            guards[index].fov,
        )
    };
    assert_eq!(
        [keys(0), keys(1)],
        [("Eye", at(5, 6), 45.0, 30.0, 20.0), ("Eye 2", at(7, 8), 45.0, 30.0, 60.0)]
    );
}

#[test]
fn an_infinite_map_is_the_same_in_xml_and_json() {
    let xml = format!(
        r#"<map orientation="orthogonal" infinite="1" width="2" height="2" tilewidth="10" tileheight="10">{}
           <layer name="wall" width="2" height="2"><data encoding="csv"><chunk x="-17" y="-2" width="2" height="1">1,1</chunk>
           <chunk x="3" y="4" width="1" height="1">2147483650</chunk></data></layer>
           <objectgroup name="Things"><object id="1" name="A &amp; &lt;B&gt;" type="guard" x="-87.3333" y="10.6667"><point/>
           <properties><property name="Brain" type="class" propertytype="Brain"><properties>
           <property name="range" type="float" value="12.5"/></properties></property></properties></object>
           <object id="2" type="cover" x="0" y="0" rotation="-59"><polygon points="0,0 9.1,0 0,8"/></object>
           </objectgroup></map>"#,
        tile_set("")
    );
    let json = r#"{"type": "map", "orientation": "orthogonal", "infinite": true, "width": 2, "height": 2,
        "tilewidth": 10, "tileheight": 10, "tilesets": [{"firstgid": 1, "source": "set.tsj"}],
        "layers": [{"type": "tilelayer", "name": "wall", "width": 2, "height": 2, "chunks": [
            {"x": -17, "y": -2, "width": 2, "height": 1, "data": [1, 1]},
            {"x": 3, "y": 4, "width": 1, "height": 1, "data": [2147483650]}]},
          {"type": "objectgroup", "name": "Things", "objects": [
            {"id": 1, "name": "A & <B>", "type": "guard", "x": -87.333333333, "y": 10.666666667, "point": true,
             "properties": [{"name": "Brain", "type": "class", "propertytype": "Brain", "value": {"range": 12.5}}]},
            {"id": 2, "type": "cover", "x": 0, "y": 0, "rotation": -59,
             "polygon": [{"x": 0, "y": 0}, {"x": 9.1, "y": 0}, {"x": 0, "y": 8}]}]}]}"#;
    let set = r#"{"type": "tileset", "tilewidth": 10, "tileheight": 10, "image": "gone.png", "imagewidth": 20, "imageheight": 10,
        "tiles": [{"id": 1, "objectgroup": {"type": "objectgroup", "objects": [{"x": 0, "y": 0, "width": 6, "height": 2}]}}]}"#;
    let from_xml = try_import(&[("map.tmx", &xml)], "").unwrap().level.file;
    assert_eq!(from_xml, try_import(&[("map.tmj", json), ("set.tsj", set)], "").unwrap().level.file);
    assert_spans(&from_xml.wall, [-170.0, -20.0, 40.0, 42.0]);
    assert_eq!((from_xml.guard[0].name.as_str(), from_xml.guard[0].range), ("A & <B>", 12.5));
}
