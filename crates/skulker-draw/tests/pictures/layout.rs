//! Labels, legend, scale and page.

use skulker::geometry::Rect;

use super::*;

/// A room with a wall and a turning guard, with every length scaled and every point then moved.
fn transformed(scale: f64, shift: f64) -> Level {
    let p = |x: f64, y: f64| format!("[{:?}, {:?}]", x * scale + shift, y * scale - shift);
    let block =
        |x, y, far_x, far_y| format!("[{}, {}, {}, {}]", p(x, y), p(far_x, y), p(far_x, far_y), p(x, far_y));
    Level::from_toml(&format!(
        "format = 1
         bounds = {}
         wall = [{{ polygon = {} }}]
         guard = [{{ name = 'A', at = {}, range = {:?}, patrol = [{{ look = 60 }}] }}]",
        block(0.0, 0.0, 30.0, 20.0),
        block(9.0, 9.0, 10.0, 11.0),
        p(5.0, 10.0),
        8.0 * scale
    ))
    .unwrap()
}

fn empty(width: f64, height: f64) -> Level {
    Level::from_toml(&format!(
        "format = 1\nbounds = [[0, 0], [{width}, 0], [{width}, {height}], [0, {height}]]"
    ))
    .unwrap()
}

/// No words leave the page, or touch other words or a guard.
pub fn assert_legible(picture: &Picture) {
    let all = [Feature::Label, Feature::Margin, Feature::Legend, Feature::HeatKey]
        .map(|feature| texts(picture, feature))
        .concat();
    let page = Rect { min: Point::ZERO, max: picture.size };
    let guards = shapes(picture, Feature::Guard);
    for (index, text) in all.iter().enumerate() {
        let rect = text.rect();
        assert!(page.contains(rect.min) && page.contains(rect.max), "{text:?}");
        assert!(all[..index].iter().all(|other| !other.rect().overlaps(rect)), "{text:?}");
        assert!(guards.iter().all(|guard| !guard.rect().overlaps(rect)), "{text:?}");
    }
}

#[test]
fn scaling_or_moving_a_level_leaves_its_map_as_it_was() {
    let map = |picture: &Picture| {
        let corner = shapes(picture, Feature::Floor)[0].rect().min;
        let rects =
            [Feature::Floor, Feature::Wall, Feature::View, Feature::Sweep, Feature::Turn, Feature::Guard]
                .map(|feature| shapes(picture, feature)[0].rect());
        rects.map(|rect| [rect.min - corner, rect.max - corner]).concat()
    };
    let expected = map(&draw(&transformed(1.0, 0.0)));
    for (scale, shift) in [(0.1, 0.0), (100.0, 0.0), (0.1, 1e6), (100.0, -1e6)] {
        let picture = draw(&transformed(scale, shift));
        assert!(map(&picture).iter().zip(&expected).all(|(a, b)| a.distance(*b) < 0.01), "{scale} {shift}");
        assert_legible(&picture);
    }
}

#[test]
fn the_scale_bar_and_the_coordinates_tell_the_truth() {
    for (scale, shift) in [(1.0, 0.0), (0.1, 1e6), (0.03, -7.0), (100.0, 0.0)] {
        let picture = draw(&transformed(scale, shift));
        let is_area = |shape: &&Shape| matches!(shape, Shape::Area { .. });
        let bar: f64 = shapes(&picture, Feature::Margin)
            .into_iter()
            .filter(is_area)
            .map(|half| half.rect().size().x)
            .sum();
        let caption =
            words(&picture, Feature::Margin).into_iter().find_map(|words| words.split_once(" unit"));
        assert!((caption.unwrap().0.parse::<f64>().unwrap() * picture.frame.scale() - bar).abs() < 0.01);

        let numbers = texts(&picture, Feature::Margin)
            .into_iter()
            .filter_map(|text| Some((text.words.parse().ok()?, text)));
        let errors: Vec<f64> = numbers
            .map(|(value, text)| {
                (picture.frame.to_level(text.centre) - Point::splat(value)).abs().min_element()
            })
            .collect();
        assert!(errors.len() > 6 && errors.iter().all(|error| error * picture.frame.scale() < 0.01));
    }
}

#[test]
fn thin_levels_keep_their_shape_and_their_margins() {
    for (width, height) in [(30.0, 4.0), (4.0, 30.0), (5000.0, 1.0), (1.0, 5000.0)] {
        let picture = draw(&empty(width, height));
        let floor = shapes(&picture, Feature::Floor)[0].rect().size();
        assert!((floor.x / floor.y / (width / height) - 1.0).abs() < 1e-3);
        assert!(picture.size.max_element() < 2400.0);
        assert_legible(&picture);
    }
}

#[test]
fn a_crowd_of_guards_is_named_without_overlaps() {
    // Ten huddles of ten, two of them on one spot.
    let guard = |index: usize| {
        let (x, y) = (2 + index / 10 % 5 * 6, 5 + index / 50 * 9);
        format!(
            "[[guard]]\nname = 'Guard {index}'\nat = [{x}.{}, {y}.{}]\nrange = 1\n",
            index % 3 * 4,
            index % 10 / 3 % 3 * 4
        )
    };
    let picture = draw(&room(&(0..100).map(guard).collect::<String>()));
    assert_eq!(words(&picture, Feature::Label).len(), 100);
    assert_legible(&picture);
}

#[test]
fn the_legend_lists_only_what_is_drawn() {
    assert!(words(&draw(&room("")), Feature::Legend).is_empty());
    let level = room("[[fence]]\npolygon = [[1, 1], [2, 1], [2, 2]]\n[[guard]]\nname = 'A'\nat = [5, 5]");
    assert_eq!(words(&draw(&level), Feature::Legend), ["fence: stops movement", "guard", "view"]);
}

#[test]
fn no_two_kinds_of_ground_differ_by_colour_alone() {
    let kinds = ["wall", "fence", "screen", "cover", "stash"];
    let shape = |(x, kind)| format!("[[{kind}]]\npolygon = [[{x}, 1], [{x}.5, 1], [{x}, 2]]\n");
    let picture = draw(&room(&kinds.into_iter().enumerate().map(shape).collect::<String>()));
    let patterns =
        [Feature::Wall, Feature::Fence, Feature::Screen, Feature::Cover, Feature::Stash].map(|feature| {
            let Shape::Area { fill, .. } = shapes(&picture, feature)[0] else {
                panic!("{feature:?} is not an area")
            };
            fill.pattern.map(|(pattern, _)| pattern)
        });
    assert!((0..5).all(|index| !patterns[..index].contains(&patterns[index])));
}
