//! Drives the studio's real interface, without a window.

mod answers;
mod editing;
mod files;
mod user;
