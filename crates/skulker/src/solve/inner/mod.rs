//! The inner bound: points joined by straight moves, each passed by the judge. What can be done here can
//! be done.

mod distances;
mod planner;
mod reach;
mod roadmap;
mod route;
mod script;
mod sites;
mod steps;
mod survey;
mod tighten;
mod tour;

pub(super) use planner::Planner;
pub(super) use reach::{arrivals, nearest_to_goal};
pub(super) use roadmap::Roadmap;
pub(super) use route::Route;
pub(super) use tighten::tighten;
