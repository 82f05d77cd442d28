//! How large an imported file may be. The level that it gives must also keep to `skulker::level::limits`.

/// Bytes in one file. Some formats embed pictures.
pub const FILE_BYTES: u64 = 256 << 20;

/// Values in one Tiled, Godot or SVG file. A list, a table or an element counts as ten.
pub const VALUES: usize = 25_000_000;

/// Attributes of one XML element.
pub const ATTRIBUTES: usize = 2000;

/// Bytes that a level's objects take once every instance, clone, template and tile is unfolded.
pub const UNFOLDED_BYTES: usize = 256 << 20;

/// Cells in all tile layers together.
pub const CELLS: u64 = 4096 * 4096;

/// Layers, objects and nodes, counting those in each instance of a scene.
pub const NODES: usize = 500_000;

/// How deep groups, scenes and values may nest.
pub const DEPTH: usize = 100;

/// Vertices in all shapes before they are merged. A block of like rectangles counts as one rectangle.
pub const VERTICES: usize = 1_000_000;
