using System;
using System.Runtime.InteropServices;
using Skulker.Native;
using static Skulker.Native.Boundary;
using static Skulker.Native.Library;

namespace Skulker
{
    /// <summary>Moves a game's agents so that they stay out of sight. Make one for each level.</summary>
    public sealed unsafe class Hiders : IDisposable
    {
        private readonly Handle<SkulkerHiders> handle;

        /// <summary>Prepares a level for 1 to 16 classes of agent. This is where the time goes.</summary>
        public Hiders(Level level, ReadOnlySpan<AgentClass> classes, HideSettings? settings = null)
        {
            using var loan = Level.Borrow(level);
            var native = (settings ?? new HideSettings()).Native;
            SkulkerHiders* hiders;
            // Debian's Mono 6.8 cannot pin a read-only span directly.
            fixed (AgentClass* first = &MemoryMarshal.GetReference(classes))
            {
                var count = (nuint)classes.Length;
                Check(skulker_hiders_new(loan.Pointer, (SkulkerAgentClass*)first, count, &native, &hiders));
            }
            handle = new Handle<SkulkerHiders>(hiders, skulker_hiders_free);
        }

        /// <summary>Moves the agents on, and sets each one's status. It makes no managed allocation.</summary>
        /// <param name="elapsed">Seconds since the last frame.</param>
        /// <param name="watchers">Up to 64, in the same order each frame.</param>
        /// <param name="agents">In any order.</param>
        /// <exception cref="ArgumentException">A number is out of its range. Nothing has changed.</exception>
        public void Update(double elapsed, ReadOnlySpan<Watcher> watchers, Span<Agent> agents)
        {
            using var hiders = handle.Borrow();
            fixed (Watcher* firstWatcher = &MemoryMarshal.GetReference(watchers))
            fixed (Agent* firstAgent = agents)
            {
                lock (handle)
                {
                    Check(skulker_hiders_update(
                        hiders.Pointer, elapsed,
                        (SkulkerWatcher*)firstWatcher, (nuint)watchers.Length,
                        (SkulkerAgent*)firstAgent, (nuint)agents.Length));
                }
            }
        }

        /// <summary>Frees the hiders.</summary>
        public void Dispose() => handle.Dispose();
    }
}
