// Times the per-frame call from C. benchmarks/bindings.py says what goes in and what comes out.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "skulker.h"

enum { MOST_POINTS = 1 << 16 };
static SkulkerPoint points[MOST_POINTS];
static SkulkerAgent agents[MOST_POINTS];
static double times[MOST_POINTS];

static void require(bool holds) {
    if (holds) return;
    fprintf(stderr, "usage: frame LEVEL greedy|foresight ROUNDS AGENTS < POINTS\n%s\n", skulker_last_error());
    exit(EXIT_FAILURE);
}

static void play(SkulkerHiders *hiders, int agent_count, int frames) {
    for (int i = 0; i < agent_count; i++) agents[i] = skulker_agent_at(points[i], 0);
    for (int frame = 0; frame < frames; frame++) {
        struct timespec began, ended;
        timespec_get(&began, TIME_UTC);
        const SkulkerWatcher watcher = skulker_watcher_at(points[agent_count + frame]);
        require(skulker_hiders_update(hiders, 1.0 / 60, &watcher, 1, agents, agent_count) == SKULKER_STATUS_OK);
        timespec_get(&ended, TIME_UTC);
        times[frame] = (ended.tv_sec - began.tv_sec) + (ended.tv_nsec - began.tv_nsec) * 1e-9;
    }
    printf("{\"seconds\": [");
    for (int frame = 0; frame < frames; frame++) printf("%s%g", frame ? ", " : "", times[frame]);
    printf("], \"agents\": [");
    for (int i = 0; i < agent_count; i++)
        printf("%s[%.17g, %.17g, %u]", i ? ", " : "", agents[i].at.x, agents[i].at.y, agents[i].status);
    printf("]}\n");
}

int main(int count, char **arguments) {
    require(count == 5);
    const int rounds = atoi(arguments[3]), agent_count = atoi(arguments[4]);
    int read = 0;
    while (read < MOST_POINTS && scanf("%lf %lf", &points[read].x, &points[read].y) == 2) read++;
    require(0 <= agent_count && agent_count < read);

    SkulkerLevel *level;
    require(skulker_level_open(arguments[1], NULL, &level) == SKULKER_STATUS_OK);
    const SkulkerAgentClass runner = {3.0, 0.0};
    SkulkerHideSettings settings = skulker_hide_defaults();
    settings.strategy = strcmp(arguments[2], "greedy") == 0 ? SKULKER_STRATEGY_GREEDY : SKULKER_STRATEGY_FORESIGHT;
    for (int round = 0; round < rounds; round++) {
        SkulkerHiders *hiders;
        require(skulker_hiders_new(level, &runner, 1, &settings, &hiders) == SKULKER_STATUS_OK);
        play(hiders, agent_count, read - agent_count);
        skulker_hiders_free(hiders);
    }
    skulker_level_free(level);
    return EXIT_SUCCESS;
}
