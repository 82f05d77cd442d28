using System;
using Skulker.Native;
using static Skulker.Native.Boundary;
using static Skulker.Native.Library;

namespace Skulker
{
    /// <summary>Finds visibility polygons in one level. Give each thread its own.</summary>
    /// <remarks>
    /// A polygon is an anticlockwise ring, which is empty if the eye is inside something opaque. The next call
    /// overwrites it, and allocates only if it needs more corners than there is room for.
    /// </remarks>
    public sealed unsafe class View : IDisposable
    {
        private readonly Handle<SkulkerView> handle;
        // A copy, since a span of native memory could outlive it.
        private Point[] corners = Array.Empty<Point>();

        /// <summary>The first view of a level prepares it, and the rest are cheap.</summary>
        public View(Level level)
        {
            using var loan = Level.Borrow(level);
            SkulkerView* view;
            Check(skulker_view_new(loan.Pointer, &view));
            handle = new Handle<SkulkerView>(view, skulker_view_free);
        }

        /// <summary>All that is in line of sight from the eye.</summary>
        public ReadOnlySpan<Point> Polygon(Point eye)
        {
            using var view = handle.Borrow();
            SkulkerPolygon polygon;
            lock (handle)
            {
                Check(skulker_view_polygon(view.Pointer, eye.Native, &polygon));
                return Copy(polygon);
            }
        }

        /// <summary>The part of that within a field of view. Its far end is made of chords of up to 2°.</summary>
        /// <param name="eye">Where the view is from.</param>
        /// <param name="facing">Where it looks, in radians from +x toward +y.</param>
        /// <param name="fov">Its whole angle, in radians.</param>
        /// <param name="range">How far it reaches.</param>
        public ReadOnlySpan<Point> Cone(Point eye, double facing, double fov, double range = double.PositiveInfinity)
        {
            using var view = handle.Borrow();
            SkulkerPolygon polygon;
            lock (handle)
            {
                Check(skulker_view_cone(view.Pointer, eye.Native, facing, fov, range, &polygon));
                return Copy(polygon);
            }
        }

        /// <summary>Frees the view.</summary>
        public void Dispose() => handle.Dispose();

        private ReadOnlySpan<Point> Copy(SkulkerPolygon polygon)
        {
            var found = new ReadOnlySpan<Point>(polygon.corners, (int)polygon.corner_count);
            if (found.Length > corners.Length) corners = new Point[2 * found.Length];
            found.CopyTo(corners);
            return corners.AsSpan(0, found.Length);
        }
    }
}
