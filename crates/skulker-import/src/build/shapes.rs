//! Turns figures into the level's walls, fences, screens, cover and stashes.

use std::collections::BTreeMap;

use kurbo::{BezPath, Cap, Join, PathEl, Stroke, StrokeOpts};
use skulker::geometry::{Point, Rect, Region, Winding, signed_area};
use skulker::level::{LevelFile, Shape, is_too_tangled, limits as level_limits};

use super::holes::polygons_of;
use super::meaning::Meaning;
use super::merge::Mosaic;
use super::{Builder, short_name};
use crate::error::{ImportError, Result};
use crate::sketch::{Figure, Ink, Kind, NodeId, to_point};
use crate::{Role, limits};

/// A line's width as a shape, in tiles.
const THICKNESS: f64 = 0.1;

/// How far straight pieces may stray from a curve: in tiles, but within these shares of the figure's size.
const SAG: f64 = 1.0 / 64.0;
const SAG_SHARES: [f64; 2] = [1e-3, 0.025];

impl<'a> Builder<'a> {
    pub(super) fn add_shapes(&mut self, file: &mut LevelFile) -> Result<()> {
        let sketch = self.sketch;
        let mut mosaics = BTreeMap::<(Role, &str), Mosaic>::new();
        let mut vertices = 0;
        for (id, node) in sketch.nodes.iter().enumerate() {
            let (Meaning::Shape { roles, is_guess, .. }, Some(figure)) =
                (self.meanings[id].clone(), &node.figure)
            else {
                continue;
            };
            let label = sketch.label(id);
            let polygons = self.polygons(figure).map_err(|error| blame(label, error))?;
            if polygons.is_empty() {
                self.remark("Left out for having no area", label);
                continue;
            }
            let rect = Rect::around(polygons.iter().flatten().copied());
            if node.copies.is_none() && !rect.overlaps(self.bounds) {
                self.remark("Left out for lying outside the map", &sketch.heading(id));
                continue;
            }
            if is_guess {
                self.remark("Collision shapes with no telling name were taken as walls", &sketch.heading(id));
            }
            for role in roles {
                self.take(id, role);
                match &node.copies {
                    Some(offsets) => {
                        let mosaic = mosaics.entry((role, self.tile_label(id))).or_default();
                        vertices += polygons.iter().try_fold(0, |sum, polygon| {
                            Ok::<_, ImportError>(sum + mosaic.add(polygon, offsets, self.precision)?)
                        })?;
                    }
                    None => {
                        vertices += polygons.iter().map(Vec::len).sum::<usize>();
                        self.push(file, role, label, polygons.clone());
                    }
                }
                admit_vertices(vertices)?;
            }
        }
        for ((role, label), mosaic) in mosaics {
            let region = mosaic.into_region(self.precision).map_err(|error| blame(label, error))?;
            self.push(file, role, label, polygons_of(&region));
        }
        self.remark_on_shapeless();
        Ok(())
    }

