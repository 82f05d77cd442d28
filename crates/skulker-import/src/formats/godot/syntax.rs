//! Godot's text files: headings in brackets, each followed by `key = value` lines.

use std::collections::BTreeMap;

use skulker::geometry::Point;

use crate::error::{ImportError, Result};
use crate::formats::bulk::admit_values;
use crate::limits;

#[derive(Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Text(String),
    /// `true`, `null` and the like.
    Word(String),
    /// A list, a dictionary as its keys and values in turn, or a call such as `Vector2(1, 2)`, which has a name.
    Items(String, Vec<Value>),
}

pub type Entries = BTreeMap<String, Value>;

#[derive(Default)]
pub struct Section {
    pub kind: String,
    pub heading: Entries,
    pub entries: Entries,
    /// The length of its text.
    pub bytes: usize,
}

impl Value {
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn flag(&self) -> Option<bool> {
        if let Self::Word(word) = self { word.parse().ok() } else { None }
    }

    pub fn items(&self) -> &[Value] {
        if let Self::Items(_, items) = self { items } else { &[] }
    }

    /// The text in a call such as `NodePath("..")`.
    pub fn argument_of(&self, function: &str) -> Option<&str> {
        match self {
            Self::Items(name, items) if name == function => items.first()?.text(),
            _ => None,
        }
    }

    /// What a vector or an array of them holds.
    pub fn points(&self) -> Vec<Point> {
        let pairs = self.items().as_chunks().0.iter();
        pairs.filter_map(|[x, y]| Some(Point::new(x.number()?, y.number()?))).collect()
    }
}

/// Entries above the first heading are in a section with no kind.
pub fn parse(text: &str) -> Result<Vec<Section>> {
    admit_values(text)?;
    let mut parser = Parser { rest: text, is_too_deep: false };
    parser.sections().ok_or_else(|| {
        let line = text[..text.len() - parser.rest.len()].matches('\n').count() + 1;
        if parser.is_too_deep {
            return ImportError::past_limit(&format!("the values on line {line} nest deeper"), limits::DEPTH);
        }
        ImportError::damaged(format!("line {line} is not in Godot's text format"))
    })
}

struct Parser<'a> {
    rest: &'a str,
    is_too_deep: bool,
}

impl<'a> Parser<'a> {
    fn sections(&mut self) -> Option<Vec<Section>> {
        let (mut sections, mut section) = (Vec::new(), Section::default());
        while self.peek().is_some() {
            let before = self.rest.len();
            if self.eat('[') {
                let kind = self.take_while(|letter| !letter.is_whitespace() && letter != ']').to_owned();
                sections.push(std::mem::replace(&mut section, Section { kind, ..Section::default() }));
                while !self.eat(']') {
                    section.heading.extend([self.entry()?]);
                }
            } else {
                section.entries.extend([self.entry()?]);
            }
            section.bytes += before - self.rest.len();
        }
        sections.push(section);
        Some(sections)
    }

    fn entry(&mut self) -> Option<(String, Value)> {
        let key = if self.eat('"') {
            self.string()?
        } else {
            self.take_while(|it| !"=\n".contains(it)).trim().to_owned()
        };
        self.eat('=').then_some(())?;
        Some((key, self.value(0)?))
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        // Names and paths are strings with a mark in front.
        let _ = self.eat('&') || self.eat('^');
        if self.eat('"') {
            return self.string().map(Value::Text);
        }
        if let Some((_, close)) = [('[', ']'), ('{', '}')].into_iter().find(|&(open, _)| self.eat(open)) {
            return Some(Value::Items(String::new(), self.items(close, depth)?));
        }
        let word = self.take_while(|letter| letter.is_alphanumeric() || "_.+-#".contains(letter));
        if let Ok(number) = word.parse() {
            return Some(Value::Number(number));
        }
        // The types of a typed list, as in `Array[int]([1, 2])`.
        if self.rest.starts_with('[') && self.eat('[') {
            self.items(']', depth)?;
        }
        if self.rest.starts_with('(') && self.eat('(') {
            return Some(Value::Items(word.to_owned(), self.items(')', depth)?));
        }
        (!word.is_empty()).then(|| Value::Word(word.to_owned()))
    }

    fn items(&mut self, close: char, depth: usize) -> Option<Vec<Value>> {
        self.is_too_deep = depth >= limits::DEPTH;
        (!self.is_too_deep).then_some(())?;
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(self.value(depth + 1)?);
            (self.eat(',') || self.eat(':') || self.peek() == Some(close)).then_some(())?;
        }
        Some(items)
    }

    /// What follows an opening quote.
    fn string(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text += self.take_while(|letter| !matches!(letter, '"' | '\\'));
            let mut letters = self.rest.chars();
            let is_end = letters.next()? == '"';
            if !is_end {
                text.push(match letters.next()? {
                    'n' => '\n',
                    't' => '\t',
                    other => other,
                });
            }
            self.rest = letters.as_str();
            if is_end {
                return Some(text);
            }
        }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// The next character that is no space or comment.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with(';') {
            self.take_while(|letter| letter != '\n');
            self.rest = self.rest.trim_start();
        }
        self.rest.chars().next()
    }

    fn eat(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        if is_next {
            self.rest = &self.rest[1..];
        }
        is_next
    }
}
