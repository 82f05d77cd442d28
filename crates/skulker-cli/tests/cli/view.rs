//! `view`, and the forms in which spreadsheets save points.

use serde_json::{Value, json};

use crate::{Folder, Run};

/// Parts the room into one of 80 square units and one of 110.
const PARTITION: &str = "[[wall]]\npolygon = [[8, 0], [9, 0], [9, 10], [8, 10]]\n";

fn view(points: impl AsRef<[u8]>) -> Run {
    let folder = Folder::with_room(PARTITION);
    folder.write("points.csv", points);
    folder.run("view level.toml --from points.csv --json")
}

fn column(run: &Run, key: &str) -> Value {
    run.json()["views"].as_array().unwrap().iter().map(|view| view[key].clone()).collect()
}

#[test]
fn each_point_gets_its_area_and_polygon_in_order() {
    let run = view("x,y\n1,1\n8.5,5\n15,5\n");
    assert_eq!(column(&run, "area"), json!([80.0, 0.0, 110.0]));
    assert_eq!(column(&run, "polygon")[1], json!([]));
    assert!(column(&run, "polygon")[2].as_array().unwrap().contains(&json!([9.0, 10.0])));
    assert_eq!(view("x,y\n").json(), json!({ "views": [] }));
}

#[test]
fn without_json_views_are_a_table() {
    let table = Folder::with_room(PARTITION).pipe("x,y\n1,1\n", "view level.toml --from -").out;
    assert_eq!(
        table.split_whitespace().collect::<Vec<_>>()[..7],
        ["x", "y", "area", "corners", "1", "1", "80.00"]
    );
}

#[test]
fn spreadsheets_may_save_points_in_many_ways() {
    for points in [
        &b"\xef\xbb\xbfX,Y\r\n1.5,2\r\n15,2.25\r\n"[..],
        b" x , y \n 1.5 , 2 \n\n,\n1.5e1, \"2.25\"",
        b"name,y,x,note\n\"a, b\",2,1.5,caf\xe9\nc,2.25,15\n",
        b"Camera spots\n\nx,y,,\n1.5,2,,\n15,2.25,,\n",
        b"x;y\n1,5;2\n15;2,25\n",
        b"sep=;\nx;y\n1.500;2\n15;2.25\n",
        b"x\ty\n1.5\t2\n15\t2.25\n",
    ] {
        assert_eq!(
            column(&view(points), "from"),
            json!([[1.5, 2.0], [15.0, 2.25]]),
            "{}",
            points.escape_ascii()
        );
    }
}

#[test]
fn a_typeset_minus_is_a_minus() {
    assert_eq!(column(&view("x,y\n\u{2212}1.5,2\n"), "from"), json!([[-1.5, 2.0]]));
}

#[test]
fn points_that_could_be_misread_are_refused_by_name() {
    for (points, words) in [
        ("1,2\n3,4\n", "no row names the columns `x` and `y`"),
        ("x,y\n1,5,2,5\n", "this row has 4 cells, but the header has 2"),
        ("x,y,,\n1,5,2,5\n", "this row has 4 cells, but the header has 2"),
        ("x,y\n\"1,234\",2\n", "could mark decimals or thousands"),
        ("x;y\n1,5;1.234\n", "the other decimal mark"),
        ("x;y\n12;1.234\n", "whose point could mark decimals or thousands"),
        ("x,y,X\n1,2,3\n", "more than one column is called `x`"),
        ("name,x,y\na,1,2\nb,3,4\nTotal:,4,6\n", "may be a sum of the others"),
        ("x,y\n1\n", "this row has no `y`"),
        ("x,y\n1,NaN\n", "`y` is \"NaN\""),
        ("x,y\r\n1,2\r\n\r\n1,two\r\n", "points.csv:4:1"),
    ] {
        view(points).assert_refused(words);
    }
}
