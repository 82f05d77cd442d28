//! SVG drawings. `usvg` works out styles, clones and transforms, but forgets labels, so they are found by id.

use kurbo::{Affine, BezPath, PathEl};
use roxmltree::Document;
use rustc_hash::FxHashMap;
use skulker::geometry::{Point, Rect, Winding};
use usvg::tiny_skia_path::{self as skia, PathSegment};

use super::parse_xml;
use crate::error::{ImportError, Result};
use crate::limits;
use crate::report::list;
use crate::sketch::{Figure, Ink, Kind, Node, NodeId, Properties, Property, Sketch, admit_nodes, widened};

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";

/// Hidden layers count, as they do in other editors. Effects and arrowheads are no part of a shape.
const STYLE: &str = "* { display: inline !important; filter: none !important; marker-start: none !important; \
                     marker-mid: none !important; marker-end: none !important }";

/// What the ids begin with that elements without one are given.
const MADE_UP: &str = "skulker-";

const SHAPES: [&str; 9] = ["g", "use", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];

/// The stroker's tolerance is a quarter of a unit divided by its resolution, which is this over a path's size.
const STROKE_RESOLUTION: f32 = 1000.0;

/// What an element counts as, beside its attributes.
const LEAST_ELEMENT: usize = 200;

/// The elements that have ids.
type Elements<'a> = FxHashMap<&'a str, roxmltree::Node<'a, 'a>>;

struct Reader<'a> {
    elements: Elements<'a>,
    sketch: Sketch,
    clipped: Vec<String>,
}

pub fn read(text: &str) -> Result<Sketch> {
    let (text, view_box) = prepared(text)?;
    let document = parse_xml(&text)?;
    let elements: Elements =
        document.descendants().filter_map(|element| Some((element.attribute("id")?, element))).collect();
    ImportError::admit_unfolded(unfolded_bytes(
        document.root_element(),
        &elements,
        &mut FxHashMap::default(),
        0,
    )?)?;
    let options = usvg::Options {
        style_sheet: Some(STYLE.to_owned()),
        max_depth: limits::DEPTH as u32,
        ..Default::default()
    };
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = usvg::Tree::from_xmltree(&document, &options, &resolvers).map_err(ImportError::damaged)?;

    let size = Point::new(widened(tree.size().width()), widened(tree.size().height()));
    let page = view_box.unwrap_or(Rect { min: Point::ZERO, max: size });
    let mut reader = Reader { elements, sketch: Sketch::default(), clipped: Vec::new() };
    reader.sketch.bounds = Some(page);
    reader.sketch.properties = properties(document.root_element());
    reader.add_children(tree.root(), None, Affine::translate((page.min.x, page.min.y)))?;

    let Reader { mut sketch, clipped, .. } = reader;
    if !clipped.is_empty() {
        sketch.notes.insert(format!("Clips and masks were not applied to: {}.", list(clipped)));
    }
    if document.descendants().any(|element| ["text", "image"].contains(&element.tag_name().name())) {
        sketch.notes.insert("Text and pictures were left out.".to_owned());
    }
    Ok(sketch)
}

/// How much `usvg` will read for an element, since it reads a clone's original again for each clone.
fn unfolded_bytes(
    element: roxmltree::Node,
    elements: &Elements,
    known: &mut FxHashMap<roxmltree::NodeId, usize>,
    depth: usize,
) -> Result<usize> {
    if let Some(&bytes) = known.get(&element.id()) {
        return Ok(bytes);
    }
    if depth > limits::DEPTH {
        return Err(ImportError::past_limit("groups and clones nest deeper", limits::DEPTH));
    }
    // A clone of itself counts as nothing, and is left out.
    known.insert(element.id(), 0);
    let link = element.attributes().find(|it| it.name() == "href" && element.has_tag_name("use"));
    let original = link.and_then(|link| elements.get(link.value().trim().strip_prefix('#')?).copied());
    let own = element.attributes().filter(|it| it.name() != "href").map(|it| it.value().len());
    let mut bytes = LEAST_ELEMENT + own.sum::<usize>();
    for part in element.children().filter(roxmltree::Node::is_element).chain(original) {
        bytes = bytes.saturating_add(unfolded_bytes(part, elements, known, depth + 1)?);
    }
    known.insert(element.id(), bytes);
    Ok(bytes)
}

/// The text with an id on every shape and no size on the page, which makes its unit that of the `viewBox`.
fn prepared(text: &str) -> Result<(String, Option<Rect>)> {
    let document: Document = parse_xml(text)?;
    let root = document.root_element();
    let view_box = root.attribute("viewBox").and_then(|text| text.parse::<svgtypes::ViewBox>().ok());
    let sizes = root.attributes().filter(|it| view_box.is_some() && ["width", "height"].contains(&it.name()));
    let mut edits: Vec<_> = sizes.map(|attribute| (attribute.range(), String::new())).collect();
    let shapes = || root.descendants().filter(|it| SHAPES.contains(&it.tag_name().name()));
    admit_nodes(shapes().count())?;
    for element in shapes().filter(|it| !it.has_attribute("id")) {
        let start = element.range().start;
        let tag =
            text[start..].find(|letter: char| letter.is_whitespace() || "/>".contains(letter)).unwrap_or(0);
        edits.push((start + tag..start + tag, format!(" id=\"{MADE_UP}{start}\"")));
    }
    // An entity repeats its elements, and they may come from above the root.
    edits.sort_by_key(|(range, _)| range.start);
    edits.dedup();
    let (mut edited, mut done) = (String::with_capacity(text.len()), 0);
    for (range, replacement) in edits.into_iter().filter(|(range, _)| range.start >= root.range().start) {
        edited.extend([&text[done..range.start], &replacement]);
        done = range.end;
    }
    let page =
        view_box.map(|it| Rect { min: Point::new(it.x, it.y), max: Point::new(it.x + it.w, it.y + it.h) });
    Ok((edited + &text[done..], page))
}

