//! Godot scenes.

use skulker_import::{ImportError, Imported};

use crate::{area, assert_refused, assert_says, assert_spans, at, try_import};

const HEAD: &str = "[gd_scene format=3]\n";

/// A body on physics layer 5, whose shape spans x from 0 to 20 and y from -2 to 2.
const DOOR: &str = r#"[gd_scene format=3]
[sub_resource type="RectangleShape2D" id="bar"]
size = Vector2(20, 4)
[node name="Door" type="Node2D"]
script = null
text = "a \"quote\" and
[node name=\"no\"]"
list = Array[ExtResource("9")]([{&"a": -inf, "b": [1e-05, true]}, Object(Thing,"x":null)])
[node name="Body" type="StaticBody2D" parent="."]
collision_layer = 16
[node name="Shape" type="CollisionShape2D" parent="Body"]
position = Vector2(10, 0)
shape = SubResource("bar")
"#;

/// Tile 0:0 has a bar of 6 by 2 in its top left corner. Its alternative 1 has nothing.
const TILES: &str = r#"[gd_resource type="TileSet" format=3]
[sub_resource type="TileSetAtlasSource" id="a"]
0:0/0 = 0
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-5, -5, 1, -5, 1, -3, -5, -3)
0:0/1 = 1
[resource]
tile_size = Vector2i(10, 10)
physics_layer_0/collision_layer = 24
sources/3 = SubResource("a")
"#;

fn scene_with(resources: &str, nodes: &str, tiles: &str, mapping: &str) -> Result<Imported, ImportError> {
    let level = format!(
        r#"{HEAD}[ext_resource type="PackedScene" path="res://props/door.tscn" id="door"]
[ext_resource type="TileSet" path="../tiles.tres" id="tiles"]
{resources}
[node name="Level" type="Node2D"]
{nodes}"#
    );
    let files =
        [("maps/a.tscn", &*level), ("props/door.tscn", DOOR), ("tiles.tres", tiles), ("project.godot", "")];
    try_import(&files, mapping)
}

fn scene(nodes: &str, mapping: &str) -> Result<Imported, ImportError> {
    scene_with("", nodes, TILES, mapping)
}

fn door(name: &str, parent: &str, keys: &str) -> String {
    format!("[node name=\"{name}\" parent=\"{parent}\" instance=ExtResource(\"door\")]\n{keys}\n")
}

/// A layer with that tile in the cell (-1, 1), and its alternative in (0, 0).
fn layer(name: &str, flags: u8, keys: &str) -> String {
    format!(
        "[node name=\"{name}\" type=\"TileMapLayer\" parent=\".\"]\ntile_set = ExtResource(\"tiles\")\n{keys}
tile_map_data = PackedByteArray(0, 0, 255, 255, 1, 0, 3, 0, 0, 0, 0, 0, 0, {flags}, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0)\n"
    )
}

