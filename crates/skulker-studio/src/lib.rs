//! A level editor that solves as you edit.
//!
//! [`Studio`] is the whole interface, and needs only an [`egui::Ui`]. It holds no rules of the game: answers
//! come from `skulker`, and what the map shows comes from `skulker-draw`.

mod document;
mod files;
mod map;
mod paint;
mod panels;
mod studio;
mod work;

pub use files::Request;
pub use studio::Studio;
