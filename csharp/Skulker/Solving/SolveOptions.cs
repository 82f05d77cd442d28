using Skulker.Native;

namespace Skulker
{
    /// <summary>How hard to try, and how much room for error to leave. The defaults are the command line's.</summary>
    public sealed class SolveOptions
    {
        internal SkulkerSolveOptions Native = Library.skulker_solve_defaults();

        /// <summary>The plan must also win if each guard runs up to this many seconds early or late.</summary>
        public double Slack { get => Native.slack; set => Native.slack = value; }

        /// <summary>The plan must keep this far from all that guards see.</summary>
        public double Clearance { get => Native.clearance; set => Native.clearance = value; }

        /// <summary>Multiplies the work that may be done before giving up.</summary>
        public double Effort { get => Native.effort; set => Native.effort = value; }

        /// <summary>Stops after this long, with what has been found so far. It may be infinite.</summary>
        public double TimeoutSeconds { get => Native.timeout; set => Native.timeout = value; }

        /// <summary>How many threads to work on; 0 is one for each core. The answer does not depend on it.</summary>
        public uint Threads { get => Native.threads; set => Native.threads = value; }
    }
}
