//! Moving AI and Universal VTT maps, and the merging of cells.

use skulker::geometry::{Region, Segment};
use skulker::level::Changes;
use skulker_import::{ImportOptions, import};

use crate::{assert_refused, assert_says, at, example, try_import};

fn grid(rows: &[String]) -> String {
    format!(
        "type octile\r\nheight {}\r\nwidth {}\r\nmap\r\n{}\r\n",
        rows.len(),
        rows[0].len(),
        rows.join("\r\n")
    )
}

#[test]
fn merged_cells_cover_just_what_the_cells_did() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..200 {
        let mut cell = |_| if random.u8(..10) < 3 + round % 6 { '@' } else { '.' };
        let rows: Vec<String> = (0..14).map(|_| (0..17).map(&mut cell).collect()).collect();
        let walls =
            Region::from_polygons(&try_import(&[("a.map", &grid(&rows))], "").unwrap().level.file.wall);
        for (y, row) in (0..).zip(&rows) {
            for (x, letter) in (0..).zip(row.chars()) {
                assert_eq!(walls.contains(at(x, y) + 0.5), letter == '@', "{x},{y} of {rows:#?}");
            }
        }
        assert_eq!(walls.area(), rows.concat().matches('@').count() as f64);
    }
}

#[test]
fn a_ring_of_cells_is_one_polygon() {
    let rows = ["@@@@@", "@.W.@", "@@@@@"].map(String::from);
    let file = try_import(&[("a.map", &grid(&rows))], "").unwrap().level.file;
    assert_eq!((file.wall.len(), file.fence.len()), (1, 1));
    assert!(file.wall[0].polygon.len() <= 12);
}

#[test]
fn a_grid_must_match_its_header() {
    let import = |text| try_import(&[("a.map", text)], "");
    assert_refused(import("height 2\nwidth 2\nmap\n.@\n"), "it has 1 rows");
    assert_refused(import("height 1\nwidth 2\nmap\n.@.\n"), "row 0 does not fit");
    assert_refused(import("height 1\nwidth 2\nmap\n.?\n"), "unknown terrain '?'");
    assert_refused(import("height 900000\nwidth 900000\nmap\n"), "more than the limit");
    assert_refused(import("{ \"classname\" \"worldspawn\" }"), "a Moving AI map gives its `width`");
}

#[test]
fn closed_doors_block_and_open_ones_do_not() {
    let (open, closed) = (Segment::new(at(6, 4.5), at(8, 4.5)), Segment::new(at(10.5, 5), at(10.5, 7)));
    let mut options = ImportOptions::default();
    let imported = import(&example("uvtt/vault.dd2vtt"), &options).unwrap();
    assert!(imported.level.air.is_clear(open) && !imported.level.air.is_clear(closed));
    assert!(!imported.level.ground.contains(at(4, 4)), "an object is solid throughout");
    assert_says(&imported, "Left out: open doors (1)");

    options.changes = Changes { without: vec!["door 2".to_owned()], ..Changes::default() };
    assert!(import(&example("uvtt/vault.dd2vtt"), &options).unwrap().level.air.is_clear(closed));
}

#[test]
fn a_cropped_map_keeps_its_origin_and_says_what_lies_outside() {
    let map = r#"{"resolution": {"map_origin": {"x": 10, "y": 5}, "map_size": {"x": 4, "y": 3}},
        "line_of_sight": [[{"x": 11, "y": 0}, {"x": 11, "y": 6}], [{"x": 1, "y": 1}, {"x": 2, "y": 1}]]}"#;
    let imported = try_import(&[("a.uvtt", map)], "thickness = 0.5").unwrap();
    assert_eq!((imported.level.extent.min, imported.level.extent.max), (at(10, 5), at(14, 8)));
    assert_eq!(imported.level.ground.open().area(), 12.0 - 0.5 * 1.25);
    assert_says(&imported, "outside the map: walls");
}
