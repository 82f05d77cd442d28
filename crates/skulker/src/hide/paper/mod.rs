//! The three heuristics of Singh and Verbrugge's paper on hiding strategies.

mod centering;
mod greedy;
mod max_shadow;
mod vistas;

pub use centering::centering;
pub use greedy::greedy;
pub use max_shadow::max_shadow;
pub use vistas::Vistas;
