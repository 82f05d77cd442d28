//! Small files that would unfold into huge ones, and other input past a limit.

use skulker_import::{Mapping, limits};

use crate::{assert_refused, tmx, try_import};

const UNFOLDS: &str = "with all its copies unfolded, the level is larger than the limit of 256 MiB";

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>"#)
}

#[track_caller]
fn refuses(name: &str, text: &str, words: &str) {
    assert_refused(try_import(&[(name, text)], ""), words);
}

#[test]
fn a_file_of_too_many_values_is_refused_before_it_is_parsed() {
    for (name, sign) in [("a.tmj", "["), ("a.tmx", "<"), ("a.svg", "<"), ("a.tscn", "(")] {
        refuses(name, &sign.repeat(limits::VALUES / 10 + 1), "holds more values");
    }
    let attributes: String = (0..limits::ATTRIBUTES).map(|number| format!(" a{number}=''")).collect();
    refuses("a.svg", &svg(&format!("<g id='wall'{attributes}/>")), "more attributes");
    let keys = "a.b.c.d = 1\n".repeat(skulker::level::limits::TOML_KEYS / 4 + 1);
    assert!(Mapping::from_toml(&keys).unwrap_err().cause.contains("keys and headings"));
}

#[test]
fn what_nests_too_deep_is_refused_as_such() {
    refuses("a.tscn", &format!("[gd_scene format=3]\na = {}", "[".repeat(101)), "on line 2 nest deeper");
    refuses("a.svg", &svg(&("<g>".repeat(50_000) + &"</g>".repeat(50_000))), "nest deeper");
}

#[test]
fn entities_are_read_unless_they_blow_up() {
    let drawing = |value: &str, body: &str| format!("<!DOCTYPE svg [<!ENTITY e '{value}'>]>{}", svg(body));
    let plain = drawing("wall", "<rect class='&e;' width='2' height='2'/>");
    assert_eq!(try_import(&[("a.svg", &plain)], "").unwrap().level.file.wall.len(), 1);
    refuses("a.svg", &drawing(&"x".repeat(100_000), &"&e;".repeat(100_000)), "entities unfold");
}

#[test]
fn clones_of_clones_are_counted() {
    let clones = |level: usize| format!("<use href='#g{}'/>", level - 1).repeat(10);
    let levels: String = (1..5).map(|level| format!("<g id='g{level}'>{}</g>", clones(level))).collect();
    refuses("a.svg", &svg(&format!("<path id='g0' d='M0 0{}'/>{levels}", "h1v1".repeat(25_000))), UNFOLDS);
}

#[test]
fn templates_are_counted_for_each_use() {
    let template =
        format!("<template><object><polygon points='{}'/></object></template>", "1,1 ".repeat(25_000));
    let map = tmx(&format!("<objectgroup>{}</objectgroup>", "<object template='t.tx'/>".repeat(3000)));
    assert_refused(try_import(&[("a.tmx", &map), ("t.tx", &template)], ""), UNFOLDS);
}

#[test]
fn scenes_and_their_shapes_are_counted_for_each_instance() {
    let instance = |number| format!("[node name=\"n{number}\" parent=\".\" instance=ExtResource(\"s\")]\n");
    let level = format!(
        "[gd_scene format=3]\n[ext_resource path=\"s.tscn\" id=\"s\"]\n[node name=\"L\"]\n{}",
        (0..3000).map(instance).collect::<String>()
    );
    let points = format!("PackedVector2Array({}0, 0)", "1, 1, ".repeat(20_000));
    for scene in [
        format!("[node name=\"S\" type=\"Polygon2D\"]\npolygon = {points}"),
        format!(
            "[sub_resource type=\"ConvexPolygonShape2D\" id=\"a\"]\npoints = {points}\n\
             [node name=\"S\" type=\"CollisionShape2D\"]\nshape = SubResource(\"a\")"
        ),
    ] {
        let scene = format!("[gd_scene format=3]\n{scene}");
        assert_refused(try_import(&[("a.tscn", &level), ("s.tscn", &scene)], ""), UNFOLDS);
    }
    refuses("a.tscn", "[gd_scene format=3]\n[node name=\"A\"]\n[node name=\"B\"]", "two roots");
}

#[test]
fn tiles_that_are_each_a_via_point_are_counted() {
    let cells = ["1"; 400].join(",");
    let map = tmx(&format!(
        "<tileset firstgid='1' tilewidth='10' tileheight='10'/>\
         <layer name='via' width='20' height='20'><data encoding='csv'>{cells}</data></layer>"
    ));
    let mapping = "[player]\nstart = [1, 1]\ngoal = [2, 2]";
    assert_refused(try_import(&[("a.tmx", &map)], mapping), "more via points");
}
