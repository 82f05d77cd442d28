//! The SVG and PNG files.

use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;

use super::*;

/// The SVG of a guard with this name, which is written as a TOML string's contents.
fn svg_naming(name: &str) -> String {
    draw(&room(&format!("[[guard]]\nname = \"{name}\"\nat = [15, 10]"))).to_svg()
}

fn label_in(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let labels = document.descendants().find(|node| node.attribute("class") == Some("Label")).unwrap();
    labels.children().find(|node| node.has_tag_name("text")).unwrap().text().unwrap().trim().to_owned()
}

#[test]
fn markup_in_a_name_stays_text() {
    for name in ["</text><script>alert(1)</script>", "R&D &amp; ]]> <!-- 'x'", "Стража 衛兵"] {
        let svg = svg_naming(name);
        assert_eq!(label_in(&svg), name);
        assert!(!svg.contains("<script"));
    }
}

#[test]
fn characters_that_cannot_be_printed_are_replaced() {
    assert_eq!(label_in(&svg_naming(r"a\u0000b\nc\u001bd\uFFFFe\u202Ef")), "a�b�c�d�e�f");
}

#[test]
fn a_long_name_keeps_both_ends() {
    let label = label_in(&svg_naming(&format!("North {} 17", "é".repeat(90))));
    assert!(
        label.starts_with("North é") && label.ends_with("é 17") && label.chars().count() == 40,
        "{label}"
    );
}

#[test]
fn the_png_has_the_map_and_the_words_where_the_marks_say() {
    let picture = draw(&room(
        "[[wall]]\npolygon = [[2, 15], [6, 15], [6, 19], [2, 19]]\n[[guard]]\nname = 'Watchman'\nat = [15, 10]",
    ));
    let png = Pixmap::decode_png(&picture.to_png().unwrap()).unwrap();
    assert_eq!(Point::new(png.width().into(), png.height().into()), picture.size * 2.0);

    let is_dark = |dot: Point| png.pixel(dot.x as u32, dot.y as u32).unwrap().green() < 100;
    let dot_at = |x, y| 2.0 * picture.frame.to_picture(Point::new(x, y));
    assert!(is_dark(dot_at(4.0, 17.0)) && !is_dark(dot_at(4.0, 3.0)));

    let name = texts(&picture, Feature::Label)[0].rect();
    let y = name.min.y + name.max.y + 3.0;
    let inked: Vec<f64> = (0..(2.0 * name.size().x) as u32)
        .map(|dots| 2.0 * name.min.x + f64::from(dots))
        .filter(|&x| is_dark(Point::new(x, y)))
        .collect();
    assert!(inked.len() > 30 && inked[inked.len() - 1] - inked[0] > 1.8 * name.size().x);
}

#[test]
fn a_heap_of_views_is_painted_as_their_sum() {
    let guard = |index: usize| {
        let (x, range) = if index == 0 { (27, 2) } else { (1, 20) };
        format!("[[guard]]\nname = 'G{index}'\nat = [{x}, 10]\nfov = 170\nrange = {range}\n")
    };
    let [few, many] = [12, 60].map(|count| draw(&room(&(0..count).map(guard).collect::<String>())));
    assert_eq!(shapes(&few, Feature::View).len(), 12);
    assert!(shapes(&many, Feature::View).len() < 20);

    // Under the heap, under the lone guard's view, and on bare floor.
    let [few, many] = [few, many].map(|picture| {
        let png = Pixmap::decode_png(&picture.to_png().unwrap()).unwrap();
        let density = f64::from(png.width()) / picture.size.x;
        [[17.3, 7.3], [28.2, 8.8], [23.3, 2.3]].map(|at| {
            let dot = density * picture.frame.to_picture(at.into());
            png.pixel(dot.x as u32, dot.y as u32).unwrap().blue()
        })
    });
    assert!(few[0] < 30 && (120..200).contains(&few[1]) && few[2] > 230, "{few:?}");
    assert!(few.iter().zip(many).all(|(few, many)| few.abs_diff(many) < 10), "{few:?} {many:?}");
}
