//! Universal VTT battle maps, whose unit is one square of the grid.

use serde::Deserialize;
use skulker::geometry::{Point, Rect, Winding};

use super::parse_json;
use crate::Role;
use crate::error::Result;
use crate::sketch::{Figure, Node, Sketch};

/// An outline traced from a picture ends a pixel or so from where it began.
const CLOSING_GAP: f64 = 0.1;

#[derive(Deserialize)]
struct Map {
    resolution: Resolution,
    #[serde(default)]
    line_of_sight: Vec<Vec<Spot>>,
    #[serde(default)]
    objects_line_of_sight: Vec<Vec<Spot>>,
    #[serde(default)]
    portals: Vec<Portal>,
}

#[derive(Deserialize)]
struct Resolution {
    map_origin: Spot,
    map_size: Spot,
}

#[derive(Deserialize)]
struct Portal {
    bounds: Vec<Spot>,
    closed: bool,
}

#[derive(Deserialize)]
struct Spot {
    x: f64,
    y: f64,
}

impl Spot {
    fn point(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

pub fn read(text: &str) -> Result<Sketch> {
    let map: Map = parse_json(text)?;
    let (origin, size) = (map.resolution.map_origin.point(), map.resolution.map_size.point());
    let mut sketch = Sketch::of_size(size, 1.0);
    sketch.bounds = Some(Rect { min: origin, max: origin + size });
    let mut add = |name: String, class: &str, presumed, figure| {
        let classes = vec![class.to_owned()];
        sketch.add(Node { name, classes, presumed, figure: Some(figure), ..Node::default() })
    };
    let line = |spots: &[Spot]| Figure::line(spots.iter().map(Spot::point));
    for wall in &map.line_of_sight {
        add(String::new(), "walls", Some(Role::Wall), line(wall))?;
    }
    for (number, outline) in (1..).zip(&map.objects_line_of_sight) {
        let ends = outline.first().zip(outline.last());
        let is_closed = ends.is_some_and(|(first, last)| first.point().distance(last.point()) <= CLOSING_GAP);
        let figure = Figure { fill: is_closed.then_some(Winding::NonZero), ..line(outline) };
        add(format!("object {number}"), "objects", Some(Role::Wall), figure)?;
    }
    for (number, door) in (1..).zip(&map.portals) {
        let class = if door.closed { "closed doors" } else { "open doors" };
        add(format!("door {number}"), class, door.closed.then_some(Role::Wall), line(&door.bounds))?;
    }
    Ok(sketch)
}
