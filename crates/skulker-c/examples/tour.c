// Solves one level, then plays hide and seek in another. From the top of the repository:
//
//     cargo build --release -p skulker-c
//     cc crates/skulker-c/examples/tour.c -I crates/skulker-c/include target/release/libskulker_c.a -lm -o tour
//     ./tour examples/museum.toml examples/cloister.toml

#include <stdio.h>
#include <stdlib.h>

#include "skulker.h"

enum { MONKS = 40, FRAMES_A_SECOND = 60, SECONDS = 6 };

static void check(SkulkerStatus status) {
    if (status != SKULKER_STATUS_OK) {
        fprintf(stderr, "error: %s\n", skulker_last_error());
        exit(EXIT_FAILURE);
    }
}

static void print_plan(const SkulkerLevel *level) {
    SkulkerSolution *solution;
    SkulkerAnswer answer;
    check(skulker_solve(level, NULL, &solution));
    check(skulker_solution_read(solution, &answer));

    printf("%s\n", answer.summary);
    for (size_t i = 0; i < answer.action_count; i++) {
        SkulkerAction action = answer.actions[i];
        const char *deed = action.kind == SKULKER_ACTION_KIND_TAKEDOWN ? "take down" : "drop";
        printf("%7.1f s  %s %s\n", action.time, deed, action.guard);
    }
    skulker_solution_free(solution);
}

static void look_round(const SkulkerLevel *level, SkulkerPoint eye, SkulkerPoint target) {
    bool is_clear;
    check(skulker_line_of_sight(level, eye, target, &is_clear));

    SkulkerView *view;
    SkulkerPolygon seen;
    check(skulker_view_new(level, &view));
    check(skulker_view_polygon(view, eye, &seen));
    printf("The view from the gate has %zu corners, and %s the refectory.\n", seen.corner_count,
           is_clear ? "takes in" : "misses");
    skulker_view_free(view);
}

// The places in here are those of examples/cloister.toml.
static void hide_and_seek(const SkulkerLevel *level) {
    // Once for each level.
    const SkulkerAgentClass classes[] = {{3.0, 0.15}, {2.0, 0.3}};
    SkulkerHideSettings settings = skulker_hide_defaults();
    settings.spacing = 0.4;
    SkulkerHiders *hiders;
    check(skulker_hiders_new(level, classes, 2, &settings, &hiders));

    SkulkerAgent monks[MONKS];
    for (int i = 0; i < MONKS; i++) {
        const SkulkerPoint at = {6.0 + i % 8 * 0.5, 6.8 + i / 8 * 0.5};
        monks[i] = skulker_agent_at(at, i % 2);
    }
    const SkulkerPoint gate = {1.0, 2.0}, refectory = {2.5, 7.0};
    SkulkerWatcher abbot = skulker_watcher_at(gate);
    look_round(level, gate, refectory);

    for (int frame = 1; frame <= SECONDS * FRAMES_A_SECOND; frame++) {
        // Once a frame.
        const double elapsed = 1.0 / FRAMES_A_SECOND;
        abbot.at.x += 2.5 * elapsed;
        check(skulker_hiders_update(hiders, elapsed, &abbot, 1, monks, MONKS));

        if (frame % FRAMES_A_SECOND == 0) {
            int seen = 0;
            for (int i = 0; i < MONKS; i++) seen += monks[i].status == SKULKER_AGENT_STATUS_SEEN;
            printf("%d s: the abbot sees %d of %d monks\n", frame / FRAMES_A_SECOND, seen, MONKS);
        }
    }
    skulker_hiders_free(hiders);
}

int main(int count, char **arguments) {
    if (count != 3) {
        fprintf(stderr, "usage: tour LEVEL_TO_SOLVE CLOISTER\n");
        return EXIT_FAILURE;
    }
    SkulkerLevel *level;
    check(skulker_level_open(arguments[1], NULL, &level));
    print_plan(level);
    skulker_level_free(level);

    check(skulker_level_open(arguments[2], NULL, &level));
    hide_and_seek(level);
    skulker_level_free(level);
    return EXIT_SUCCESS;
}
