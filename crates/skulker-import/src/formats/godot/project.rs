//! A project's scenes and resources, each read once, and the references between them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::syntax::{Section, Value, parse};
use crate::error::{ImportError, Result};
use crate::files::{Files, beside};
use crate::formats::has_ending;

const PROJECT_FILE: &str = "project.godot";

/// The `format` that Godot 4 began with.
const GODOT_4: f64 = 3.0;

pub struct Project<'a> {
    /// The nearest project file above the level.
    settings: Option<PathBuf>,
    files: &'a mut Files,
    documents: FxHashMap<PathBuf, Rc<Document>>,
}

/// A scene or a resource file.
pub struct Document {
    pub path: PathBuf,
    pub sections: Vec<Section>,
    /// The numbers of the sections that are about nodes.
    pub nodes: Vec<usize>,
    /// The section of each resource, by whether it is external and its id.
    resources: FxHashMap<(bool, String), usize>,
}

/// One section of a document: a resource, or what one scene says about a node.
#[derive(Clone)]
pub struct Entry {
    pub document: Rc<Document>,
    pub index: usize,
}

impl Entry {
    pub fn section(&self) -> &Section {
        &self.document.sections[self.index]
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.section().entries.get(key)
    }

    pub fn heading(&self, key: &str) -> Option<&str> {
        self.section().heading.get(key)?.text()
    }

    /// The declaration of the resource that one of its values refers to.
    pub fn declaration(&self, value: &Value) -> Result<Option<Entry>> {
        let external = value.argument_of("ExtResource");
        let Some(id) = external.or(value.argument_of("SubResource")) else { return Ok(None) };
        let index = self.document.resources.get(&(external.is_some(), id.to_owned())).ok_or_else(|| {
            ImportError::damaged(format!("the resource \"{id}\" is not declared")).within(&self.document.path)
        })?;
        Ok(Some(Entry { document: self.document.clone(), index: *index }))
    }
}

impl<'a> Project<'a> {
    pub fn around(scene: &Path, files: &'a mut Files) -> Self {
        let scene = scene.canonicalize().unwrap_or_default();
        let settings = scene.ancestors().map(|folder| folder.join(PROJECT_FILE)).find(|path| path.is_file());
        Self { settings, files, documents: FxHashMap::default() }
    }

    pub fn physics_names(&mut self) -> Result<BTreeMap<u32, String>> {
        let Some(path) = &self.settings else { return Ok(BTreeMap::new()) };
        let sections = parse(&self.files.text(path, "project")?).map_err(|error| error.within(path))?;
        let entries =
            sections.iter().filter(|section| section.kind == "layer_names").flat_map(|it| &it.entries);
        let named = |(key, name): (&String, &Value)| {
            Some((key.strip_prefix("2d_physics/layer_")?.parse().ok()?, name.text()?.to_owned()))
        };
        Ok(entries.filter_map(named).collect())
    }

    /// `what` is the kind of file, for errors.
    pub fn document(&mut self, spelling: &Path, what: &str) -> Result<Rc<Document>> {
        // Each instance asks again, and asking the file system is slow.
        if let Some(document) = self.documents.get(spelling) {
            return Ok(document.clone());
        }
        let path = spelling.canonicalize().unwrap_or_else(|_| spelling.to_owned());
        let document = self.documents.get(&path).cloned().map_or_else(|| self.read(&path, what), Ok)?;
        self.documents.extend([(path, document.clone()), (spelling.to_owned(), document.clone())]);
        Ok(document)
    }

    fn read(&mut self, path: &Path, what: &str) -> Result<Rc<Document>> {
        if !has_ending(path, "tscn") && !has_ending(path, "tres") {
            let cause = format!("the {what} {} is not in a text format", path.display());
            return Err(ImportError::new(cause, "save it as .tscn or .tres"));
        }
        let is_level = self.documents.is_empty();
        let document = Document::new(path, &self.files.text(path, what)?);
        document.map(Rc::new).map_err(|error| if is_level { error } else { error.within(path) })
    }

    /// The file that an `ext_resource` declares.
    pub fn external(&mut self, declaration: &Entry, what: &str) -> Result<Rc<Document>> {
        let written = declaration.heading("path").unwrap_or_default();
        let path = match (written.strip_prefix("res://"), &self.settings) {
            (None, _) => beside(&declaration.document.path, written),
            (Some(relative), Some(settings)) => beside(settings, relative),
            (Some(_), None) => {
                let cause =
                    format!("the {what} {written} cannot be found, as no folder above has a {PROJECT_FILE}");
                return Err(ImportError::new(cause, "import the scene from within its project"));
            }
        };
        self.document(&path, what)
    }

    /// The resource that a value refers to, and its class.
    pub fn resource(&mut self, holder: &Entry, value: &Value, what: &str) -> Result<Option<(Entry, String)>> {
        let Some(declaration) = holder.declaration(value)? else { return Ok(None) };
        let class = |entry: &Entry| entry.heading("type").unwrap_or_default().to_owned();
        if declaration.section().kind == "sub_resource" {
            return Ok(Some((declaration.clone(), class(&declaration))));
        }
        let document = self.external(&declaration, what)?;
        let index = document.sections.iter().position(|section| section.kind == "resource");
        let index =
            index.ok_or_else(|| ImportError::damaged("it holds no resource").within(&document.path))?;
        Ok(Some((Entry { document: document.clone(), index }, class(&Entry { document, index: 1 }))))
    }
}

impl Document {
    fn new(path: &Path, text: &str) -> Result<Self> {
        let sections = parse(text)?;
        let header = sections.get(1).filter(|it| ["gd_scene", "gd_resource"].contains(&it.kind.as_str()));
        let header =
            header.ok_or_else(|| ImportError::damaged("it does not begin as a scene or a resource does"))?;
        if header.heading.get("format").and_then(Value::number).is_some_and(|format| format < GODOT_4) {
            return Err(ImportError::new(
                "the file is from Godot 3 or older",
                "convert the project to Godot 4",
            ));
        }
        let resources = sections.iter().enumerate().filter_map(|(index, section)| {
            Some(((section.kind == "ext_resource", section.heading.get("id")?.text()?.to_owned()), index))
        });
        let nodes = (0..sections.len()).filter(|&index| sections[index].kind == "node").collect();
        Ok(Self { path: path.to_owned(), nodes, resources: resources.collect(), sections })
    }
}
