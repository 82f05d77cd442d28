// Skulker's C interface. Generated from the Rust source by tests/generated.rs; do not edit.
//
// - A function that can fail returns a SkulkerStatus, and skulker_last_error() then says why. On failure a
//   new handle is set to null, and other outputs are left as they were.
// - No pointer may be null unless its function says so. A list of length 0 may be.
// - Each handle is freed once, by its own function, which accepts null. Handles may be freed in any order.
// - Text is UTF-8. Lengths are in the level's unit, times in seconds, and angles in radians from +x toward +y.

#ifndef SKULKER_H
#define SKULKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How a call ended.
enum SkulkerStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It worked.
    SKULKER_STATUS_OK = 0,
    // A pointer was null.
    SKULKER_STATUS_NULL_ARGUMENT = 1,
    // A number, a count or a choice was out of its range, or text was not UTF-8.
    SKULKER_STATUS_BAD_ARGUMENT = 2,
    // A level or a mapping cannot be read, is not valid, or lacks what the call needs.
    SKULKER_STATUS_BAD_LEVEL = 3,
    // A bug in Skulker, or the system would not start a thread. Free any view or hiders that the call used.
    SKULKER_STATUS_INTERNAL = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SkulkerStatus SkulkerStatus;
#else
typedef uint32_t SkulkerStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The verdict on a level.
enum SkulkerVerdict
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // There is a plan, and it has passed a check of every rule.
    SKULKER_VERDICT_SOLVED = 0,
    // It is proven that no plan wins.
    SKULKER_VERDICT_IMPOSSIBLE = 1,
    // The budget, the timeout or cancelling came before a plan or a proof.
    SKULKER_VERDICT_UNDECIDED = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SkulkerVerdict SkulkerVerdict;
#else
typedef uint32_t SkulkerVerdict;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What the player can do to a guard.
enum SkulkerActionKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Take the guard down.
    SKULKER_ACTION_KIND_TAKEDOWN = 0,
    // Put its body down.
    SKULKER_ACTION_KIND_DROP = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SkulkerActionKind SkulkerActionKind;
#else
typedef uint32_t SkulkerActionKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How agents choose where to go.
enum SkulkerStrategy
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Guesses where the watchers are going, and makes for what is safe in most of those futures.
    SKULKER_STRATEGY_FORESIGHT = 0,
    // Stays put until the light comes, then steps to the nearest shadow.
    SKULKER_STRATEGY_GREEDY = 1,
    // Stays put until the light comes, then takes a whole stride to the middle of the widest arc of shadow.
    SKULKER_STRATEGY_MAX_SHADOW = 2,
    // Keeps moving toward the middle of its shadow.
    SKULKER_STRATEGY_CENTERING = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SkulkerStrategy SkulkerStrategy;
#else
typedef uint32_t SkulkerStrategy;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How an agent stands.
enum SkulkerAgentStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // No watcher sees it.
    SKULKER_AGENT_STATUS_HIDDEN = 0,
    // No watcher sees it yet. If they carry on as they are going one soon will, and no shadow is near enough.
    SKULKER_AGENT_STATUS_CORNERED = 1,
    // A watcher sees it, or one whose place is uncertain may.
    SKULKER_AGENT_STATUS_SEEN = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum SkulkerAgentStatus SkulkerAgentStatus;
#else
typedef uint32_t SkulkerAgentStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A flag that stops every solve that was given it. It must outlive them, and once raised it stays so.
typedef struct SkulkerCancel SkulkerCancel;

// Moves a game's agents so that they stay out of sight. One thread may use it at a time.
typedef struct SkulkerHiders SkulkerHiders;

// A level that has passed its checks. It never changes, so any number of threads may use it at once.
typedef struct SkulkerLevel SkulkerLevel;

// The result of solving. It never changes, so any number of threads may read it at once.
typedef struct SkulkerSolution SkulkerSolution;

// Finds visibility polygons in one level, and holds the last. One thread may use it at a time.
typedef struct SkulkerView SkulkerView;

// A kind of agent.
typedef struct SkulkerAgentClass {
    // Its top speed, in units a second.
    double speed;
    // The radius of the disc that stays out of what is solid. It is seen when its centre is.
    double radius;
} SkulkerAgentClass;

