using System;

namespace Skulker
{
    /// <summary>A level or a mapping cannot be read, is not valid, or lacks what a call needs.</summary>
    /// <remarks>The message is the command line's: the cause, the offending line if there is one, and a fix.</remarks>
    public sealed class LevelException : Exception
    {
        internal LevelException(string message) : base(message) { }
    }
}
