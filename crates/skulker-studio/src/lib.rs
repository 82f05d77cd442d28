//! A level editor that solves as you edit.
//!
//! [`Studio`] is the whole interface, and needs only an [`egui::Ui`]. It holds no rules of the game: answers
//! come from `skulker`, and what the map shows comes from `skulker-draw`.
//!
//! ```
//! let context = egui::Context::default();
//! let mut studio = skulker_studio::Studio::new(&context, None);
//! let mut frame = context.run_ui(egui::RawInput::default(), |ui| studio.show(ui));
//! assert!(!frame.shapes.is_empty());
//! # frame.textures_delta.clear();
//! ```

mod document;
mod files;
mod map;
mod paint;
mod panels;
mod studio;
mod work;

pub use files::Request;
pub use studio::Studio;
