// Every function of the header, with good arguments and bad. It is also valid C++.
// Run from the top of the repository. It prints the answer for each level that it is given.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "skulker.h"

#define EXPECT(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))
#define OK(call) EXPECT((call) == SKULKER_STATUS_OK)
#define REFUSED(call, status, words) \
    EXPECT((call) == SKULKER_STATUS_##status && strstr(skulker_last_error(), words))

static void fail(int line, const char *condition) {
    fprintf(stderr, "line %d: %s\nlast error: %s\n", line, condition, skulker_last_error());
    exit(EXIT_FAILURE);
}

// A room of 12 by 8 round a pillar of 2 by 2, and no player.
static const char ROOM[] = "format = 1\n"
                           "bounds = [[0, 0], [12, 0], [12, 8], [0, 8]]\n"
                           "wall = [{ polygon = [[5, 3], [7, 3], [7, 5], [5, 5]] }]\n";
static const SkulkerPoint WEST = {1, 4}, EAST = {11, 4}, SOUTH = {6, 1}, PILLAR = {6, 4};
static const SkulkerPoint NOT_PLACES[] = {{NAN, 1}, {1, NAN}, {INFINITY, 1}, {1, -1e300}};
static const SkulkerAgentClass MONK = {2, 0.2};

static SkulkerLevel *room(void) {
    SkulkerLevel *level;
    OK(skulker_level_parse("room", ROOM, strlen(ROOM), NULL, &level));
    return level;
}

static SkulkerLevel *opened(const char *path) {
    SkulkerLevel *level;
    OK(skulker_level_open(path, NULL, &level));
    return level;
}

static double area(SkulkerPolygon polygon) {
    double twice = 0;
    for (size_t i = 0; i < polygon.corner_count; i++) {
        SkulkerPoint a = polygon.corners[i], b = polygon.corners[(i + 1) % polygon.corner_count];
        twice += a.x * b.y - a.y * b.x;
    }
    return twice / 2;
}

static void loading(void) {
    SkulkerLevel *kept = room(), *level = kept;
    REFUSED(skulker_level_open("nowhere.toml", NULL, &level), BAD_LEVEL, "cannot read nowhere.toml");
    EXPECT(level == NULL);
    REFUSED(skulker_level_open(NULL, NULL, &level), NULL_ARGUMENT, "path is null");
    REFUSED(skulker_level_open("\xff.toml", NULL, &level), BAD_ARGUMENT, "path is not UTF-8");
    REFUSED(skulker_level_open("examples/museum.toml", NULL, NULL), NULL_ARGUMENT, "level is null");
    REFUSED(skulker_level_parse(NULL, ROOM, 1, NULL, &level), NULL_ARGUMENT, "name is null");
    REFUSED(skulker_level_parse("a", NULL, 1, NULL, &level), NULL_ARGUMENT, "contents is null");
    REFUSED(skulker_level_parse("a", ROOM, (size_t)-1, NULL, &level), BAD_ARGUMENT, "the limit is");
    REFUSED(skulker_level_parse("a", NULL, 0, NULL, &level), BAD_LEVEL, "format");
    REFUSED(skulker_level_parse("a", "format = 1\nbunds = 2", 20, NULL, &level), BAD_LEVEL, "a:2:1");
    REFUSED(skulker_level_parse("a", "#\0\xff", 3, NULL, &level), BAD_LEVEL, "not UTF-8");

    const char json[] = "{\"format\": 1, \"bounds\": [[0, 0], [1, 0], [0, 1]]} and then something else";
    OK(skulker_level_parse("a.json", json, strchr(json, '}') + 1 - json, NULL, &level));
    skulker_level_free(level);

    const char *warnings;
    OK(skulker_level_warnings(kept, &warnings));
    EXPECT(strcmp(warnings, "") == 0);
    REFUSED(skulker_level_warnings(NULL, &warnings), NULL_ARGUMENT, "level is null");
    REFUSED(skulker_level_warnings(kept, NULL), NULL_ARGUMENT, "warnings is null");
    skulker_level_free(kept);
    level = opened("examples/import/uvtt/vault.dd2vtt");
    OK(skulker_level_warnings(level, &warnings));
    EXPECT(strstr(warnings, "open doors"));
    skulker_level_free(level);

    SkulkerLevelOptions options = {"no-mapping.toml", NULL, NULL, NULL};
    const char *project = "examples/import/ldtk/vault.ldtk";
    REFUSED(skulker_level_open(project, &options, &level), BAD_LEVEL, "cannot read no-mapping.toml");
    options.mapping = NULL;
    options.part = "Attic";
    REFUSED(skulker_level_open(project, &options, &level), BAD_LEVEL, "Attic");
    options.start = NOT_PLACES;
    REFUSED(skulker_level_open(project, &options, &level), BAD_ARGUMENT, "start: NaN");
}

static void seeing(void) {
    SkulkerLevel *level = room();
    SkulkerView *view;
    SkulkerPolygon seen;
    bool is_clear;
    OK(skulker_line_of_sight(level, WEST, SOUTH, &is_clear));
    EXPECT(is_clear);
    OK(skulker_line_of_sight(level, WEST, EAST, &is_clear));
    EXPECT(!is_clear);
    REFUSED(skulker_line_of_sight(NULL, WEST, EAST, &is_clear), NULL_ARGUMENT, "level is null");
    REFUSED(skulker_line_of_sight(level, WEST, EAST, NULL), NULL_ARGUMENT, "is_clear is null");
    REFUSED(skulker_view_new(NULL, &view), NULL_ARGUMENT, "level is null");
    REFUSED(skulker_view_new(level, NULL), NULL_ARGUMENT, "view is null");
    OK(skulker_view_new(level, &view));
    for (int i = 0; i < 4; i++) {
        REFUSED(skulker_line_of_sight(level, NOT_PLACES[i], EAST, &is_clear), BAD_ARGUMENT, "from: ");
        REFUSED(skulker_line_of_sight(level, WEST, NOT_PLACES[i], &is_clear), BAD_ARGUMENT, "to: ");
        REFUSED(skulker_view_polygon(view, NOT_PLACES[i], &seen), BAD_ARGUMENT, "eye: ");
        REFUSED(skulker_view_cone(view, NOT_PLACES[i], 0, 1, 1, &seen), BAD_ARGUMENT, "eye: ");
    }
    skulker_level_free(level);  // The view outlives it.

    OK(skulker_view_polygon(view, WEST, &seen));
    EXPECT(fabs(area(seen) - (12 * 8 - 7 * (2 + 5.5) / 2)) < 1e-9);
    OK(skulker_view_polygon(view, PILLAR, &seen));
    EXPECT(seen.corner_count == 0);
    OK(skulker_view_cone(view, WEST, 0, 1, 2, &seen));
    EXPECT(fabs(area(seen) - 2) < 1e-3);
    OK(skulker_view_cone(view, WEST, acos(-1), acos(0), INFINITY, &seen));
    EXPECT(fabs(area(seen) - 1) < 1e-9);
    REFUSED(skulker_view_polygon(NULL, WEST, &seen), NULL_ARGUMENT, "view is null");
    REFUSED(skulker_view_polygon(view, WEST, NULL), NULL_ARGUMENT, "polygon is null");
    REFUSED(skulker_view_cone(NULL, WEST, 0, 1, 1, &seen), NULL_ARGUMENT, "view is null");
    REFUSED(skulker_view_cone(view, WEST, 0, 1, 1, NULL), NULL_ARGUMENT, "polygon is null");
    REFUSED(skulker_view_cone(view, WEST, NAN, 1, 1, &seen), BAD_ARGUMENT, "facing is NaN");
    REFUSED(skulker_view_cone(view, WEST, 0, 90, 1, &seen), BAD_ARGUMENT, "radians");
    REFUSED(skulker_view_cone(view, WEST, 0, 1, -1, &seen), BAD_ARGUMENT, "range is -1");
    skulker_view_free(view);
}

static void expect_answer(const SkulkerLevel *level, const SkulkerSolveOptions *options, SkulkerVerdict verdict,
                          const char *words) {
    SkulkerSolution *solution;
    SkulkerAnswer answer;
    OK(skulker_solve(level, options, &solution));
    OK(skulker_solution_read(solution, &answer));
    EXPECT(answer.verdict == verdict && strstr(answer.summary, words));
    EXPECT((answer.path_length > 0) == (verdict == SKULKER_VERDICT_SOLVED));
    REFUSED(skulker_solution_read(solution, NULL), NULL_ARGUMENT, "answer is null");
    REFUSED(skulker_solution_read(NULL, &answer), NULL_ARGUMENT, "solution is null");
    skulker_solution_free(solution);
}

static void solving(void) {
    SkulkerLevel *level = room();
    SkulkerSolution *solution;
    REFUSED(skulker_solve(level, NULL, &solution), BAD_LEVEL, "no player");
    REFUSED(skulker_solve(NULL, NULL, &solution), NULL_ARGUMENT, "level is null");
    REFUSED(skulker_solve(level, NULL, NULL), NULL_ARGUMENT, "solution is null");
    skulker_level_free(level);
    const SkulkerLevelOptions across = {NULL, NULL, &WEST, &EAST};
    OK(skulker_level_parse("room", ROOM, strlen(ROOM), &across, &level));
    expect_answer(level, NULL, SKULKER_VERDICT_SOLVED, "arriving at 3.4 s");
    skulker_level_free(level);

    level = opened("levels/puzzles/window-wide.toml");
    SkulkerSolveOptions options;
    double *numbers[] = {&options.slack, &options.clearance, &options.effort, &options.timeout};
    const char *names[] = {"slack", "clearance", "effort", "timeout"};
    for (int i = 0; i < 8; i++) {
        options = skulker_solve_defaults();
        *numbers[i / 2] = i % 2 ? NAN : -1;
        REFUSED(skulker_solve(level, &options, &solution), BAD_ARGUMENT, names[i / 2]);
    }
    options = skulker_solve_defaults();
    options.effort = 1e9;
    REFUSED(skulker_solve(level, &options, &solution), BAD_ARGUMENT, "up to 1000");
    options.effort = 1;
    options.threads = (uint32_t)-1;
    REFUSED(skulker_solve(level, &options, &solution), BAD_ARGUMENT, "threads");
    options.threads = 1;
    options.timeout = INFINITY;
    expect_answer(level, &options, SKULKER_VERDICT_SOLVED, "Solved: ");
    options.slack = 5;
    expect_answer(level, &options, SKULKER_VERDICT_IMPOSSIBLE, "Impossible with these margins");
    options.slack = 0;
    options.timeout = 1e-9;
    expect_answer(level, &options, SKULKER_VERDICT_UNDECIDED, "timeout");

    SkulkerCancel *cancel;
    REFUSED(skulker_cancel_new(NULL), NULL_ARGUMENT, "cancel is null");
    REFUSED(skulker_cancel_raise(NULL), NULL_ARGUMENT, "cancel is null");
    OK(skulker_cancel_new(&cancel));
    options.timeout = INFINITY;
    options.cancel = cancel;
    expect_answer(level, &options, SKULKER_VERDICT_SOLVED, "Solved: ");
    OK(skulker_cancel_raise(cancel));
    expect_answer(level, &options, SKULKER_VERDICT_UNDECIDED, "cancelled");
    skulker_cancel_free(cancel);
    skulker_level_free(level);
}

// The watcher walks up to the pillar, so that an agent that stood still would be seen.
static void hiding(void) {
    SkulkerLevel *level = room();
    for (uint32_t strategy = SKULKER_STRATEGY_FORESIGHT; strategy <= SKULKER_STRATEGY_CENTERING; strategy++) {
        SkulkerHideSettings settings = skulker_hide_defaults();
        settings.strategy = strategy;
        settings.threads = strategy;
        settings.detail = 0.1;
        SkulkerHiders *hiders;
        OK(skulker_hiders_new(level, &MONK, 1, &settings, &hiders));
        const SkulkerPoint behind = {9, 4.6};
        SkulkerAgent agents[] = {skulker_agent_at(behind, 0), skulker_agent_at(SOUTH, 0)};
        SkulkerWatcher watcher = skulker_watcher_at(SOUTH);
        watcher.at.x = 1;
        OK(skulker_hiders_update(hiders, 0, &watcher, 1, agents, 2));
        EXPECT(agents[1].status == SKULKER_AGENT_STATUS_SEEN);
        for (int frame = 0; frame < 75; frame++) {
            watcher.at.x += 1.0 / 15;
            OK(skulker_hiders_update(hiders, 1.0 / 15, &watcher, 1, agents, 1));
            EXPECT(agents[0].status != SKULKER_AGENT_STATUS_SEEN);
        }
        skulker_hiders_free(hiders);
    }
    skulker_level_free(level);
}

static void bad_hiders(void) {
    SkulkerLevel *level = room();
    SkulkerHiders *hiders;
    const SkulkerAgentClass still = {0, 0}, vague = {1, NAN};
    REFUSED(skulker_hiders_new(NULL, &MONK, 1, NULL, &hiders), NULL_ARGUMENT, "level is null");
    REFUSED(skulker_hiders_new(level, NULL, 1, NULL, &hiders), NULL_ARGUMENT, "classes is null");
    REFUSED(skulker_hiders_new(level, &MONK, 1, NULL, NULL), NULL_ARGUMENT, "hiders is null");
    REFUSED(skulker_hiders_new(level, &MONK, 0, NULL, &hiders), BAD_ARGUMENT, "0 classes");
    REFUSED(skulker_hiders_new(level, &MONK, 17, NULL, &hiders), BAD_ARGUMENT, "the limit is 16");
    REFUSED(skulker_hiders_new(level, &still, 1, NULL, &hiders), BAD_ARGUMENT, "speed is 0");
    REFUSED(skulker_hiders_new(level, &vague, 1, NULL, &hiders), BAD_ARGUMENT, "radius is NaN");
    SkulkerHideSettings it;
    double *numbers[] = {&it.tick,         &it.spacing,       &it.warning,       &it.detail,
                         &it.nearest_edge, &it.furthest_edge, &it.nearest_vertex};
    for (int i = 0; i < 7; i++) {
        it = skulker_hide_defaults();
        *numbers[i] = NAN;
        REFUSED(skulker_hiders_new(level, &MONK, 1, &it, &hiders), BAD_ARGUMENT, "is NaN");
    }
    it = skulker_hide_defaults();
    it.threads = 5000;
    REFUSED(skulker_hiders_new(level, &MONK, 1, &it, &hiders), BAD_ARGUMENT, "threads");
    it.strategy = 4;
    REFUSED(skulker_hiders_new(level, &MONK, 1, &it, &hiders), BAD_ARGUMENT, "no strategy 4");
    skulker_level_free(level);
}

static void bad_frames(void) {
    SkulkerLevel *level = room();
    SkulkerHideSettings settings = skulker_hide_defaults();
    settings.strategy = SKULKER_STRATEGY_GREEDY;
    SkulkerHiders *hiders;
    OK(skulker_hiders_new(level, &MONK, 1, &settings, &hiders));
    skulker_level_free(level);  // The hiders outlive it.

    SkulkerWatcher eye = skulker_watcher_at(WEST);
    SkulkerAgent agent = skulker_agent_at(SOUTH, 1);
    REFUSED(skulker_hiders_update(hiders, 1, &eye, 1, &agent, 1), BAD_ARGUMENT, "class 1");
    agent.class_index = 0;
    REFUSED(skulker_hiders_update(NULL, 1, &eye, 1, &agent, 1), NULL_ARGUMENT, "hiders is null");
    REFUSED(skulker_hiders_update(hiders, 1, NULL, 1, &agent, 1), NULL_ARGUMENT, "watchers is null");
    REFUSED(skulker_hiders_update(hiders, 1, &eye, 1, NULL, 1), NULL_ARGUMENT, "agents is null");
    REFUSED(skulker_hiders_update(hiders, 1, &eye, 65, &agent, 1), BAD_ARGUMENT, "the limit is 64");
    REFUSED(skulker_hiders_update(hiders, 1, &eye, 1, &agent, (size_t)-1), BAD_ARGUMENT, "agents has a length");
    REFUSED(skulker_hiders_update(hiders, -1, &eye, 1, &agent, 1), BAD_ARGUMENT, "elapsed is -1");
    SkulkerAgent *askew = (SkulkerAgent *)((uintptr_t)&agent + 1);
    REFUSED(skulker_hiders_update(hiders, 1, &eye, 1, askew, 1), BAD_ARGUMENT, "agents is misaligned");
    double elapsed = 1;
    double *numbers[] = {&elapsed,         &eye.at.x,   &eye.at.y,   &eye.facing,   &eye.fov,      &eye.range,
                         &eye.uncertainty, &agent.at.x, &agent.at.y, &agent.goal.x, &agent.goal.y, &agent.alarm};
    for (int i = 0; i < 12; i++) {
        const double good = *numbers[i];
        *numbers[i] = NAN;
        REFUSED(skulker_hiders_update(hiders, elapsed, &eye, 1, &agent, 1), BAD_ARGUMENT, "is NaN");
        *numbers[i] = good;
    }
    EXPECT(agent.at.x == SOUTH.x && agent.at.y == SOUTH.y && agent.status == SKULKER_AGENT_STATUS_HIDDEN);
    OK(skulker_hiders_update(hiders, 1, NULL, 0, NULL, 0));
    agent.status = 99;
    OK(skulker_hiders_update(hiders, 0, &eye, 1, &agent, 1));
    EXPECT(agent.status == SKULKER_AGENT_STATUS_SEEN);
    skulker_hiders_free(hiders);
}

static double next_number(char **text) { return strtod(strpbrk(*text, "-0123456789"), text); }

// The caller compares the JSON with the command line's, and this compares the structs with the JSON.
static void print_answer(const char *path) {
    SkulkerLevel *level = opened(path);
    SkulkerSolution *solution;
    SkulkerAnswer answer;
    OK(skulker_solve(level, NULL, &solution));
    skulker_level_free(level);
    OK(skulker_solution_read(solution, &answer));
    char *text = (char *)answer.json;
    EXPECT(answer.takedowns_proven_least == (strstr(text, "\"takedowns_proven_least\":true") != NULL));
    EXPECT(answer.interrupted == (strstr(text, "\"interrupted\":true") != NULL));
    for (size_t i = 0; i < answer.path_length; i++) {
        SkulkerWaypoint row = answer.path[i];
        EXPECT(next_number(&text) == row.time && next_number(&text) == row.at.x && next_number(&text) == row.at.y);
    }
    EXPECT(answer.verdict != SKULKER_VERDICT_SOLVED || strncmp(text, "]]", 2) == 0);
    for (size_t i = 0; i < answer.action_count; i++) {
        SkulkerAction action = answer.actions[i];
        char rest[300];
        const char *kind = action.kind == SKULKER_ACTION_KIND_DROP ? "drop" : "takedown";
        const int length = snprintf(rest, sizeof rest, ",\"kind\":\"%s\",\"guard\":\"%s\"", kind, action.guard);
        EXPECT(next_number(&text) == action.time && strncmp(text, rest, length) == 0);
        text += length;
    }
    EXPECT(strstr(text, "\"guard\"") == NULL);
    puts(answer.json);
    skulker_solution_free(solution);
}

int main(int count, char **paths) {
    EXPECT(strcmp(skulker_last_error(), "") == 0);
    EXPECT(strchr(skulker_version(), '.'));
    skulker_level_free(NULL);
    skulker_view_free(NULL);
    skulker_solution_free(NULL);
    skulker_cancel_free(NULL);
    skulker_hiders_free(NULL);
    loading();
    seeing();
    solving();
    hiding();
    bad_hiders();
    bad_frames();
    for (int i = 1; i < count; i++) print_answer(paths[i]);
    return EXIT_SUCCESS;
}