// How hiders behave. Begin with `skulker_hide_defaults()`.
typedef struct SkulkerHideSettings {
    // A `SkulkerStrategy`. The default is foresight.
    uint32_t strategy;
    // How many threads share thousands of agents; 0 is one for each core. The default, 1, is the caller's own.
    uint32_t threads;
    // Seconds between decisions, whatever the frame rate. The default is 0.1.
    double tick;
    // The distance that agents keep between their centres, unless that would get one seen. The default is 0.
    double spacing;
    // How many seconds ahead to look for being cornered. The default is 0.5, and 0 saves the work.
    double warning;
    // Multiplies the cells that foresight plans on, and so its cost. From 0.01 to 64; the default is 1.
    double detail;
    // Centering's weight for getting away from the shadow's nearest edge. The default is 1.
    double nearest_edge;
    // Centering's weight for heading toward the shadow's furthest visible edge. The default is 0.5.
    double furthest_edge;
    // Centering's weight for getting away from the shadow's nearest vertex. The default is 0.2.
    double nearest_vertex;
} SkulkerHideSettings;

// A place in the level.
typedef struct SkulkerPoint {
    double x;
    double y;
} SkulkerPoint;

// Someone to hide from, at one instant. Begin with `skulker_watcher_at()`.
typedef struct SkulkerWatcher {
    // Where its eye is.
    struct SkulkerPoint at;
    // Where it looks.
    double facing;
    // The whole angle of its view, up to a full turn.
    double fov;
    // How far it sees. It may be infinite.
    double range;
    // How far from `at` it may really be.
    double uncertainty;
} SkulkerWatcher;

// Someone who hides. Begin with `skulker_agent_at()`. The game owns its agents, and may add and remove them.
typedef struct SkulkerAgent {
    // Where it is. Each update moves it, and so may the game.
    struct SkulkerPoint at;
    // Where it is heading until the next tick.
    struct SkulkerPoint goal;
    // Seconds for which it still counts as cornered. Updates keep this.
    double alarm;
    // Its place among the classes that the hiders were given.
    uint32_t class_index;
    // A `SkulkerAgentStatus`, which each update sets and none reads.
    uint32_t status;
} SkulkerAgent;

// How to read a level. Any field may be null, so zeros are the defaults.
typedef struct SkulkerLevelOptions {
    // The path of a mapping, which says what the names in another editor's file mean.
    const char *mapping;
    // Which level to take from an LDtk project.
    const char *part;
    // Where to start instead.
    const struct SkulkerPoint *start;
    // Where to end instead.
    const struct SkulkerPoint *goal;
} SkulkerLevelOptions;

// An anticlockwise ring, whose first corner is not repeated. It has no corners if nothing is seen.
typedef struct SkulkerPolygon {
    // They last until the view is next used, or freed.
    const struct SkulkerPoint *corners;
    size_t corner_count;
} SkulkerPolygon;

// How hard to try, and how much room for error to leave. Begin with `skulker_solve_defaults()`.
typedef struct SkulkerSolveOptions {
    // The plan must also win if each guard runs up to this many seconds early or late. The default is 0.
    double slack;
    // The plan must keep this far from all that guards see. The default is 0.
    double clearance;
    // Multiplies the work that may be done before giving up. Up to 1000; the default is 1.
    double effort;
    // Stops after this long, with what has been found so far. It may be infinite. The default is 30.
    double timeout;
    // How many threads to work on. The default, 0, is one for each core. The answer does not depend on it.
    uint32_t threads;
    // Stops as the timeout would, once raised. The default is null.
    const struct SkulkerCancel *cancel;
} SkulkerSolveOptions;

// Where the player is at one time. It moves evenly from each waypoint to the next.
typedef struct SkulkerWaypoint {
    double time;
    struct SkulkerPoint at;
} SkulkerWaypoint;

// Something that the player does to a guard.
typedef struct SkulkerAction {
    double time;
    SkulkerActionKind kind;
    // The guard's name.
    const char *guard;
} SkulkerAction;

// What a solution holds. Its pointers last as long as the solution.
typedef struct SkulkerAnswer {
    SkulkerVerdict verdict;
    // Whether it is solved, and proven that no plan wins with fewer take-downs.
    bool takedowns_proven_least;
    // Whether it is solved, but the search was cut short, so that a better plan may be missed.
    bool interrupted;
    // The plan's waypoints, from time 0. There are none unless it is solved.
    const struct SkulkerWaypoint *path;
    size_t path_length;
    // The plan's take-downs and drops, in order.
    const struct SkulkerAction *actions;
    size_t action_count;
    // The verdict in a sentence or two, with the reason if there is no plan.
    const char *summary;
    // What `skulker solve --json` prints.
    const char *json;
} SkulkerAnswer;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as "0.1.0".
const char *skulker_version(void);

