// Times the per-frame call from C#. benchmarks/bindings.py says what goes in and what comes out.

using System;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Text.Json;
using Skulker;

var (rounds, count) = (int.Parse(args[2]), int.Parse(args[3]));
var words = Console.In.ReadToEnd().Split().Where(word => word != "");
var numbers = words.Select(word => double.Parse(word, CultureInfo.InvariantCulture));
var points = numbers.Chunk(2).Select(pair => new Point(pair[0], pair[1])).ToArray();
var (starts, walk) = (points[..count], points[count..]);
using var level = Level.Open(args[0]);
var settings = new HideSettings { Strategy = Enum.Parse<Strategy>(args[1], ignoreCase: true) };

for (var round = 0; round < rounds; round++)
{
    using var hiders = new Hiders(level, new[] { new AgentClass(speed: 3) }, settings);
    var agents = starts.Select(at => new Agent(at)).ToArray();
    var (watchers, seconds) = (new Watcher[1], new double[walk.Length]);
    var before = 0L;
    for (var frame = 0; frame < walk.Length; frame++)
    {
        // The runtime allocates when it first makes a call.
        if (frame == 1) before = GC.GetAllocatedBytesForCurrentThread();
        var began = Stopwatch.GetTimestamp();
        watchers[0] = new Watcher(walk[frame]);
        hiders.Update(1.0 / 60, watchers, agents);
        seconds[frame] = (double)(Stopwatch.GetTimestamp() - began) / Stopwatch.Frequency;
    }
    var allocated = GC.GetAllocatedBytesForCurrentThread() - before;
    var ends = agents.Select(agent => new[] { agent.At.X, agent.At.Y, (int)agent.Status });
    Console.WriteLine(JsonSerializer.Serialize(new { seconds, agents = ends, allocated }));
}
