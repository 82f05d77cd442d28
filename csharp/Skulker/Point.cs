using System;
using Skulker.Native;

namespace Skulker
{
    /// <summary>A place, in the level's own unit.</summary>
    public readonly struct Point : IEquatable<Point>
    {
        // Being the only field, it gives this struct the native layout.
        internal readonly SkulkerPoint Native;

        /// <summary>The place at these coordinates.</summary>
        public Point(double x, double y) => Native = new SkulkerPoint { x = x, y = y };

        internal Point(SkulkerPoint native) => Native = native;

        /// <summary>The first coordinate.</summary>
        public double X => Native.x;

        /// <summary>The second coordinate.</summary>
        public double Y => Native.y;

        /// <inheritdoc/>
        public bool Equals(Point other) => X.Equals(other.X) && Y.Equals(other.Y);

        /// <inheritdoc/>
        public override bool Equals(object? other) => other is Point point && Equals(point);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }
}
