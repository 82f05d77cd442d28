using System.Collections.Generic;
using Skulker.Native;

namespace Skulker
{
    /// <summary>The verdict on a level.</summary>
    public enum Verdict
    {
        /// <summary>There is a plan, and it has passed a check of every rule.</summary>
        Solved = (int)SkulkerVerdict.Solved,
        /// <summary>It is proven that no plan wins.</summary>
        Impossible = (int)SkulkerVerdict.Impossible,
        /// <summary>The budget, the timeout or cancelling came before a plan or a proof.</summary>
        Undecided = (int)SkulkerVerdict.Undecided,
    }

    /// <summary>What the solver found. It holds nothing native.</summary>
    public sealed class Solution
    {
        internal unsafe Solution(SkulkerAnswer answer)
        {
            Verdict = (Verdict)answer.verdict;
            TakedownsProvenLeast = answer.takedowns_proven_least;
            Interrupted = answer.interrupted;
            var path = new Waypoint[(int)answer.path_length];
            for (var i = 0; i < path.Length; i++) path[i] = new Waypoint(answer.path[i]);
            Path = path;
            var actions = new PlanAction[(int)answer.action_count];
            for (var i = 0; i < actions.Length; i++) actions[i] = new PlanAction(answer.actions[i]);
            Actions = actions;
            Summary = Boundary.FromNative(answer.summary);
            Json = Boundary.FromNative(answer.json);
        }

        /// <summary>Whether the level can be won.</summary>
        public Verdict Verdict { get; }

        /// <summary>Whether it is solved, and proven that no plan wins with fewer take-downs.</summary>
        public bool TakedownsProvenLeast { get; }

        /// <summary>Whether it is solved, but the search was cut short, so that a better plan may be missed.</summary>
        public bool Interrupted { get; }

        /// <summary>The plan's waypoints, from time 0. There are none unless it is solved.</summary>
        public IReadOnlyList<Waypoint> Path { get; }

        /// <summary>The plan's take-downs and drops, in order.</summary>
        public IReadOnlyList<PlanAction> Actions { get; }

        /// <summary>The verdict in a sentence or two, with the reason if there is no plan.</summary>
        public string Summary { get; }

        /// <summary>What <c>skulker solve --json</c> prints.</summary>
        public string Json { get; }

        /// <summary>The <see cref="Summary"/>.</summary>
        public override string ToString() => Summary;
    }
}
