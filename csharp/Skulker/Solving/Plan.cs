using Skulker.Native;

namespace Skulker
{
    /// <summary>Where the player is at one time. It moves evenly from each waypoint to the next.</summary>
    public readonly struct Waypoint
    {
        private readonly SkulkerWaypoint native;

        internal Waypoint(SkulkerWaypoint native) => this.native = native;

        /// <summary>Seconds from the start.</summary>
        public double Time => native.time;

        /// <summary>The player's centre.</summary>
        public Point At => new Point(native.at);
    }

    /// <summary>What the player can do to a guard.</summary>
    public enum ActionKind
    {
        /// <summary>Take the guard down.</summary>
        Takedown = (int)SkulkerActionKind.Takedown,
        /// <summary>Put its body down.</summary>
        Drop = (int)SkulkerActionKind.Drop,
    }

    /// <summary>Something that the player does to a guard.</summary>
    public readonly struct PlanAction
    {
        internal unsafe PlanAction(SkulkerAction native) =>
            (Time, Kind, Guard) = (native.time, (ActionKind)native.kind, Boundary.FromNative(native.guard));

        /// <summary>Seconds from the start.</summary>
        public double Time { get; }

        /// <summary>What is done.</summary>
        public ActionKind Kind { get; }

        /// <summary>The guard's name.</summary>
        public string Guard { get; }
    }
}
