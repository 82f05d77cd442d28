//! A picture as an SVG file.

use std::fmt::Write;

use skulker::geometry::Point;
use svg::node::element::{self, Circle, Definitions, Element, Group, Path};
use svg::{Document, Node};

use crate::{Color, Dashes, Feature, Mark, Pattern, Picture, Shape, Stroke, Text, Weight};

/// The font that the words were measured in, then common ones of about its width.
const FONTS: &str = "'DejaVu Sans Condensed', Helvetica, Arial, sans-serif";

const HALO_WIDTH: f64 = 3.5;

impl Picture {
    /// The text of an SVG file that needs no other file. Words stay text, and each feature is a
    /// group whose class is its name, such as `Wall`.
    pub fn to_svg(&self) -> String {
        let mut painter = Painter::default();
        let groups = painter.features(&self.marks);
        format!("{}\n", painter.document(self.size, groups))
    }
}

/// Turns shapes into elements, and remembers the patterns that they use.
#[derive(Default)]
pub struct Painter {
    patterns: Vec<(Pattern, Color)>,
}

impl Painter {
    /// A group for each run of marks of one feature.
    pub fn features(&mut self, marks: &[Mark]) -> Vec<(Feature, Group)> {
        let runs = marks.chunk_by(|a, b| a.feature == b.feature);
        runs.map(|run| (run[0].feature, self.group(run[0].feature, run.iter().map(|mark| &mark.shape))))
            .collect()
    }

    pub fn group<'a>(&mut self, feature: Feature, shapes: impl IntoIterator<Item = &'a Shape>) -> Group {
        let mut group = Group::new().set("class", format!("{feature:?}"));
        shapes.into_iter().for_each(|shape| self.paint(shape, &mut group));
        group
    }

    pub fn document(self, size: Point, groups: Vec<(Feature, Group)>) -> Document {
        let document = Document::new()
            .set("width", size.x)
            .set("height", size.y)
            .set("viewBox", (0, 0, size.x, size.y))
            .set("font-family", FONTS)
            .set("text-anchor", "middle")
            .set("fill-rule", "evenodd")
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round")
            .add(self.definitions());
        groups.into_iter().fold(document, |document, (_, group)| document.add(group))
    }

    fn paint(&mut self, shape: &Shape, group: &mut Group) {
        match shape {
            Shape::Area { rings, fill, outline } => {
                let data: String = rings.iter().map(|ring| path_data(ring) + "Z").collect();
                let path = Path::new().set("d", data);
                let top = match fill.pattern {
                    None => colored(path, "fill", fill.color),
                    Some(pattern) => {
                        group.append(colored(path.clone(), "fill", fill.color));
                        if !self.patterns.contains(&pattern) {
                            self.patterns.push(pattern);
                        }
                        path.set("fill", format!("url(#{})", pattern_id(pattern))).into()
                    }
                };
                group.append(stroked(top, *outline));
            }
            Shape::Line { points, stroke } => {
                group.append(stroked(
                    Path::new().set("d", path_data(points)).set("fill", "none"),
                    Some(*stroke),
                ));
            }
            Shape::Disc { centre, radius, color, outline } => {
                let circle = Circle::new().set("cx", short(centre.x)).set("cy", short(centre.y));
                group.append(stroked(colored(circle.set("r", short(*radius)), "fill", *color), *outline));
            }
            Shape::Text(text) => group.append(text_element(text)),
        }
    }

    fn definitions(&self) -> Definitions {
        self.patterns.iter().copied().map(pattern_element).fold(Definitions::new(), Definitions::add)
    }
}

fn text_element(text: &Text) -> Element {
    let mut words = element::Text::new(&text.words)
        .set("x", short(text.centre.x))
        .set("y", short(text.baseline()))
        .set("font-size", text.size);
    if text.weight == Weight::Bold {
        words.assign("font-weight", "bold");
    }
    if text.halo.is_some() {
        words.assign("paint-order", "stroke");
    }
    stroked(colored(words, "fill", text.color), text.halo.map(|color| Stroke::new(color, HALO_WIDTH)))
}

/// Made from the look alone, so that pictures which share a web page agree on what an id means.
fn pattern_id((pattern, color): (Pattern, Color)) -> String {
    format!("{pattern:?}-{:06x}-{:.0}", color.rgb, color.opacity * 100.0)
}

fn pattern_element((pattern, color): (Pattern, Color)) -> element::Pattern {
    let line = |data, width| stroked(Path::new().set("d", data), Some(Stroke::new(color, width)));
    let (side, tile) = match pattern {
        Pattern::Stripes => (6, line("M-1 1L1 -1M-1 7L7 -1M5 7L7 5", 1.6)),
        Pattern::Mesh => (6, line("M-1 -1L7 7M-1 7L7 -1", 0.8)),
        Pattern::Dots => (8, line("M2 2h0.01M6 6h0.01", 2.2)),
        Pattern::Checks => (10, colored(Path::new().set("d", "M0 0h5v10h5v-5h-10Z"), "fill", color)),
    };
    element::Pattern::new()
        .set("id", pattern_id((pattern, color)))
        .set("patternUnits", "userSpaceOnUse")
        .set("width", side)
        .set("height", side)
        .add(tile)
}

/// Sets `property`, which is `fill` or `stroke`, with its opacity.
fn colored(element: impl Into<Element>, property: &str, color: Color) -> Element {
    let mut element = element.into();
    element.assign(property, format!("#{:06x}", color.rgb));
    if color.opacity < 1.0 {
        element.assign(format!("{property}-opacity"), color.opacity);
    }
    element
}

fn stroked(element: impl Into<Element>, stroke: Option<Stroke>) -> Element {
    let Some(stroke) = stroke else { return element.into() };
    let mut element = colored(element, "stroke", stroke.color);
    element.assign("stroke-width", stroke.width);
    if let Some(Dashes { dash, gap }) = stroke.dashes {
        element.assign("stroke-dasharray", (dash, gap));
    }
    element
}

fn path_data(points: &[Point]) -> String {
    let mut data = String::new();
    for (index, point) in points.iter().enumerate() {
        let command = if index == 0 { 'M' } else { 'L' };
        write!(data, "{command}{} {}", short(point.x), short(point.y)).expect("a string takes any text");
    }
    data
}

/// Rounds to a hundredth of a pixel, which keeps the file small.
fn short(pixels: f64) -> f64 {
    (pixels * 100.0).round() / 100.0
}
