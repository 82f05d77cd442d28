//! Spatial indexes.

mod anchors;
mod box_tree;
mod clearings;

pub(crate) use anchors::Anchors;
pub(crate) use box_tree::BoxTree;
pub(crate) use clearings::Clearings;
