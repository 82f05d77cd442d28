using Skulker.Native;

namespace Skulker
{
    /// <summary>How agents choose where to go.</summary>
    public enum Strategy
    {
        /// <summary>Guesses where the watchers are going, and makes for what is safe in most futures.</summary>
        Foresight = (int)SkulkerStrategy.Foresight,
        /// <summary>Stays put until the light comes, then steps to the nearest shadow.</summary>
        Greedy = (int)SkulkerStrategy.Greedy,
        /// <summary>Stays put until the light comes, then strides to the middle of the widest arc of shadow.</summary>
        MaxShadow = (int)SkulkerStrategy.MaxShadow,
        /// <summary>Keeps moving toward the middle of its shadow.</summary>
        Centering = (int)SkulkerStrategy.Centering,
    }

    /// <summary>How <see cref="Hiders"/> behave. The defaults suit most games.</summary>
    public sealed class HideSettings
    {
        internal SkulkerHideSettings Native = Library.skulker_hide_defaults();

        /// <summary>How agents choose where to go.</summary>
        public Strategy Strategy { get => (Strategy)Native.strategy; set => Native.strategy = (uint)value; }

        /// <summary>How many threads share thousands of agents; 0 is one for each core, and 1 the caller's.</summary>
        public uint Threads { get => Native.threads; set => Native.threads = value; }

        /// <summary>Seconds between decisions, whatever the frame rate.</summary>
        public double Tick { get => Native.tick; set => Native.tick = value; }

        /// <summary>The distance that agents keep between their centres, unless that would get one seen.</summary>
        public double Spacing { get => Native.spacing; set => Native.spacing = value; }

        /// <summary>How many seconds ahead to look for being cornered. 0 saves the work.</summary>
        public double Warning { get => Native.warning; set => Native.warning = value; }

        /// <summary>Multiplies the cells that foresight plans on, and so its cost. From 0.01 to 64.</summary>
        public double Detail { get => Native.detail; set => Native.detail = value; }

        /// <summary>Centering's weight for getting away from the shadow's nearest edge.</summary>
        public double NearestEdge { get => Native.nearest_edge; set => Native.nearest_edge = value; }

        /// <summary>Centering's weight for heading toward the shadow's furthest visible edge.</summary>
        public double FurthestEdge { get => Native.furthest_edge; set => Native.furthest_edge = value; }

        /// <summary>Centering's weight for getting away from the shadow's nearest vertex.</summary>
        public double NearestVertex { get => Native.nearest_vertex; set => Native.nearest_vertex = value; }
    }
}