// The message of the last call that failed on this thread, or "" if none has. It lasts until the next failure.
const char *skulker_last_error(void);

// Prepares a level for 1 to 16 classes of agent. This is where the time goes. `settings` may be null.
SkulkerStatus skulker_hiders_new(const struct SkulkerLevel *level,
                                 const struct SkulkerAgentClass *classes,
                                 size_t class_count,
                                 const struct SkulkerHideSettings *settings,
                                 struct SkulkerHiders **hiders);

// Moves the agents on by `elapsed` seconds, now that the watchers are as given, and sets each one's status.
//
// Call it once a frame. Keep up to 64 watchers in the same order; agents may come in any. On an error in the
// arguments nothing has changed. On one thread it allocates only when it meets more watchers or agents than before.
SkulkerStatus skulker_hiders_update(struct SkulkerHiders *hiders,
                                    double elapsed,
                                    const struct SkulkerWatcher *watchers,
                                    size_t watcher_count,
                                    struct SkulkerAgent *agents,
                                    size_t agent_count);

// Frees hiders.
void skulker_hiders_free(struct SkulkerHiders *hiders);

// An agent that stands still until the next tick.
struct SkulkerAgent skulker_agent_at(struct SkulkerPoint at, uint32_t class_index);

// A watcher who sees all round and to any distance, from a place that is known exactly.
struct SkulkerWatcher skulker_watcher_at(struct SkulkerPoint at);

// The settings that suit most games.
struct SkulkerHideSettings skulker_hide_defaults(void);

// Reads a level of any format that the command line reads. `options` may be null.
SkulkerStatus skulker_level_open(const char *path,
                                 const struct SkulkerLevelOptions *options,
                                 struct SkulkerLevel **level);

// Reads a level from `length` bytes in memory: JSON if `name` ends in ".json", otherwise TOML.
//
// Errors call the text by `name`. `options` may be null, and only its start and goal have any effect.
SkulkerStatus skulker_level_parse(const char *name,
                                  const char *contents,
                                  size_t length,
                                  const struct SkulkerLevelOptions *options,
                                  struct SkulkerLevel **level);

// What an import left out or assumed, one to a line, or "". The text lasts as long as the level.
SkulkerStatus skulker_level_warnings(const struct SkulkerLevel *level, const char **warnings);

// Frees a level.
void skulker_level_free(struct SkulkerLevel *level);

// Whether nothing opaque lies between two points. The line may graze a surface. Cover plays no part.
SkulkerStatus skulker_line_of_sight(const struct SkulkerLevel *level,
                                    struct SkulkerPoint from,
                                    struct SkulkerPoint to,
                                    bool *is_clear);

// Makes a view. The first one of a level prepares it, and the rest are cheap.
SkulkerStatus skulker_view_new(const struct SkulkerLevel *level, struct SkulkerView **view);

// All that is in line of sight from `eye`. It is empty if the eye is inside something opaque.
SkulkerStatus skulker_view_polygon(struct SkulkerView *view,
                                   struct SkulkerPoint eye,
                                   struct SkulkerPolygon *polygon);

// The part of that within `fov`, the whole angle of a view, and within `range`, which may be infinite.
//
// The far end is made of chords of up to two degrees.
SkulkerStatus skulker_view_cone(struct SkulkerView *view,
                                struct SkulkerPoint eye,
                                double facing,
                                double fov,
                                double range,
                                struct SkulkerPolygon *polygon);

// Frees a view.
void skulker_view_free(struct SkulkerView *view);

// The options that the command line uses unless told otherwise.
struct SkulkerSolveOptions skulker_solve_defaults(void);

// Looks for the plan with the fewest take-downs, then the earliest arrival. `options` may be null.
//
// A level that is impossible or stays undecided is an answer too, and no error.
SkulkerStatus skulker_solve(const struct SkulkerLevel *level,
                            const struct SkulkerSolveOptions *options,
                            struct SkulkerSolution **solution);

// Makes a flag that is not raised.
SkulkerStatus skulker_cancel_new(struct SkulkerCancel **cancel);

// Raises the flag, from any thread.
SkulkerStatus skulker_cancel_raise(const struct SkulkerCancel *cancel);

// Frees a flag.
void skulker_cancel_free(struct SkulkerCancel *cancel);

// Tells what a solution holds.
SkulkerStatus skulker_solution_read(const struct SkulkerSolution *solution, struct SkulkerAnswer *answer);

// Frees a solution.
void skulker_solution_free(struct SkulkerSolution *solution);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SKULKER_H */
