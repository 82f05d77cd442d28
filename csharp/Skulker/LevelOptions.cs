namespace Skulker
{
    /// <summary>How to read a level.</summary>
    public sealed class LevelOptions
    {
        /// <summary>The path of a mapping, which says what the names in another editor's file mean.</summary>
        public string? Mapping { get; set; }

        /// <summary>Which level to take from an LDtk project.</summary>
        public string? Part { get; set; }

        /// <summary>Where to start instead.</summary>
        public Point? Start { get; set; }

        /// <summary>Where to end instead.</summary>
        public Point? Goal { get; set; }
    }
}
