//! Finds the line that a guard or an observer follows.

use kurbo::{ParamCurve, PathEl};
use rustc_hash::FxHashMap;
use skulker::geometry::Point;
use skulker::level::{limits, suggestion};

use super::Builder;
use super::meaning::Meaning;
use crate::error::{ImportError, Result};
use crate::mapping::keys::PATROL;
use crate::sketch::{Figure, NodeId, Property, Sketch, to_point};

/// A point on a route.
#[derive(Clone, Copy)]
pub struct Stop {
    pub at: Point,
    /// False for the points that only follow a curve.
    pub is_corner: bool,
}

/// Where a route is written down.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    Figure(NodeId, &'a Figure),
    /// The points that come after the walker's own place.
    Points(&'a [Point]),
}

pub fn lines_by_name(sketch: &Sketch) -> FxHashMap<&str, NodeId> {
    // Backward, so that the first of a name is the one that stays.
    let nodes = sketch.nodes.iter().enumerate().rev();
    let lines = nodes.filter(|(_, node)| node.figure.as_ref().is_some_and(|figure| figure.is_route));
    lines.flat_map(|(id, node)| node.handles().map(move |name| (name, id))).collect()
}

impl<'a> Builder<'a> {
    /// By the patrol property, the node's own line, its one link to a line, a line inside it, or one round it.
    pub(super) fn route_of(&self, id: NodeId) -> Result<Option<Route<'a>>> {
        let sketch = self.sketch;
        let node = &sketch.nodes[id];
        let line = |id: NodeId| {
            sketch.nodes[id].figure.as_ref().filter(|it| it.is_route).map(|figure| Route::Figure(id, figure))
        };
        if let Some((name, property)) = self.property(&[&node.properties], PATROL) {
            let mut fix = "point it at a polyline, a polygon or a path".to_owned();
            let route = match property {
                Property::Points(points) => Some(Route::Points(points)),
                Property::Link(target) => target.and_then(line),
                Property::Text(wanted) => {
                    let found = self.lines.get(wanted.trim()).copied();
                    if found.is_none() {
                        let lines = (0..sketch.nodes.len()).filter(|&id| line(id).is_some());
                        fix =
                            suggestion(wanted, lines.flat_map(|id| sketch.nodes[id].names())).unwrap_or(fix);
                    }
                    found.and_then(line)
                }
                Property::Number(_) | Property::Flag(_) => None,
            };
            let cause = format!("the property `{name}` of \"{}\" does not lead to a line", sketch.label(id));
            return route.map(Some).ok_or_else(|| ImportError::new(cause, fix));
        }
        let linked = node.properties.values().filter_map(|property| match property {
            Property::Link(target) => target.and_then(line),
            Property::Points(points) if points.len() > 1 => Some(Route::Points(points)),
            _ => None,
        });
        let parts = self.children[id].iter().filter(|&&child| matches!(self.meanings[child], Meaning::Part));
        let found =
            [Vec::from_iter(line(id)), linked.collect(), parts.filter_map(|&child| line(child)).collect()];
        match found.iter().find(|routes| !routes.is_empty()).map(Vec::as_slice) {
            Some(&[only]) => Ok(Some(only)),
            Some(_) => Err(ImportError::new(
                format!("\"{}\" has several lines that could be its route", sketch.label(id)),
                format!("name the right one in a property called `{PATROL}`"),
            )),
            None => Ok(sketch.lineage(id).find_map(line)),
        }
    }

    /// A route's points for a walker at `at`. A closed route ends where it began.
    pub(super) fn stops(&mut self, route: Route, at: Point, is_straight: bool) -> Result<Vec<Stop>> {
        let corner = |at| Stop { at, is_corner: true };
        let mut stops = Vec::new();
        match route {
            Route::Points(points) => stops.extend([at].iter().chain(points).copied().map(corner)),
            Route::Figure(id, figure) => {
                self.used[id] = true;
                let label = self.sketch.label(id);
                if figure.path.iter().filter(|step| matches!(step, PathEl::MoveTo(_))).count() > 1 {
                    let cause = format!("the route \"{label}\" is in several pieces");
                    return Err(ImportError::new(
                        cause,
                        "join them, or break them apart into one for each guard",
                    ));
                }
                let sag = self.sag(figure)?;
                stops.extend(
                    figure.path.iter().next().and_then(|it| it.end_point()).map(to_point).map(corner),
                );
                for segment in figure.path.segments() {
                    if !is_straight {
                        kurbo::flatten(
                            [PathEl::MoveTo(segment.start()), segment.as_path_el()],
                            sag,
                            |step| {
                                stops.extend(
                                    step.end_point().map(|at| Stop { at: to_point(at), is_corner: false }),
                                );
                            },
                        );
                    }
                    stops.push(corner(to_point(segment.end())));
                    if stops.len() > 3 * limits::PATROL_STEPS {
                        let what = format!("the route \"{label}\" has more points");
                        return Err(ImportError::past_limit(&what, limits::PATROL_STEPS));
                    }
                }
            }
        }
        stops.iter_mut().for_each(|stop| stop.at = self.precision.point(stop.at));
        stops.dedup_by(|next, last| {
            let is_same = next.at == last.at;
            last.is_corner |= is_same && next.is_corner;
            is_same
        });
        Ok(stops)
    }
}
