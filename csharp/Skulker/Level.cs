using System;
using System.Collections.Generic;
using System.Text;
using System.Threading;
using Skulker.Native;
using static Skulker.Native.Boundary;
using static Skulker.Native.Library;

namespace Skulker
{
    /// <summary>A level that has passed its checks. Any number of threads may use it at once.</summary>
    public sealed unsafe class Level : IDisposable
    {
        private delegate SkulkerStatus Read(SkulkerLevelOptions* options, SkulkerLevel** level);

        private readonly Handle<SkulkerLevel> handle;

        private Level(LevelOptions? options, Read read)
        {
            SkulkerLevel* level;
            SkulkerPoint start = (options?.Start ?? default).Native, goal = (options?.Goal ?? default).Native;
            fixed (byte* mapping = ToNative(options?.Mapping, nameof(options)))
            fixed (byte* part = ToNative(options?.Part, nameof(options)))
            {
                var native = new SkulkerLevelOptions { mapping = mapping, part = part };
                if (options?.Start != null) native.start = &start;
                if (options?.Goal != null) native.goal = &goal;
                Check(read(&native, &level));
            }
            handle = new Handle<SkulkerLevel>(level, skulker_level_free);
            byte* warnings;
            Check(skulker_level_warnings(level, &warnings));
            Warnings = FromNative(warnings).Split('\n', StringSplitOptions.RemoveEmptyEntries);
        }

        /// <summary>Reads a level of any format that the command line reads.</summary>
        /// <exception cref="LevelException">The file cannot be read, or is not a valid level.</exception>
        public static Level Open(string path, LevelOptions? options = null) =>
            new Level(options, (native, level) =>
            {
                fixed (byte* file = ToNative(path, nameof(path))) return skulker_level_open(file, native, level);
            });

        /// <summary>Reads a level from text.</summary>
        /// <param name="text">JSON if <paramref name="name"/> ends in ".json", otherwise TOML.</param>
        /// <param name="name">What errors call the text.</param>
        /// <param name="options">Only its start and goal have any effect.</param>
        /// <exception cref="LevelException">The text is not a valid level.</exception>
        public static Level Parse(string text, string name = "level.toml", LevelOptions? options = null) =>
            new Level(options, (native, level) =>
            {
                var bytes = Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text)));
                fixed (byte* title = ToNative(name, nameof(name)), contents = bytes)
                    return skulker_level_parse(title, contents, (nuint)bytes.Length, native, level);
            });

        /// <summary>What an import left out or assumed, which bears on how far answers can be trusted.</summary>
        public IReadOnlyList<string> Warnings { get; }

        /// <summary>Whether nothing opaque lies between two points. Cover plays no part.</summary>
        public bool HasLineOfSight(Point from, Point to)
        {
            using var level = handle.Borrow();
            bool isClear;
            Check(skulker_line_of_sight(level.Pointer, from.Native, to.Native, &isClear));
            return isClear;
        }

        /// <summary>Looks for the plan with the fewest take-downs, then the earliest arrival.</summary>
        /// <param name="options">How hard to try, and how much room for error to leave.</param>
        /// <param name="cancellation">Stops as the timeout would: what has been found so far is returned.</param>
        /// <exception cref="LevelException">The level has no player.</exception>
        public Solution Solve(SolveOptions? options = null, CancellationToken cancellation = default)
        {
            using var level = handle.Borrow();
            var native = (options ?? new SolveOptions()).Native;
            SkulkerCancel* flag;
            Check(skulker_cancel_new(&flag));
            using var cancel = new Handle<SkulkerCancel>(flag, skulker_cancel_free);
            native.cancel = flag;
            // Disposed first, which waits for a callback that has begun.
            using var link = cancellation.Register(() => Check(skulker_cancel_raise(native.cancel)));

            var asked = native;
            SkulkerSolution* found;
            Check(skulker_solve(level.Pointer, &asked, &found));
            using var solution = new Handle<SkulkerSolution>(found, skulker_solution_free);
            SkulkerAnswer answer;
            Check(skulker_solution_read(found, &answer));
            return new Solution(answer);
        }

        /// <summary>Frees the level. Views and hiders that were made from it go on working.</summary>
        public void Dispose() => handle.Dispose();

        internal static Handle<SkulkerLevel>.Loan Borrow(Level level) =>
            (level ?? throw new ArgumentNullException(nameof(level))).handle.Borrow();
    }
}
