//! Spatial indexes.

mod box_tree;

pub(crate) use box_tree::BoxTree;