impl Reader<'_> {
    /// `to_page` takes `usvg`'s coordinates to the drawing's.
    fn add_children(&mut self, group: &usvg::Group, parent: Option<NodeId>, to_page: Affine) -> Result<()> {
        for child in group.children() {
            let pose = to_page * affine(child.abs_transform());
            let mut node = Node { parent, pose, ..self.named(child.id()) };
            match child {
                usvg::Node::Path(path) => {
                    node.aliases = colours(path);
                    let figure = figure(path).transformed(pose);
                    self.sketch.add(Node { anchor: figure.centre(), figure: Some(figure), ..node })?;
                }
                usvg::Node::Group(inner) => {
                    let first = self.sketch.nodes.len();
                    // A group with no id only carries the transform or opacity of the shape in it.
                    if inner.id().is_empty() {
                        self.add_children(inner, parent, to_page)?;
                    } else {
                        node.kind = if node.kind == Kind::Layer { Kind::Layer } else { Kind::Group };
                        self.sketch.add(node)?;
                        self.add_children(inner, Some(first), to_page)?;
                        self.centre_group(first);
                    }
                    if (inner.clip_path().is_some() || inner.mask().is_some())
                        && first < self.sketch.nodes.len()
                    {
                        self.clipped.push(self.sketch.label(first).to_owned());
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn centre_group(&mut self, group: NodeId) {
        let rects = self.sketch.nodes[group..].iter().filter_map(|node| node.figure.as_ref()?.rect());
        self.sketch.nodes[group].anchor = rects.reduce(Rect::union).map(Rect::centre);
    }

    fn named(&self, id: &str) -> Node {
        let Some(&element) = self.elements.get(id) else { return Node::default() };
        let stem = id.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '-');
        let is_chosen = !id.starts_with(MADE_UP) && !SHAPES.contains(&stem) && stem != "layer";
        let mut names = element.attribute((INKSCAPE, "label")).into_iter().chain(is_chosen.then_some(id));
        let name = names.next().unwrap_or_default().to_owned();
        let classes = element.attribute("class").unwrap_or_default().split_whitespace().chain(names);
        let is_layer = element.attribute((INKSCAPE, "groupmode")) == Some("layer");
        Node {
            kind: if is_layer { Kind::Layer } else { Kind::Thing },
            name,
            classes: classes.map(str::to_owned).collect(),
            id: id.to_owned(),
            properties: properties(element),
            ..Node::default()
        }
    }
}

/// `data-` attributes, and `key = value` lines in the description.
fn properties(element: roxmltree::Node) -> Properties {
    let description = element.children().find(|child| child.has_tag_name("desc")).and_then(|it| it.text());
    let lines = description.unwrap_or_default().split(['\n', ';']).filter_map(|line| line.split_once('='));
    let attributes =
        element.attributes().filter_map(|it| Some((it.name().strip_prefix("data-")?, it.value())));
    let text = |value: &str| Property::Text(value.trim().trim_matches('"').to_owned());
    lines.chain(attributes).map(|(key, value)| (key.trim().replace('-', "_"), text(value))).collect()
}

/// Names for the shapes of a drawing that has no layers or labels.
fn colours(shape: &usvg::Path) -> Vec<String> {
    let paints =
        [("stroke", shape.stroke().map(usvg::Stroke::paint)), ("fill", shape.fill().map(usvg::Fill::paint))];
    let name = |(part, paint)| match paint {
        Some(&usvg::Paint::Color(usvg::Color { red, green, blue, .. })) => {
            Some(format!("{part} #{red:02x}{green:02x}{blue:02x}"))
        }
        _ => None,
    };
    paints.into_iter().filter_map(name).collect()
}

fn figure(shape: &usvg::Path) -> Figure {
    let path = curve(shape.data());
    let is_closed = matches!(path.elements().last(), Some(PathEl::ClosePath));
    let stroke = shape.stroke().and_then(|stroke| {
        let size =
            shape.data().bounds().width().max(shape.data().bounds().height()).max(stroke.width().get());
        shape.data().stroke(&stroke.to_tiny_skia(), STROKE_RESOLUTION / size)
    });
    let fill = match shape.fill().map(usvg::Fill::rule) {
        Some(usvg::FillRule::EvenOdd) => Some(Winding::EvenOdd),
        Some(usvg::FillRule::NonZero) => Some(Winding::NonZero),
        None => (stroke.is_none() && is_closed).then_some(Winding::NonZero),
    };
    let ink = match stroke {
        Some(outline) => Ink::Stroke(curve(&outline)),
        None if fill.is_none() => Ink::Hairline,
        None => Ink::None,
    };
    Figure { path, fill, ink, is_route: fill.is_none() || !is_closed }
}

fn curve(path: &skia::Path) -> BezPath {
    let point = |point: skia::Point| kurbo::Point::new(widened(point.x), widened(point.y));
    let step = |segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
        PathSegment::QuadTo(handle, to) => PathEl::QuadTo(point(handle), point(to)),
        PathSegment::CubicTo(first, second, to) => PathEl::CurveTo(point(first), point(second), point(to)),
        PathSegment::Close => PathEl::ClosePath,
    };
    path.segments().map(step).collect()
}

fn affine(it: usvg::Transform) -> Affine {
    Affine::new([it.sx, it.ky, it.kx, it.sy, it.tx, it.ty].map(widened))
}
