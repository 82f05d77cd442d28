// Solves one level, then plays hide and seek in another. From the top of the repository:
//
//     cargo build --release -p skulker-c
//     dotnet run --project csharp/Example

using System;
using System.Linq;
using Skulker;

const int FramesASecond = 60;

using (var museum = Level.Open("examples/museum.toml"))
{
    var solution = museum.Solve();
    Console.WriteLine(solution.Summary);
    foreach (var action in solution.Actions) Console.WriteLine($"{action.Time,7:F1} s  {action.Kind} {action.Guard}");
}

// Once for each level.
using var cloister = Level.Open("examples/cloister.toml");
var classes = new[] { new AgentClass(speed: 3, radius: 0.15), new AgentClass(speed: 2, radius: 0.3) };
using var hiders = new Hiders(cloister, classes, new HideSettings { Spacing = 0.4 });
var monks = new Agent[40];
for (var i = 0; i < monks.Length; i++) monks[i] = new Agent(new Point(6 + i % 8 * 0.5, 6.8 + i / 8 * 0.5), i % 2);
var watchers = new[] { new Watcher(new Point(1, 2)) };
ref var abbot = ref watchers[0];

for (var frame = 1; frame <= 6 * FramesASecond; frame++)
{
    // Once a frame.
    const double Elapsed = 1.0 / FramesASecond;
    abbot.At = new Point(abbot.At.X + 2.5 * Elapsed, abbot.At.Y);
    hiders.Update(Elapsed, watchers, monks);

    if (frame % FramesASecond == 0)
    {
        var seen = monks.Count(monk => monk.Status == AgentStatus.Seen);
        Console.WriteLine($"{frame / FramesASecond} s: the abbot sees {seen} of {monks.Length} monks");
    }
}
