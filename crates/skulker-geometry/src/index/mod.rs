//! Spatial indexes.

mod box_tree;
mod clearings;

pub(crate) use box_tree::BoxTree;
pub(crate) use clearings::Clearings;
