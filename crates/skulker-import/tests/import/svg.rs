//! SVG drawings.

use std::f64::consts::PI;

use skulker_import::{ImportError, Imported};

use crate::{area, assert_refused, assert_says, assert_spans, at, try_import};

fn drawing(body: &str, mapping: &str) -> Result<Imported, ImportError> {
    let text = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
           width="20cm" height="10cm" viewBox="-50 0 200 100">{body}</svg>"#
    );
    try_import(&[("a.svg", &text)], mapping)
}

fn wall_area(body: &str) -> f64 {
    area(&drawing(body, "").unwrap().level.file.wall)
}

#[test]
fn coordinates_are_those_of_the_view_box_through_every_transform() {
    let body = r##"<defs><rect id="crate" width="10" height="4"/></defs>
        <g inkscape:groupmode="layer" inkscape:label="Walls" style="display:none" transform="translate(-20 10)">
        <g transform="scale(2)"><use href="#crate" transform="rotate(90)"/></g></g>"##;
    let level = drawing(body, "").unwrap().level;
    assert_eq!((level.extent.min, level.extent.max), (at(-50, 0), at(150, 100)));
    assert_spans(&level.file.wall, [-28.0, 10.0, -20.0, 30.0]);
}

#[test]
fn a_stroke_is_as_thick_as_it_looks() {
    let room = r#"<rect class="wall" x="10" y="10" width="40" height="20" stroke="black" stroke-width="2""#;
    assert_eq!(wall_area(&format!(r#"{room} fill="none"/>"#)), 42.0 * 22.0 - 38.0 * 18.0);
    assert_eq!(wall_area(&format!("{room}/>")), 42.0 * 22.0);
    assert_eq!(wall_area(r#"<path id="wall1" d="M0 10h20" stroke="red" transform="scale(1 3)"/>"#), 60.0);
}

#[test]
fn curves_and_fill_rules_are_followed() {
    assert!(
        (wall_area(r#"<circle class="wall" cx="50" cy="50" r="30"/>"#) / (900.0 * PI) - 1.0).abs() < 0.005
    );
    let nested = |rule| {
        wall_area(&format!(
            r#"<path class="wall" fill-rule="{rule}" d="M0 0h30v30h-30z M10 10h10v10h-10z"/>"#
        ))
    };
    assert_eq!(["evenodd", "nonzero"].map(nested), [800.0, 900.0]);
}

#[test]
fn a_group_is_one_guard_unless_its_name_is_a_plural() {
    let guards = |name| {
        let body = format!(
            r#"<g inkscape:label="{name}" data-turn-speed="9"><circle cx="10" cy="9" r="1"/><circle cx="20" cy="9" r="1"/></g>"#
        );
        Vec::from_iter(
            drawing(&body, "").unwrap().level.file.guard.iter().map(|it| (it.at.unwrap(), it.turn_speed)),
        )
    };
    assert_eq!(guards("Guard"), [(at(15, 9), 9.0)]);
    assert_eq!(guards("Guards"), [(at(10, 9), 9.0), (at(20, 9), 9.0)]);
}

#[test]
fn unlabelled_shapes_are_picked_by_colour_or_id() {
    let body = r#"<rect width="5" height="5" fill="red"/><rect id="rect7" x="9" width="2" height="2"/><text>Hall</text>"#;
    assert_refused(drawing(body, ""), "\"fill #ff0000\"");
    let imported = drawing(body, "[names]\nwall = 'fill #FF0000'\ncover = 'rect7'").unwrap();
    assert_eq!((area(&imported.level.file.wall), area(&imported.level.file.cover)), (25.0, 4.0));
    assert_says(&imported, "Text and pictures were left out");
}

#[test]
fn a_clip_is_owned_up_to() {
    let body = r#"<clipPath id="c"><rect width="1" height="1"/></clipPath><rect id="Wall" width="5" height="5" clip-path="url(#c)"/>"#;
    assert_says(&drawing(body, "").unwrap(), "not applied to: Wall");
}

#[test]
fn a_scribble_is_refused_before_it_is_filled() {
    let mut random = fastrand::Rng::with_seed(2);
    let points: Vec<_> =
        (0..20_000).map(|_| format!("{},{}", random.f32() * 99.0, random.f32() * 99.0)).collect();
    assert_refused(
        drawing(&format!(r#"<polygon class="wall" points="{}"/>"#, points.join(" ")), ""),
        "edges cross more often",
    );
}
