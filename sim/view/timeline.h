/* Lets the toy's time pass while watching for calls of dfs_run and search_seek_wave. The whole
 * machine is saved at the entry of each call that makes a push, a pop or a wave, which is what
 * stepping back returns to. */
#ifndef SIM_VIEW_TIMELINE_H
#define SIM_VIEW_TIMELINE_H

#include "sim/session.h"
#include "sim/view/reading.h"
#include "sim/view/transcript.h"

constexpr int TIMELINE_MOMENTS = 2000;

enum operation_kind {
    OPERATION_NONE,
    OPERATION_PUSH,
    OPERATION_POP,
    OPERATION_WAVE
};

struct operation {
    enum operation_kind kind;
    uint16_t number; /* within its search, from 1 */
    struct tile tile;
    bool at_dead_end; /* a pop straight after a push */
    uint64_t cycles;  /* without interrupts */
};

struct timeline {
    struct session *session;
    struct toy *toy;
    struct transcript transcript;
    struct variables variables;
    const struct symbol *solver; /* nullptr if the image cannot be inspected */
    const struct symbol *flood;  /* nullptr also if it has no waves */
    struct operation last;
    bool follows_queue; /* and not the stack; each operation sets it */

    GQueue moments;      /* the newest last */
    struct moment *call; /* the entry of the call in progress, or nullptr */
    uint64_t last_at;
    bool won;
};

void timeline_init(struct timeline *timeline, struct session *session);
void timeline_clear(struct timeline *timeline);

/* Runs for `ms`. Returns true, sooner, after a single operation. A debugger may cut it short. */
bool timeline_run(struct timeline *timeline, uint64_t ms);

void timeline_step_instruction(struct timeline *timeline);

/* False if there is no earlier moment. */
bool timeline_step_back(struct timeline *timeline);

/* Queues a line for the console, after waking a toy that is powered down. */
void timeline_send(struct timeline *timeline, const char *line);

/* To be called when the chip is reset or loses power. */
void timeline_note_restart(struct timeline *timeline);

#endif
