//! How much of the time limit is worth sampling.
//!
//! Samples spread over ten minutes are wasted on a level that takes ten seconds to cross, and a span shorter
//! than a patrol can miss the only gap in it.

use crate::geometry::Router;
use crate::level::{Bodies, Level, Player, Takedowns};

/// A random tree's routes are this many times as slow as the shortest, with room to spare.
const DAWDLING: f64 = 4.0;

/// Time for a dawdling walk, the longest patrol, and the take-downs that the rules suggest.
pub(super) fn usual_span(level: &Level, player: &Player) -> f64 {
    let crossing = level.extent.longer_side();
    let walk = shortest_walk(level, player).max(crossing) / player.speed;
    let vulnerable = level.guards.iter().filter(|guard| !guard.invulnerable).count() as f64;
    let victims = match level.rules.takedowns {
        Takedowns::Forbidden => 0.0,
        Takedowns::Allowed => vulnerable.min(2.0),
        Takedowns::Required => vulnerable,
    };
    let hauls = level.rules.bodies == Bodies::Stash && player.carry_speed > 0.0;
    let haul = if hauls { crossing / 2.0 / player.carry_speed } else { 0.0 };
    DAWDLING * walk
        + level.longest_round()
        + victims * (player.takedown_time + crossing / 2.0 / player.speed + haul)
}

/// Past each via point to the goal. A point that cannot be stood on counts as the crow flies.
fn shortest_walk(level: &Level, player: &Player) -> f64 {
    let router = Router::new(&level.ground, player.radius);
    let stops = [&[player.start][..], &player.via, &[player.goal]].concat();
    let routes = stops.windows(2).map(|ends| router.route(ends[0], ends[1]).unwrap_or_else(|| ends.to_vec()));
    routes.map(|route| route.windows(2).map(|step| step[0].distance(step[1])).sum::<f64>()).sum()
}