    /// Tiles are merged a layer at a time, but those that are named apart stay apart.
    fn tile_label(&self, id: NodeId) -> &'a str {
        let sketch = self.sketch;
        let reason = self.meanings[id].reason();
        let telling = |id: &NodeId| {
            sketch.nodes[*id].kind == Kind::Layer || sketch.nodes[*id].names().any(|name| name == reason)
        };
        sketch.label(sketch.lineage(id).find(telling).unwrap_or(id))
    }

    /// Something called a wall that gave no wall is likely a mistake.
    fn remark_on_shapeless(&mut self) {
        let mut gave = self.used.clone();
        for (id, node) in self.sketch.nodes.iter().enumerate().rev() {
            let is_named = node.names().any(|name| name == self.meanings[id].reason());
            let is_shape = matches!(self.meanings[id], Meaning::Shape { .. });
            if is_shape && is_named && !gave[id] && node.figure.is_none() {
                self.remark("Named as shapes, but with no shape to take", self.sketch.label(id));
            }
            if let Some(parent) = node.parent {
                gave[parent] |= gave[id];
            }
        }
    }

    fn push(&self, file: &mut LevelFile, role: Role, label: &str, polygons: Vec<Vec<Point>>) {
        let shapes = match role {
            Role::Fence => &mut file.fence,
            Role::Screen => &mut file.screen,
            Role::Cover => &mut file.cover,
            Role::Stash => &mut file.stash,
            _ => &mut file.wall,
        };
        let name = (!label.eq_ignore_ascii_case(role.name())).then(|| short_name(label));
        for mut polygon in polygons {
            polygon.iter_mut().for_each(|corner| *corner = self.precision.point(*corner));
            polygon.dedup();
            if polygon.len() >= 3 {
                shapes.push(Shape { name: name.clone(), polygon });
            }
        }
    }

    /// The area that a figure covers, as polygons that are each filled even-odd.
    fn polygons(&mut self, figure: &Figure) -> Result<Vec<Vec<Point>>> {
        let sag = self.sag(figure)?;
        let fill = match figure.fill {
            Some(winding) => {
                let mut rings = flatten(&figure.path, sag);
                let is_plain = winding == Winding::EvenOdd && matches!(figure.ink, Ink::None);
                if is_plain && rings.len() == 1 && signed_area(&rings[0]) != 0.0 {
                    return Ok(vec![rings.remove(0)]);
                }
                self.region(&rings, winding)?
            }
            None => Region::default(),
        };
        let ink = match &figure.ink {
            Ink::None => Region::default(),
            Ink::Stroke(outline) => self.region(&flatten(outline, sag), Winding::NonZero)?,
            Ink::Hairline => {
                let thickness =
                    self.mapping.thickness.unwrap_or_else(|| self.default("thickness", THICKNESS));
                let sag = sag.max(SAG_SHARES[0] * thickness);
                let style = Stroke::new(thickness).with_caps(Cap::Square).with_join(Join::Miter);
                let outline = kurbo::stroke(figure.path.iter(), &style, &StrokeOpts::default(), sag);
                self.region(&flatten(&outline, sag), Winding::NonZero)?
            }
        };
        Ok(polygons_of(&if fill.is_empty() { ink } else { fill.union(&ink) }))
    }

    /// How closely to follow a figure's curves. Also refuses one that is not made of usable numbers.
    pub(super) fn sag(&self, figure: &Figure) -> Result<f64> {
        let mut size = self.precision.step();
        for path in figure.paths() {
            admit_vertices(path.elements().len())?;
            let frame = path.control_box();
            let farthest =
                [frame.x0, frame.y0, frame.x1, frame.y1].map(f64::abs).into_iter().fold(0.0, f64::max);
            if !path.is_finite() || farthest > level_limits::MAGNITUDE {
                return Err(ImportError::new("a coordinate is not a usable number", "redraw the shape"));
            }
            size = size.max(frame.size().max_side());
        }
        Ok((SAG * self.tile).clamp(SAG_SHARES[0] * size, SAG_SHARES[1] * size))
    }

    fn region(&self, rings: &[Vec<Point>], winding: Winding) -> Result<Region> {
        admit_tangle(rings, self.precision.step())?;
        Ok(Region::from_rings(rings, winding))
    }
}

pub fn admit_vertices(vertices: usize) -> Result<()> {
    if vertices > limits::VERTICES {
        return Err(ImportError::past_limit("the shapes have more vertices", limits::VERTICES));
    }
    Ok(())
}

/// Uniting polygons takes memory for each crossing.
pub fn admit_tangle(polygons: &[Vec<Point>], tolerance: f64) -> Result<()> {
    admit_vertices(polygons.iter().map(Vec::len).sum())?;
    if is_too_tangled(polygons, tolerance) {
        return Err(ImportError::past_limit("edges cross more often", level_limits::CROSSINGS));
    }
    Ok(())
}

fn blame(label: &str, error: ImportError) -> ImportError {
    ImportError { cause: format!("\"{label}\": {}", error.cause), ..error }
}

/// Each part of a path as a ring of points.
fn flatten(path: &BezPath, sag: f64) -> Vec<Vec<Point>> {
    let mut rings: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, sag, |step| match (step, rings.last_mut()) {
        (PathEl::MoveTo(at), _) => rings.push(vec![to_point(at)]),
        (PathEl::LineTo(at), Some(ring)) => ring.push(to_point(at)),
        _ => {}
    });
    for ring in &mut rings {
        if ring.len() > 1 && ring[0].distance(ring[ring.len() - 1]) <= sag * 1e-6 {
            ring.pop();
        }
    }
    rings
}