#[test]
fn instances_take_their_parents_transforms_unless_cut_loose() {
    let wing = "[node name=\"Wing\" type=\"Node2D\" parent=\".\"]\nposition = Vector2(100, 50)\nrotation = 1.5707964\nscale = Vector2(2, 1)
[node name=\"Plain\" type=\"Node\" parent=\"Wing\"]\n";
    for (parent, keys, wanted) in [
        ("Wing", "position = Vector2(5, 0)", [98, 60, 102, 100]),
        ("Wing", "top_level = true", [0, -2, 20, 2]),
        ("Wing/Plain", "scale = Vector2(-1, 1)", [-20, -2, 0, 2]),
    ] {
        let walls = scene(&(wing.to_owned() + &door("Gate", parent, keys)), "").unwrap().level.file.wall;
        assert_spans(&walls, wanted.map(f64::from));
        assert_eq!(walls[0].name.as_deref(), Some("Gate"));
    }
}

#[test]
fn an_override_changes_only_its_own_instance() {
    let nodes = [
        door("A", ".", ""),
        door("B", ".", "") + "[node name=\"Shape\" parent=\"B/Body\"]\nposition = Vector2(10, 30)\n",
        door("C", ".", "position = Vector2(0, 9)")
            + "[node name=\"Shape\" parent=\"C/Body\"]\ndisabled = true\n",
    ];
    let imported = scene(&nodes.concat(), "").unwrap();
    assert_spans(&imported.level.file.wall, [0.0, -2.0, 20.0, 32.0]);
    assert_eq!(area(&imported.level.file.wall), 160.0);
    assert_says(&imported, "Left out: door.tscn (1)");
}

#[test]
fn cells_transpose_and_then_flip() {
    for (flags, wanted) in [
        (0, [-10, 10, -4, 12]),
        (16, [-6, 10, 0, 12]),
        (32, [-10, 18, -4, 20]),
        (64, [-10, 10, -8, 16]),
        (80, [-2, 10, 0, 16]),
    ] {
        assert_spans(&scene(&layer("Walls", flags, ""), "").unwrap().level.file.wall, wanted.map(f64::from));
    }
    let old =
        "[node name=\"Map\" type=\"TileMap\" parent=\".\"]\ntile_set = ExtResource(\"tiles\")\nformat = 2
layer_0/tile_data = PackedInt32Array(131071, 3, 0)";
    assert_spans(&scene(old, "").unwrap().level.file.wall, [-10.0, 10.0, -4.0, 12.0]);
}

#[test]
fn physics_layers_combine_and_beat_the_convention() {
    let nodes = layer("Walls", 0, "") + &door("Gate", ".", "");
    let areas = |mapping| {
        let file = scene(&nodes, mapping).unwrap().level.file;
        [area(&file.wall), area(&file.fence), area(&file.screen)]
    };
    assert_eq!(areas("[physics]\nfence = 5\nscreen = 4"), [12.0, 80.0, 0.0]);
    assert_eq!(areas("[physics]\nscreen = 4"), [0.0, 0.0, 12.0]);
    assert_eq!(areas("[physics]\nfence = 5\n[names]\nscreen = 'door.tscn'"), [0.0, 12.0, 80.0]);
    let off = scene(&(layer("Walls", 0, "collision_enabled = false") + &door("Gate", ".", "")), "").unwrap();
    assert_eq!(area(&off.level.file.wall), 80.0);
    assert_says(&off, "collisions turned off");
}

const ARCH: &str = "[sub_resource type=\"Curve2D\" id=\"c\"]
_data = {\n\"points\": PackedVector2Array(0, 0, 0, 40, 0, 0, 0, 40, 0, 0, 40, 0)\n}";
const PATH: &str = "[node name=\"Guards\" type=\"Node2D\" parent=\".\"]
[node name=\"Beat\" type=\"Path2D\" parent=\"Guards\"]\nscale = Vector2(2, 1)\ncurve = SubResource(\"c\")\nunique_name_in_owner = true\n";

#[test]
fn a_guard_follows_a_path_that_it_names_or_rides_and_its_body_is_no_wall() {
    let mapping = "tile = 10\n[names]\nguard = 'door.tscn'\n";
    for guard in [
        door("Ann", "Guards", "metadata/patrol = NodePath(\"../Beat\")"),
        door("Ann", ".", "metadata/patrol = NodePath(\"%Beat\")"),
        door("Ann", "Guards/Beat", ""),
    ] {
        let file = |keys| {
            scene_with(ARCH, &(PATH.to_owned() + &guard), TILES, &(mapping.to_owned() + keys)).unwrap().level
        };
        let (curved, straight) = (file(""), file("[guard]\nstraight = true"));
        assert_eq!(
            (curved.guards.len(), curved.guards[0].name.as_str(), curved.file.wall.len()),
            (1, "Ann", 0)
        );
        let lowest = curved.guards[0].motion.legs().iter().map(|leg| leg.to.at.y).fold(0.0, f64::max);
        assert!((lowest - 30.0).abs() < 0.2, "{lowest}");
        assert_eq!(straight.guards[0].motion.pose_at(2.0).at, at(30, 0));
    }
}

#[test]
fn a_local_cone_is_scaled_and_mirrored_with_its_guard() {
    let guard =
        door("Ann", "Guards/Beat", "top_level = true\nscale = Vector2(-2, 2)\nmetadata/range_scale = 0.25");
    let mapping = "[names]\nguard = 'Ann'\n[guard]\nrange = 8\nnear = 1\nstraight = true\nturns_while_walking = true\nlocal_cone = true";
    let guard = &scene_with(ARCH, &(PATH.to_owned() + &guard), TILES, mapping).unwrap().level.file.guard[0];
    assert_eq!((guard.range, guard.near), (4.0, 2.0));
    let outward = guard.track.iter().flatten().find(|row| row.at == at(80, 0)).unwrap();
    assert_eq!(outward.facing.rem_euclid(360.0), 180.0);
}

#[test]
fn faults_are_named() {
    let instancing = |other: &str, count| {
        let child = |number| format!("[node name=\"N{number}\" parent=\".\" instance=ExtResource(\"1\")]\n");
        let children: String = (0..count).map(child).collect();
        format!(
            "{HEAD}[ext_resource path=\"{other}\" id=\"1\"]\n[node name=\"R\" type=\"Node2D\"]\n{children}"
        )
    };
    let (a, b) = (instancing("b.tscn", 1), instancing("a.tscn", 1));
    assert_refused(try_import(&[("a.tscn", &a), ("b.tscn", &b)], ""), "cycle: a.tscn -> b.tscn -> a.tscn");
    assert_refused(try_import(&[("a.tscn", &a)], ""), "cannot read the scene");
    assert_refused(
        try_import(&[("a.tscn", &instancing("res://b.tscn", 1))], ""),
        "no folder above has a project.godot",
    );
    let (a, b) = (instancing("b.tscn", 900), instancing("c.tscn", 900));
    assert_refused(
        try_import(&[("a.tscn", &a), ("b.tscn", &b), ("c.tscn", HEAD)], ""),
        "more objects than the limit",
    );
    assert_refused(try_import(&[("a.tscn", "[gd_scene format=2]")], ""), "Godot 3");
    assert_refused(try_import(&[("a.tscn", &format!("{HEAD}x = {}", "[".repeat(99_999)))], ""), "line 2");
    assert_refused(
        scene_with("", &layer("A", 0, ""), &format!("{TILES}tile_shape = 1"), ""),
        "the isometric projection",
    );
    assert_refused(
        scene_with(r#"[ext_resource path="gone.tres" id="tiles"]"#, &layer("A", 0, ""), "", ""),
        "the tile set",
    );
}
