//! The outer bound: triangles that hold all the ground, each dark unless the whole of it is surely lit,
//! and crossed no slower than the player could. What cannot be done here cannot be done.

mod cells;
mod cuts;
mod cycle;
mod detail;
mod front;
mod prover;
#[cfg(test)]
mod soundness;
mod steps;
mod tolls;

pub(super) use cells::Cells;
pub(super) use detail::Detail;
pub(super) use prover::Prover;
