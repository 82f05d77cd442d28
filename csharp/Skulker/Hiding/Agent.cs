using Skulker.Native;

namespace Skulker
{
    /// <summary>How an agent stands.</summary>
    public enum AgentStatus
    {
        /// <summary>No watcher sees it.</summary>
        Hidden = (int)SkulkerAgentStatus.Hidden,
        /// <summary>No watcher sees it yet. If they carry on as they are going, one soon will.</summary>
        Cornered = (int)SkulkerAgentStatus.Cornered,
        /// <summary>A watcher sees it, or one whose place is uncertain may.</summary>
        Seen = (int)SkulkerAgentStatus.Seen,
    }

    /// <summary>Someone who hides. The game owns its agents, and may add, remove and reorder them.</summary>
    public struct Agent
    {
        // Being the only field, it gives this struct the native layout.
        private SkulkerAgent native;

        /// <summary>An agent that stands still until the next tick.</summary>
        /// <param name="at">Where it is.</param>
        /// <param name="classIndex">Its place among the classes that the hiders were given.</param>
        public Agent(Point at, int classIndex = 0) => native = Library.skulker_agent_at(at.Native, (uint)classIndex);

        /// <summary>Where it is. Each update moves it, and so may the game.</summary>
        public Point At { readonly get => new Point(native.at); set => native.at = value.Native; }

        /// <summary>Where it is heading until the next tick.</summary>
        public Point Goal { readonly get => new Point(native.goal); set => native.goal = value.Native; }

        /// <summary>Its place among the classes that the hiders were given.</summary>
        public int ClassIndex { readonly get => (int)native.class_index; set => native.class_index = (uint)value; }

        /// <summary>How it stood after the last update.</summary>
        public readonly AgentStatus Status => (AgentStatus)native.status;
    }

    /// <summary>A kind of agent.</summary>
    public readonly struct AgentClass
    {
        // Being the only field, it gives this struct the native layout.
        private readonly SkulkerAgentClass native;

        /// <summary>Agents of this top speed and radius.</summary>
        public AgentClass(double speed, double radius = 0) =>
            native = new SkulkerAgentClass { speed = speed, radius = radius };

        /// <summary>Its top speed, in units a second.</summary>
        public double Speed => native.speed;

        /// <summary>The radius of the disc that stays out of what is solid. It is seen when its centre is.</summary>
        public double Radius => native.radius;
    }
}
