//! Tests of the public API: small cases with known answers, and seeded comparisons with brute force.

mod mesh;
mod offset;
mod plain;
mod region;
mod router;
mod scenes;
mod shapes;
mod space;
mod visibility;
