//! The level that is being edited, its history, and what is selected in it.

mod item;
mod parts;

use skulker::level::LevelFile;

pub use self::item::{Intent, Item, Kind, rectangle, tidy};
pub use self::parts::{add_guard, blank, new_observer, unit};

/// The oldest steps are forgotten past this many.
const MOST_UNDO_STEPS: usize = 500;

/// Widgets change `file` freely. [`Document::commit`] then turns each finished gesture into one step.
pub struct Document {
    pub file: LevelFile,
    pub selection: Vec<Item>,
    /// The level as of the last finished gesture.
    committed: LevelFile,
    past: Vec<LevelFile>,
    future: Vec<LevelFile>,
}

impl Document {
    pub fn new(file: LevelFile) -> Self {
        Self { committed: file.clone(), file, selection: Vec::new(), past: Vec::new(), future: Vec::new() }
    }

    pub fn commit(&mut self) {
        if self.file != self.committed {
            self.past.push(std::mem::replace(&mut self.committed, self.file.clone()));
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDO_STEPS));
            self.future.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(file) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.committed, file.clone()));
            self.replace(file);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(file) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.committed, file.clone()));
            self.replace(file);
        }
    }

    /// Items are known by their place in a list, so the selection lasts only if the lists keep their lengths.
    pub fn replace(&mut self, file: LevelFile) {
        if Item::all(&file) != Item::all(&self.file) {
            self.selection.clear();
        }
        self.file = file;
    }

    pub fn forget_what_is_gone(&mut self) {
        let all = Item::all(&self.file);
        self.selection.retain(|item| all.contains(item));
    }

    pub fn select_all(&mut self) {
        self.selection = Item::all(&self.file);
    }

    pub fn delete_selection(&mut self) {
        self.selection.sort();
        self.selection.drain(..).rev().for_each(|item| item.delete(&mut self.file));
    }

    /// Selects the copies, which lie `offset` from their originals.
    pub fn duplicate_selection(&mut self, offset: skulker::geometry::Point) {
        self.selection = self.selection.iter().filter_map(|item| item.duplicate(&mut self.file)).collect();
        self.selection.iter().for_each(|item| item.shift(&mut self.file, offset));
    }
}
