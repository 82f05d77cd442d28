//! When a place is lit, or within reach of a guard, worked out once for each guard's period.

mod exposure;
mod itinerary;
mod lighting;
mod shade;
mod timetable;

pub(super) use exposure::Exposure;
pub(super) use itinerary::{Itinerary, Stand};
pub(super) use lighting::Lighting;
pub(super) use timetable::Timetable;
