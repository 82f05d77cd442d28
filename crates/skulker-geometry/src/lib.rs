//! Regions, line of sight, visibility polygons and shortest routes in the plane.
