//! Tiled's JSON, as the elements that its XML has. Most keys are simply attributes there.

use serde_json::{Map, Value};

use super::element::Element;

/// Tiled writes this many digits of a fraction to XML. Keeping no more makes the two forms give one level.
const DIGITS: usize = 6;

/// The tag of each child that is under a key.
const CHILDREN: [(&str, &str); 8] = [
    ("tilesets", "tileset"),
    ("tileset", "tileset"),
    ("tiles", "tile"),
    ("tileoffset", "tileoffset"),
    ("objectgroup", "objectgroup"),
    ("objects", "object"),
    ("object", "object"),
    ("layers", "layer"),
];

/// A map, tile set or template. A file that does not say which is taken for a map.
pub fn from_json(file: &Value) -> Element {
    let mut root = element(file["type"].as_str().unwrap_or("map"), file);
    root.attributes.remove("type");
    root
}

fn element(tag: &str, value: &Value) -> Element {
    let kind = value["type"].as_str().filter(|_| tag == "layer");
    let mut element = Element::new(
        kind.filter(|kind| ["objectgroup", "group", "imagelayer"].contains(kind)).unwrap_or(tag),
    );
    for (key, value) in value.as_object().into_iter().flatten() {
        let is_layer_kind = key == "type" && ["layer", "objectgroup"].contains(&tag);
        let is_name = !key.is_empty() && key.bytes().all(|letter| letter.is_ascii_alphabetic());
        match (key.as_str(), value) {
            ("ellipse" | "capsule" | "point", Value::Bool(true)) | ("text", Value::Object(_)) => {
                element.children.push(Element::new(key));
            }
            ("polygon" | "polyline", Value::Array(points)) => {
                let points: Vec<_> =
                    points.iter().map(|it| format!("{},{}", text(&it["x"]), text(&it["y"]))).collect();
                element.children.push(with(Element::new(key), "points", points.join(" ")));
            }
            ("properties", Value::Array(list)) => {
                element.children.push(properties(list.iter().map(property)))
            }
            ("data", _) | (_, Value::Array(_) | Value::Object(_) | Value::Null) => {}
            (_, Value::Bool(flag)) if is_name => element.set(key, u8::from(*flag)),
            _ if is_name && !is_layer_kind => element.set(key, text(value)),
            _ => {}
        }
    }
    // In this order, since layers refer to the tile sets above them.
    for (key, tag) in CHILDREN {
        let children = value[key].as_array().map_or(std::slice::from_ref(&value[key]), Vec::as_slice);
        element.children.extend(children.iter().filter(|it| it.is_object()).map(|it| self::element(tag, it)));
    }
    if value["imagewidth"].is_number() {
        let image = with(Element::new("image"), "width", text(&value["imagewidth"]));
        element.children.push(with(image, "height", text(&value["imageheight"])));
    }
    if element.tag == "layer" {
        element.children.push(data(value));
    }
    element
}

fn data(layer: &Value) -> Element {
    let cells = |holder: &Value| match &holder["data"] {
        Value::Array(cells) => cells.iter().fold(String::new(), |mut list, cell| {
            list.extend([&text(cell), ","]);
            list
        }),
        other => other.as_str().unwrap_or_default().to_owned(),
    };
    let chunks = layer["chunks"].as_array().into_iter().flatten();
    let children = chunks.map(|chunk| Element { text: cells(chunk), ..element("chunk", chunk) }).collect();
    let data = Element { text: cells(layer), children, ..Element::new("data") };
    let data = with(data, "encoding", layer["encoding"].as_str().unwrap_or("csv"));
    with(data, "compression", layer["compression"].as_str().unwrap_or_default())
}

fn properties(list: impl Iterator<Item = Element>) -> Element {
    Element { children: list.collect(), ..Element::new("properties") }
}

fn property(entry: &Value) -> Element {
    let property = typed(&text(&entry["name"]), entry["type"].as_str(), &entry["value"]);
    with(property, "propertytype", entry["propertytype"].as_str().unwrap_or_default())
}

/// The members of a class come with no types, which are in the project file. Their values tell enough.
fn typed(name: &str, kind: Option<&str>, value: &Value) -> Element {
    let members =
        |members: &Map<_, _>| properties(members.iter().map(|(name, value)| typed(name, None, value)));
    let (plain_kind, children) = match value {
        Value::Object(class) => ("class", vec![members(class)]),
        Value::Bool(_) => ("bool", Vec::new()),
        Value::Number(_) => ("float", Vec::new()),
        _ => ("string", Vec::new()),
    };
    let property = with(Element { children, ..Element::new("property") }, "name", name);
    with(with(property, "type", kind.unwrap_or(plain_kind)), "value", text(value))
}

fn with(mut element: Element, name: &str, value: impl ToString) -> Element {
    element.set(name, value);
    element
}

fn text(value: &Value) -> String {
    match (value, value.as_f64()) {
        (Value::Number(whole), _) if !whole.is_f64() => whole.to_string(),
        (_, Some(number)) if number.fract() != 0.0 => format!("{number:.*e}", DIGITS - 1),
        (_, Some(number)) => number.to_string(),
        (Value::String(text), _) => text.clone(),
        _ => value.to_string(),
    }
}
