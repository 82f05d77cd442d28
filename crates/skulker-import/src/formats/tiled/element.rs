//! An XML element that can be changed and written out again.

use std::collections::BTreeMap;

use crate::error::{ImportError, Result};
use crate::limits;

#[derive(Default)]
pub struct Element {
    pub tag: String,
    pub attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.to_owned(), ..Self::default() }
    }

    pub fn from_xml(node: roxmltree::Node, depth: usize) -> Result<Self> {
        if depth > limits::DEPTH {
            return Err(ImportError::past_limit("groups nest deeper", limits::DEPTH));
        }
        let children = node.children().filter(roxmltree::Node::is_element);
        Ok(Self {
            tag: node.tag_name().name().to_owned(),
            attributes: node.attributes().map(|it| (it.name().to_owned(), it.value().to_owned())).collect(),
            children: children.map(|child| Self::from_xml(child, depth + 1)).collect::<Result<_>>()?,
            text: node.text().unwrap_or_default().trim().to_owned(),
        })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.attributes.insert(name.to_owned(), value.to_string());
    }

    pub fn whole_number(&self, name: &str) -> Result<i64> {
        let number = self.get(name).and_then(|text| text.parse().ok());
        number
            .ok_or_else(|| ImportError::damaged(format!("a <{}> has no whole number for `{name}`", self.tag)))
    }

    pub fn write(&self, xml: &mut String) {
        xml.extend(["<", &self.tag]);
        for (name, value) in &self.attributes {
            xml.extend([" ", name, "=\"", &escaped(value), "\""]);
        }
        // The `tiled` crate takes the end tag of an external tile set for the end of the map.
        if self.text.is_empty() && self.children.is_empty() {
            return xml.push_str("/>");
        }
        xml.extend([">", &escaped(&self.text)]);
        self.children.iter().for_each(|child| child.write(xml));
        xml.extend(["</", &self.tag, ">"]);
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
