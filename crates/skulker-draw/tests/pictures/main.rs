//! What pictures show, judged by their marks, their SVG and their pixels.

mod charts;
mod crowds;
mod examples;
mod files;
mod layout;
mod levels;
mod plans;

use skulker::geometry::{Point, Region};
use skulker::level::Level;
use skulker::plan::Plan;
use skulker_draw::{Feature, Picture, Shape, Text, level_picture};

/// An empty room of 30 by 20, with `more` added to its file.
fn room(more: &str) -> Level {
    Level::from_toml(&format!("format = 1\nbounds = [[0, 0], [30, 0], [30, 20], [0, 20]]\n{more}")).unwrap()
}

fn plan(path: &str, actions: &[(f64, &str, &str)]) -> Plan {
    let action = |(t, kind, guard): &(f64, &str, &str)| {
        format!(r#"{{"t": {t}, "kind": "{kind}", "guard": "{guard}"}}"#)
    };
    let actions: Vec<String> = actions.iter().map(action).collect();
    Plan::from_json(&format!(r#"{{"path": {path}, "actions": [{}]}}"#, actions.join(","))).unwrap()
}

fn draw(level: &Level) -> Picture {
    level_picture(level, None, None)
}

fn shapes(picture: &Picture, feature: Feature) -> Vec<&Shape> {
    picture.marks.iter().filter(|mark| mark.feature == feature).map(|mark| &mark.shape).collect()
}

fn texts(picture: &Picture, feature: Feature) -> Vec<&Text> {
    let shapes = shapes(picture, feature).into_iter();
    shapes.filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None }).collect()
}

fn words(picture: &Picture, feature: Feature) -> Vec<&str> {
    texts(picture, feature).into_iter().map(|text| text.words.as_str()).collect()
}

fn in_level(picture: &Picture, pixels: &[Point]) -> Vec<Point> {
    pixels.iter().map(|&pixel| picture.frame.to_level(pixel)).collect()
}

/// Whether a feature's areas cover a point of the level.
fn covers(picture: &Picture, feature: Feature, x: f64, y: f64) -> bool {
    let pixel = picture.frame.to_picture(Point::new(x, y));
    shapes(picture, feature).into_iter().any(|shape| match shape {
        Shape::Area { rings, .. } => {
            rings.iter().filter(|ring| Region::from_polygons([ring]).contains(pixel)).count() % 2 == 1
        }
        _ => false,
    })
}

/// A feature's lines, in the level's coordinates rounded to thousandths.
fn lines(picture: &Picture, feature: Feature) -> Vec<Vec<[f64; 2]>> {
    let line = |shape: &Shape| match shape {
        Shape::Line { points, .. } => Some(in_level(picture, points).into_iter().map(rounded).collect()),
        _ => None,
    };
    let mut lines: Vec<_> = shapes(picture, feature).into_iter().filter_map(line).collect();
    lines.dedup();
    lines
}

/// The centres of a feature's discs, in the level's coordinates rounded to thousandths.
fn spots(picture: &Picture, feature: Feature) -> Vec<[f64; 2]> {
    let spot = |shape: &Shape| match shape {
        Shape::Disc { centre, .. } => Some(rounded(picture.frame.to_level(*centre))),
        _ => None,
    };
    let mut spots: Vec<_> = shapes(picture, feature).into_iter().filter_map(spot).collect();
    spots.dedup();
    spots
}

fn rounded(point: Point) -> [f64; 2] {
    ((point * 1000.0).round() / 1000.0).into()
}
