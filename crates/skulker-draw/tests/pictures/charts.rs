//! Line charts and heat maps.

use skulker::geometry::{Point, Rect};
use skulker_draw::{Axis, Chart, Feature, Heading, HeatMap, HeatScale, Reading, Series, Shape, heat_picture};

use super::{covers, room, shapes, words};

fn chart(series: Vec<Series>) -> Chart {
    Chart { x: Axis::new("across"), y: Axis::new("up").spanning(0.0, 100.0), series, ..Chart::default() }
}

fn heat(values: Vec<f32>, columns: usize) -> HeatMap {
    let scale = HeatScale { peak: Some("all".into()), ..HeatScale::new("share", 0.0, 10.0) };
    HeatMap { area: Rect { min: Point::ZERO, max: Point::new(30.0, 20.0) }, columns, values, scale }
}

#[test]
fn series_differ_without_colour_and_are_named() {
    let series = |k: u8| {
        let readings = vec![Reading::new(0.0, f64::from(k)), Reading::new(8.0, 50.0).between(40.0, 60.0)];
        Series { name: format!("<{k}>"), readings }
    };
    let picture = chart((0..5).map(series).collect()).picture();
    assert_eq!(words(&picture, Feature::Legend), ["<0>", "<1>", "<2>", "<3>", "<4>"]);
    let mut dashes = Vec::new();
    for shape in shapes(&picture, Feature::Legend) {
        if let Shape::Line { stroke, .. } = shape {
            assert!(!dashes.contains(&stroke.dashes));
            dashes.push(stroke.dashes);
        }
    }
    assert!(
        ["0", "8", "100", "across", "up"].iter().all(|word| words(&picture, Feature::Margin).contains(word))
    );
    assert!(picture.to_svg().contains("&lt;3&gt;"));
}

#[test]
fn charts_with_little_or_bad_data_stay_on_the_page() {
    for readings in [vec![], vec![Reading::new(3.0, 3.0)], vec![Reading::new(f64::NAN, 1.0); 2]] {
        let picture = chart(vec![Series { name: "lone".into(), readings }]).picture();
        let page = Rect { min: Point::ZERO, max: picture.size };
        assert!(
            picture.marks.iter().all(|mark| mark.shape.rect().corners().iter().all(|&at| page.contains(at)))
        );
    }
}

#[test]
fn a_heat_map_paints_each_cell_where_it_lies() {
    let picture = heat_picture(&room(""), &heat(vec![0.0, f32::NAN, 5.0, 10.0], 2), &Heading::default());
    assert!(covers(&picture, Feature::Heat, 5.0, 5.0) && !covers(&picture, Feature::Heat, 25.0, 5.0));
    let layers = shapes(&picture, Feature::Heat);
    assert_eq!(layers.len(), 3);
    assert!(picture.frame.to_level(layers[2].rect().centre()).distance(Point::new(22.5, 15.0)) < 0.01);
    assert!(["share", "all", "10"].iter().all(|word| words(&picture, Feature::HeatKey).contains(word)));
}

#[test]
fn a_heat_map_fills_a_chart() {
    let picture = Chart { heat: Some(heat(vec![1.0; 6], 3)), ..Chart::default() }.picture();
    let grid = shapes(&picture, Feature::Grid).into_iter().map(Shape::rect).fold(Rect::EMPTY, Rect::union);
    assert_eq!(shapes(&picture, Feature::Heat)[0].rect(), grid);
}
