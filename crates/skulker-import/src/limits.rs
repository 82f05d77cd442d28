//! How large an imported file may be. The level that it gives must also keep to `skulker::level::limits`.

/// Bytes in one file. Some formats embed pictures.
pub const FILE_BYTES: u64 = 256 << 20;

/// Cells in all tile layers together.
pub const CELLS: u64 = 4096 * 4096;

/// Layers, objects and nodes, counting those in each instance of a scene.
pub const NODES: usize = 500_000;

/// How deep groups, scenes and values may nest.
pub const DEPTH: usize = 100;

/// Vertices in all shapes before they are merged. A block of like rectangles counts as one rectangle.
pub const VERTICES: usize = 1_000_000;
