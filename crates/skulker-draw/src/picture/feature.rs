//! The kinds of thing that a picture shows.

/// What a mark stands for. Later variants are painted over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Feature {
    /// The page under everything.
    Paper,
    /// The inside of the level's bounds, with its rim.
    Floor,
    /// The cells of a heat map.
    Heat,
    /// Open ground that the observer does not see.
    Shadow,
    /// Lines at round coordinates.
    Grid,
    /// All that a guard sees while it looks around.
    Sweep,
    /// The view of a guard whom the plan takes down.
    DoomedView,
    /// A guard's view.
    View,
    /// Where nobody is seen, which is why it hides the views.
    Cover,
    /// Stops sight only.
    Screen,
    /// Stops movement only.
    Fence,
    /// Where a body is gone for good.
    Stash,
    /// Where a body was seen, with the radius that later runs avoid.
    ExposedSpot,
    /// Stops movement and sight.
    Wall,
    /// Where a guard walks.
    Patrol,
    /// The facings through which a guard looks around.
    Turn,
    /// Where a hiding agent has been.
    Track,
    /// The observer and its path.
    Observer,
    /// How near to the goal or to a via point is near enough.
    GoalRadius,
    /// A guard's way through space and time.
    GuardInTime,
    /// The floor under a plan that rises through time.
    PlanShadow,
    /// The path of one of many simulated players.
    Route,
    /// Where one of many simulated players takes a guard down.
    Strike,
    /// Where a body lay unseen.
    SafeSpot,
    /// The part of the plan that comes after the instant shown.
    PlanAhead,
    /// A stretch of the plan with a body in tow.
    Carry,
    /// The player's path.
    Plan,
    /// The line that ties a distant label to its place.
    Leader,
    /// A place where the player stands still.
    Wait,
    /// Where the player starts.
    Start,
    /// A point to visit before the goal.
    Via,
    /// Where the player must end.
    Goal,
    /// A guard who can be taken down.
    Guard,
    /// A guard who cannot be taken down.
    InvulnerableGuard,
    /// A blow, from the player to the victim.
    Takedown,
    /// Where a body is put down.
    Drop,
    /// A guard who is down, or the body.
    Fallen,
    /// The last place where an agent was hidden before it was seen.
    SeenAgent,
    /// An agent that has not been seen.
    HiddenAgent,
    /// The observer at the tick shown.
    ObserverNow,
    /// The player at the instant shown.
    Player,
    /// The lines, markers and error bars of a chart.
    Series,
    /// Words on the map.
    Label,
    /// The heading, the coordinates along the edges and the scale bar.
    Margin,
    /// The key to the other features.
    Legend,
    /// The key to the colours of a heat map on a level.
    HeatKey,
}
