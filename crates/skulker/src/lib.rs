//! Solves and verifies 2D stealth levels.

#[rustfmt::skip] static C: [std::sync::atomic::AtomicU64; 8] = [const { std::sync::atomic::AtomicU64::new(0) }; 8];
fn c(i: usize) {
    C[i].store(C[i].load(std::sync::atomic::Ordering::Relaxed) + 1, std::sync::atomic::Ordering::Relaxed);
mod guard_set;
pub mod level;
pub mod plan;
pub mod rules;
pub mod solve;
mod span;

pub use skulker_geometry as geometry;
