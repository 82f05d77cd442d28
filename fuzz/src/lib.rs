//! What the fuzz targets share.

#[cfg(feature = "formats")]
pub mod formats;
#[path = "../../crates/skulker-geometry/tests/geometry/plain.rs"]
pub mod plain;
pub mod scene;
