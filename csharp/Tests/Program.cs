// A plain program, so that it needs no packages and runs on Mono too.
// Run from the top of the repository. It prints the answer for each level that it is given.

using System;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;
using Skulker;

internal static class Program
{
    // A room of 12 by 8 round a pillar of 2 by 2, and no player.
    private const string Room = @"
        format = 1
        bounds = [[0, 0], [12, 0], [12, 8], [0, 8]]
        wall = [{ polygon = [[5, 3], [7, 3], [7, 5], [5, 5]] }]";
    private static readonly Point West = new Point(1, 4), East = new Point(11, 4), South = new Point(6, 1);
    private static readonly AgentClass[] Monk = { new AgentClass(2, 0.2) };

    private static void Main(string[] paths)
    {
        // Nothing may depend on a full stop being the decimal mark.
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = culture;
        Loading();
        Seeing();
        Solving();
        Hiding();
        Lifetimes();
        foreach (var path in paths) PrintAnswer(path);
    }

    private static void Loading()
    {
        Throws<LevelException>(() => Level.Open("nulle-part-é.toml"), "cannot read nulle-part-é.toml");
        Throws<LevelException>(() => Level.Parse("format = 1\nbunds = 2", "a"), "a:2:1");
        Throws<LevelException>(() => Level.Parse(""), "format");
        Throws<ArgumentNullException>(() => Level.Open(null!), "path");
        Throws<ArgumentNullException>(() => Level.Parse(null!), "text");
        Throws<ArgumentException>(() => Level.Open("examples/museum.toml\0.bak"), "NUL");
        const string Project = "examples/import/ldtk/vault.ldtk";
        Throws<LevelException>(() => Level.Open(Project, new LevelOptions { Part = "Attic" }), "Attic");
        Throws<LevelException>(() => Level.Open(Project, new LevelOptions { Mapping = "none.toml" }), "none.toml");
        using var imported = Level.Open("examples/import/uvtt/vault.dd2vtt");
        Expect(imported.Warnings[0].Contains("open doors"));
        using var json = Level.Parse("\uFEFF{\"format\": 1, \"bounds\": [[0, 0], [1, 0], [0, 1]]}", "a.json");
        Expect(json.Warnings.Count == 0);
        Expect(new Point(1.5, 2).ToString() == "(1.5, 2)");
    }

    private static void Seeing()
    {
        using var level = Level.Parse(Room);
        Expect(level.HasLineOfSight(West, South) && !level.HasLineOfSight(West, East));
        Throws<ArgumentException>(() => level.HasLineOfSight(West, new Point(double.NaN, 0)), "to: NaN");
        Throws<ArgumentNullException>(() => new View(null!), "level");
        using var view = new View(level);
        Expect(Math.Abs(Area(view.Polygon(West)) - 69.75) < 1e-9);
        Expect(Math.Abs(Area(view.Cone(West, facing: 0, fov: 1, range: 2)) - 2) < 1e-3);
        Expect(view.Polygon(new Point(6, 4)).IsEmpty);
        Throws<ArgumentException>(() => view.Cone(West, 0, 90), "radians");
        Expect(BytesAllocatedBy(() => Expect(view.Polygon(West).Length > 0 && level.HasLineOfSight(West, South))) == 0);
    }

    private static void Solving()
    {
        using var empty = Level.Parse(Room);
        Throws<LevelException>(() => empty.Solve(), "no player");
        using var across = Level.Parse(Room, options: new LevelOptions { Start = West, Goal = East });
        Expect(across.Solve().Path[0].At.Equals(West));

        using var level = Level.Open("levels/puzzles/window-wide.toml");
        Expect(level.Solve(new SolveOptions { Slack = 5 }).Verdict == Verdict.Impossible);
        Expect(level.Solve(new SolveOptions { TimeoutSeconds = 1e-9 }).Verdict == Verdict.Undecided);
        Expect(level.Solve(cancellation: new CancellationToken(true)).Summary.Contains("cancelled"));
        Throws<ArgumentException>(() => level.Solve(new SolveOptions { Effort = double.NaN }), "effort");
        Throws<ArgumentException>(() => level.Solve(new SolveOptions { Clearance = -1 }), "clearance");
        var together = Enumerable.Range(0, 4)
            .Select(i => Task.Run(() => level.Solve(new SolveOptions { Threads = (uint)i })));
        Expect(Task.WhenAll(together).Result.All(solution => solution.Json == level.Solve().Json));
    }

