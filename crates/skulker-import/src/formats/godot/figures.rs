//! The outlines of collision shapes, paths and drawn polygons, in their nodes' own coordinates.

use kurbo::{Affine, BezPath, Cap, Join, Stroke, StrokeOpts};
use skulker::geometry::{Point, Rect};

use super::project::{Entry, Project};
use super::syntax::Value;
use super::tree::SceneNode;
use crate::error::Result;
use crate::sketch::{Figure, Ink, to_kurbo};

/// `CollisionPolygon2D.build_mode` for an outline with nothing inside.
const SEGMENTS: f64 = 1.0;

/// A figure, or the class of a shape that cannot be one. Sizes that a file leaves out are Godot's defaults.
pub fn figure_of(
    node: &SceneNode,
    project: &mut Project,
) -> Result<Option<std::result::Result<Figure, String>>> {
    let mut resource = |key, what| match node.lookup(key) {
        Some((entry, value)) => project.resource(entry, value, what),
        None => Ok(None),
    };
    let figure = match node.class.as_str() {
        "CollisionShape2D" => {
            return Ok(resource("shape", "shape")?.map(|(it, class)| shape(&it, &class).ok_or(class)));
        }
        "CollisionPolygon2D" if node.number("build_mode") == Some(SEGMENTS) => {
            Figure { fill: None, ink: Ink::Hairline, ..Figure::polygon(node.points("polygon")) }
        }
        "CollisionPolygon2D" => Figure::polygon(node.points("polygon")),
        "Polygon2D" => {
            let offset = node.point("offset").unwrap_or_default();
            Figure::polygon(node.points("polygon")).transformed(Affine::translate((offset.x, offset.y)))
        }
        "Line2D" => line(node),
        "Path2D" => Figure::curve(resource("curve", "curve")?.map(|(it, _)| curve(&it)).unwrap_or_default()),
        _ => return Ok(None),
    };
    Ok(Some(Ok(figure)))
}

fn shape(shape: &Entry, class: &str) -> Option<Figure> {
    let number = |key, default| shape.get(key).and_then(Value::number).unwrap_or(default);
    let points = |key| shape.get(key).map(Value::points).unwrap_or_default();
    let point = |key, default| points(key).first().copied().unwrap_or(default);
    let centred = |size: Point| Rect { min: -size / 2.0, max: size / 2.0 };
    let across = 2.0 * number("radius", 10.0);
    Some(match class {
        "RectangleShape2D" => Figure::polygon(centred(point("size", Point::splat(20.0))).corners()),
        "CircleShape2D" => Figure::ellipse(centred(Point::splat(across))),
        "CapsuleShape2D" => Figure::capsule(centred(Point::new(across, number("height", 30.0).max(across)))),
        "ConvexPolygonShape2D" => Figure::polygon(points("points")),
        "SegmentShape2D" => segments(&[point("a", Point::ZERO), point("b", Point::new(0.0, 10.0))]),
        "ConcavePolygonShape2D" => segments(&points("segments")),
        _ => return None,
    })
}

fn segments(ends: &[Point]) -> Figure {
    let path = ends.as_chunks().0.iter().flat_map(|&pair: &[Point; 2]| Figure::line(pair).path).collect();
    Figure { is_route: false, ..Figure::curve(path) }
}

fn line(node: &SceneNode) -> Figure {
    let points = node.points("points");
    let path =
        if node.flag("closed") == Some(true) { Figure::polygon(points) } else { Figure::line(points) }.path;
    let style = Stroke::new(node.number("width").unwrap_or(10.0)).with_caps(Cap::Butt).with_join(Join::Miter);
    Figure {
        ink: Ink::Stroke(kurbo::stroke(&path, &style, &StrokeOpts::default(), 1.0)),
        ..Figure::curve(path)
    }
}

/// Each point of a `Curve2D` is saved as its two handles, relative to it, and then its position.
fn curve(curve: &Entry) -> BezPath {
    let pairs = curve.get("_data").map(Value::items).unwrap_or_default().as_chunks().0;
    let points = pairs
        .iter()
        .find(|[key, _]| key.text() == Some("points"))
        .map(|[_, it]| it.points())
        .unwrap_or_default();
    let knots: &[[Point; 3]] = points.as_chunks().0;
    let mut path = Figure::line(knots.first().map(|&[.., at]| at)).path;
    for (&[_, leaving, from], &[arriving, _, to]) in knots.iter().zip(knots.iter().skip(1)) {
        if leaving == Point::ZERO && arriving == Point::ZERO {
            path.line_to(to_kurbo(to));
        } else {
            path.curve_to(to_kurbo(from + leaving), to_kurbo(to + arriving), to_kurbo(to));
        }
    }
    path
}
