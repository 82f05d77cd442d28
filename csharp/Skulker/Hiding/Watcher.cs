using Skulker.Native;

namespace Skulker
{
    /// <summary>Someone to hide from, at one instant. One that was not made by the constructor is blind.</summary>
    public struct Watcher
    {
        // Being the only field, it gives this struct the native layout.
        private SkulkerWatcher native;

        /// <summary>A watcher who sees all round and to any distance, from a place that is known exactly.</summary>
        public Watcher(Point at) => native = Library.skulker_watcher_at(at.Native);

        /// <summary>Where its eye is.</summary>
        public Point At { readonly get => new Point(native.at); set => native.at = value.Native; }

        /// <summary>Where it looks, in radians from +x toward +y.</summary>
        public double Facing { readonly get => native.facing; set => native.facing = value; }

        /// <summary>The whole angle of its view, in radians.</summary>
        public double Fov { readonly get => native.fov; set => native.fov = value; }

        /// <summary>How far it sees. It may be infinite.</summary>
        public double Range { readonly get => native.range; set => native.range = value; }

        /// <summary>How far from <see cref="At"/> it may really be.</summary>
        public double Uncertainty { readonly get => native.uncertainty; set => native.uncertainty = value; }
    }
}