    // The watcher walks up to the pillar, so that an agent that stood still would be seen.
    private static void Hiding()
    {
        using var level = Level.Parse(Room);
        foreach (Strategy strategy in Enum.GetValues(typeof(Strategy)))
        {
            using var hiders = new Hiders(level, Monk, new HideSettings { Strategy = strategy });
            var agents = new[] { new Agent(South), new Agent(new Point(9, 4.6)) };
            var watchers = new[] { new Watcher(new Point(1, 1)) };
            hiders.Update(0, watchers, agents);
            Expect(agents[0].Status == AgentStatus.Seen);
            var allocated = BytesAllocatedBy(() =>
            {
                watchers[0] = new Watcher(new Point(watchers[0].At.X + 0.05, 1));
                hiders.Update(0.05, watchers, agents.AsSpan(1));
                Expect(agents[1].Status != AgentStatus.Seen);
            });
            Expect(allocated == 0);
            Throws<ArgumentException>(() => hiders.Update(double.NaN, watchers, agents), "elapsed is NaN");
            Throws<ArgumentException>(() => hiders.Update(0, watchers, new[] { new Agent(West, -1) }), "class");
            hiders.Update(0, default, default);
        }
        Throws<ArgumentException>(() => new Hiders(level, default), "0 classes");
        Throws<ArgumentException>(() => new Hiders(level, Monk, new HideSettings { Strategy = (Strategy)9 }), "9");
        Throws<ArgumentException>(() => new Hiders(level, Monk, new HideSettings { Tick = 0 }), "tick is 0");
    }

    private static void Lifetimes()
    {
        var level = Level.Parse(Room);
        var view = new View(level);
        var hiders = new Hiders(level, Monk, new HideSettings { Threads = 2 });
        level.Dispose();
        level.Dispose();
        Throws<ObjectDisposedException>(() => level.Solve(), "");
        Throws<ObjectDisposedException>(() => new View(level), "");
        Parallel.For(0, 100, i => hiders.Update(0.01, new[] { new Watcher(West) }, new[] { new Agent(East) }));
        hiders.Dispose();
        Throws<ObjectDisposedException>(() => hiders.Update(0, default, default), "");
        var polygon = view.Polygon(West);
        view.Dispose();
        Expect(Math.Abs(Area(polygon) - 69.75) < 1e-9);

        // What is never disposed is left to the collector.
        for (var i = 0; i < 10; i++) Expect(!new View(Level.Parse(Room)).Polygon(West).IsEmpty);
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    // The caller compares the JSON with the command line's, and this compares the properties with the JSON.
    private static void PrintAnswer(string path)
    {
        using var level = Level.Open(path);
        var solution = level.Solve();
        var json = solution.Json;
        var numbers = Regex.Matches(json, @"(?<=[\[,:])-?\d[\d.e+-]*")
            .Select(it => double.Parse(it.Value, CultureInfo.InvariantCulture));
        var rows = solution.Path.SelectMany(row => new[] { row.Time, row.At.X, row.At.Y });
        var held = rows.Concat(solution.Actions.Select(action => action.Time));
        // Mono may parse a number to the double beside the right one.
        Expect(numbers.Count() == held.Count());
        Expect(numbers.Zip(held, (a, b) => Math.Abs(a - b) <= 1e-15 * Math.Abs(b)).All(isSame => isSame));
        var deeds = Regex.Matches(json, "\"kind\":\"(\\w+)\",\"guard\":\"(.*?)\"")
            .Select(it => $"{it.Groups[1]} {it.Groups[2]}");
        var actions = solution.Actions.Select(it => $"{it.Kind.ToString().ToLowerInvariant()} {it.Guard}");
        Expect(deeds.SequenceEqual(actions));
        Expect(json.Contains($"\"status\":\"{solution.Verdict.ToString().ToLowerInvariant()}\""));
        Expect(solution.TakedownsProvenLeast == json.Contains("\"takedowns_proven_least\":true"));
        Expect(solution.Interrupted == json.Contains("\"interrupted\":true"));
        Console.WriteLine(json);
    }

    private static double Area(ReadOnlySpan<Point> polygon)
    {
        // Debian's Mono 6.8 cannot index a read-only span in code that the .NET SDK has compiled.
        var ring = polygon.ToArray();
        var twice = 0.0;
        for (var i = 0; i < ring.Length; i++)
            twice += ring[i].X * ring[(i + 1) % ring.Length].Y - ring[i].Y * ring[(i + 1) % ring.Length].X;
        return twice / 2;
    }

    // In a hundred frames, after one to warm up.
    private static long BytesAllocatedBy(Action frame)
    {
        frame();
        var before = GC.GetAllocatedBytesForCurrentThread();
        for (var i = 0; i < 100; i++) frame();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    private static void Expect(bool condition, [CallerLineNumber] int line = 0)
    {
        if (!condition) throw new Exception($"The expectation on line {line} failed.");
    }

    private static void Throws<T>(Action action, string words, [CallerLineNumber] int line = 0) where T : Exception
    {
        try { action(); }
        catch (T error) when (error.GetType() == typeof(T) && error.Message.Contains(words)) { return; }
        Expect(false, line);
    }
}
